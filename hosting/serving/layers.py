"""The channel layer of the embedded set-up."""

import time
from contextlib import suppress
from typing import Any

from channels.exceptions import ChannelFull
from channels.layers import InMemoryChannelLayer

_CLEANING_INTERVAL = 5


class LocalChannelLayer(InMemoryChannelLayer):
    """Channels looks through every channel for old messages on each send and receive.

    That makes a move's cost grow with the number of sockets, so this looks now and then.
    """

    _next_cleaning = 0.0

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        """Channels starts a task for each member, though sending never waits."""
        self.require_valid_group_name(group)
        for channel in self.groups.get(group, ()):
            with suppress(ChannelFull):
                await self.send(channel, message)

    def _clean_expired(self) -> None:
        if time.monotonic() >= self._next_cleaning:
            self._next_cleaning = time.monotonic() + _CLEANING_INTERVAL
            super()._clean_expired()
