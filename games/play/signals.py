"""What other parts of the site may listen for.

Each is sent once, inside the transaction that stores what it tells of, so a listener's writes are
stored with that or not at all.
"""

from django.dispatch import Signal

# With `round`, however it ended.
round_finished = Signal()

# A contest is a single round or a whole match. Sent with its last `round`, and its `result` in
# that round's colours, which is None if it was abandoned or aborted.
contest_decided = Signal()
