"""Everything that changes an event.

Rows are locked in one order: the event, a room, its round, and then pairings and entrants. A
result is stored without the event's lock, so it never waits for a heat to be paired.
"""
