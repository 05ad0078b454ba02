"""The channel layer of the embedded set-up."""

import time

from channels.layers import InMemoryChannelLayer

_CLEANING_INTERVAL = 5


class LocalChannelLayer(InMemoryChannelLayer):
    """Channels looks through every channel for old messages on each send and receive.

    That makes a move's cost grow with the number of sockets, so this looks now and then.
    """

    _next_cleaning = 0.0

    def _clean_expired(self) -> None:
        if time.monotonic() >= self._next_cleaning:
            self._next_cleaning = time.monotonic() + _CLEANING_INTERVAL
            super()._clean_expired()
