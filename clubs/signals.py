from django.dispatch import Signal

# Sent with `member`, inside the transaction, just before they leave or are removed. If they have a
# card and are being removed, their player is then deleted too, through every app's `Holdings`.
member_leaving = Signal()

# Sent with `coach`, inside the transaction, just before they stop being one.
coach_leaving = Signal()

# Sent with `club`, in a transaction of its own, before any of its members is removed.
club_closing = Signal()
