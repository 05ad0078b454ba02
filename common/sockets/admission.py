"""How many sockets one visitor may hold on a web process, and how fast each may talk."""

import time
from collections import Counter

from django.conf import settings
from django.utils.translation import gettext

from common.metrics import OPEN_SOCKETS
from common.refusals import TooMany

_WINDOW = 5

_open: Counter[tuple[str, object]] = Counter()


class Ticket:
    def __init__(self, address: str, player_id: int | None) -> None:
        self._keys: list[tuple[str, object]] = [("sockets_per_address", address)]
        self._keys += [("sockets_per_player", player_id)] if player_id else []
        if any(_open[key] >= settings.LIMITS[key[0]] for key in self._keys):
            raise TooMany(
                gettext("You have too many games open at once. Close a tab, then reload.")
            )
        _open.update(self._keys)
        OPEN_SOCKETS.inc()
        self._window_ends, self._messages = 0.0, 0

    def count_message(self) -> None:
        if (now := time.monotonic()) > self._window_ends:
            self._window_ends, self._messages = now + _WINDOW, 0
        self._messages += 1
        if self._messages > settings.LIMITS["messages_per_5s"]:
            raise TooMany(gettext("You are sending messages too quickly. Wait a few seconds."))

    def release(self) -> None:
        OPEN_SOCKETS.dec()
        _open.subtract(self._keys)
        for key in self._keys:
            if not _open[key]:
                del _open[key]
