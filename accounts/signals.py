from django.dispatch import Signal

# Sent with `player`, inside the transaction, when their seats should show `player.name` from now
# on: after a new display name, and after a guest's seats have moved to an account.
renamed = Signal()
