"""One reader for all of a process's sockets on an event.

A change costs one read of the event and one short message for each socket, and changes that come
close together share both. Reading now and then regardless makes up for any lost broadcast.
"""

import asyncio
import json
import logging
import math
import time
from collections.abc import Mapping
from functools import cache
from typing import Protocol

from django.conf import settings
from django.utils import translation

from common.refusals import OUTAGES
from common.sockets.database import in_database
from events.live import snapshots
from events.live.snapshots import State
from events.models import Event
from games.play.snapshots import Snapshot

logger = logging.getLogger(__name__)

_TICK_SECONDS = 0.5


class Follower(Protocol):
    language: str
    shown: State | None
    watched: frozenset[int]

    async def show(self, state: State, text: str | None) -> None: ...

    async def show_positions(self, positions: Mapping[int, Snapshot]) -> None: ...


class Feed:
    def __init__(self, code: str) -> None:
        self.code = code
        self.followers: set[Follower] = set()
        self.is_stale = False
        self._state: State | None = None
        self._positions: dict[int, Snapshot] = {}
        self._read_at = -math.inf
        self._reading = asyncio.Lock()
        self._task = asyncio.create_task(self._run())

    async def refresh(self) -> None:
        """Bring every follower up to date as of now. A crowd that asks at once shares a read."""
        asked_at = time.monotonic()
        async with self._reading:
            if self._read_at <= asked_at:
                began, self.is_stale = time.monotonic(), False
                await self._publish(await in_database(snapshots.read, self.code))
                self._read_at = began

    async def _publish(self, state: State) -> None:
        earlier, self._state = self._state, state
        changes = earlier and state.changes_since(earlier)

        @cache  # so that each text is made once, however many read that language
        def text_in(language: str, is_in_step: bool) -> str | None:
            with translation.override(language):
                if not is_in_step:
                    return json.dumps({"type": "event", **state.whole()})
                if changes:
                    return json.dumps({"type": "changes", "event": state.worded(), **changes})
                return None

        for follower in list(self.followers):
            is_in_step = earlier is not None and follower.shown is earlier
            await follower.show(state, text_in(follower.language, is_in_step))

    async def _show_positions(self) -> None:
        if watched := {board for follower in self.followers for board in follower.watched}:
            self._positions = await in_database(
                snapshots.positions, self.code, watched, self._positions
            )
            for follower in list(self.followers):
                await follower.show_positions(self._positions)

    async def _run(self) -> None:
        while self.followers:
            await asyncio.sleep(_TICK_SECONDS)
            try:
                if (
                    self.is_stale
                    or time.monotonic() > self._read_at + settings.SECONDS["heartbeat"]
                ):
                    await self.refresh()
                await self._show_positions()
            except OUTAGES as error:  # the sockets' heartbeat tells the clients
                logger.debug("An event's feed met an outage: %s", error)
            except Event.DoesNotExist:  # it went with its circle, whose sockets are being closed
                pass
            except Exception:  # if this task ended, nobody would be called to a board again
                logger.exception("An event's feed failed.")
        del _feeds[self.code]


_feeds: dict[str, Feed] = {}


def follow(code: str, follower: Follower) -> Feed:
    if code not in _feeds:
        _feeds[code] = Feed(code)
    _feeds[code].followers.add(follower)
    return _feeds[code]
