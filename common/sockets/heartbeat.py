"""One heartbeat for all of a process's sockets.

It shows clients that the server is there, and catches them up on any lost broadcast.
Sockets take their turn in slices, so that a few queries serve many and no burst delays a move.
"""

import asyncio
import itertools
import logging
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from contextvars import Context
from typing import Any, Protocol

from django.conf import settings
from django.core.cache import cache
from django.utils import translation

from common.refusals import OUTAGES
from common.sockets.database import in_database

logger = logging.getLogger(__name__)

_SLICES = 16
_SMALL_SLICE = 32  # a slice costs the same few queries however few sockets it has
_TROUBLE_KEY, _TROUBLE_SECONDS = "trouble", 5


class Listener(Protocol):
    language: str

    @classmethod
    def survey(cls, sockets: Sequence[Any]) -> Sequence[Any]:
        """From the database: one finding for each socket."""

    async def beat(self, finding: Any, *, is_healthy: bool) -> None:
        """`finding` is None when the database did not answer."""


class Heartbeat:
    def __init__(self) -> None:
        self._slices: list[set[Listener]] = [set() for _ in range(_SLICES)]
        self._beating: dict[int, asyncio.Task[None]] = {}
        self._task: asyncio.Task[None] | None = None

    def add(self, socket: Listener) -> None:
        with_room = (sockets for sockets in self._slices if len(sockets) < _SMALL_SLICE)
        next(with_room, min(self._slices, key=len)).add(socket)
        if self._task is None or self._task.done():
            # It serves every socket, so it does not inherit this one's language.
            self._task = asyncio.create_task(self._run(), context=Context())

    def discard(self, socket: Listener) -> None:
        for sockets in self._slices:
            sockets.discard(socket)

    async def _run(self) -> None:
        for index in itertools.cycle(range(_SLICES)):
            await asyncio.sleep(settings.SECONDS["heartbeat"] / _SLICES)
            if not any(self._slices):
                return
            last = self._beating.get(index)
            if self._slices[index] and (last is None or last.done()):
                self._beating[index] = asyncio.create_task(_beat(list(self._slices[index])))


async def _beat(sockets: list[Listener]) -> None:
    by_kind = defaultdict(list)
    for socket in sockets:
        by_kind[type(socket)].append(socket)
    is_well = not settings.REDIS_URL or await asyncio.to_thread(is_site_well)
    for kind, alike in by_kind.items():
        try:
            # A slow answer is as good as none: clients must hear something on time.
            async with asyncio.timeout(max(settings.SECONDS["heartbeat"], 2)):
                findings = await in_database(kind.survey, alike)
        except (*OUTAGES, TimeoutError):
            findings = [None] * len(alike)
            await report_trouble()
        beats = [
            _beat_one(socket, finding, is_healthy=is_well and finding is not None)
            for socket, finding in zip(alike, findings, strict=True)
        ]
        for failure in filter(None, await asyncio.gather(*beats, return_exceptions=True)):
            logger.error("A heartbeat failed.", exc_info=failure)


async def _beat_one(socket: Listener, finding: Any, *, is_healthy: bool) -> None:
    with translation.override(socket.language):
        await socket.beat(finding, is_healthy=is_healthy)


async def report_trouble() -> None:
    """Tell the other web processes, which may be well while this one's players are shut out."""
    if settings.REDIS_URL:
        with suppress(*OUTAGES):
            await asyncio.to_thread(cache.set, _TROUBLE_KEY, True, _TROUBLE_SECONDS)


def is_site_well() -> bool:
    """Whether Redis answers, and no web process has just reported trouble."""
    try:
        return not (settings.REDIS_URL and cache.get(_TROUBLE_KEY))
    except OUTAGES:
        return False


HEARTBEAT = Heartbeat()
