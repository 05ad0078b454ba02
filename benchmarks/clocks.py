"""Timed rounds for the fault harness: an outage must cost nobody time, and decide no round."""

import asyncio
import json
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from random import Random

from websockets.exceptions import WebSocketException

from benchmarks.bots import Bot, Ledger, dial, seed
from tests.harness.sites import Site
from tests.harness.visitor import Visitor

_PATIENCE = 20


def timed_rooms(site: Site, clocks: list[str], ledger: Ledger, rng: Random) -> list[list[Bot]]:
    """A room for each clock, opened and joined through the site's own forms."""
    ((_, cookie, _),) = json.loads(seed(site, "rooms(1)"))
    host, rooms = Visitor(site, cookie), []
    for clock in clocks:
        page, guest = host.post("/rooms/new/", starter="host", clock=clock), Visitor(site)
        guest.post(page.path, name="Guest")
        path = f"/ws/rooms/{page.key}/"
        rooms.append([Bot(site, path, each.cookie_header, ledger, rng) for each in (host, guest)])
    return rooms


class Ponderer:
    """A player who never moves, so that their clock runs through every fault."""

    def __init__(self, pair: list[Bot]) -> None:
        self.pair = pair

    async def start_the_clock(self) -> None:
        for ply, bot in enumerate(self.pair):
            bot.ledger.sent[bot.round["id"], ply].add("d1")
            await bot.request("move", version=ply, square="d1")
            async with asyncio.timeout(_PATIENCE):
                while any(len(each.round["moves"]) <= ply for each in self.pair):
                    await asyncio.sleep(0.05)

    async def flag_falls_at(self) -> float:
        """On this process's clock. It stays put while the site serves, and an outage delays it."""
        bot = self.pair[0]
        async with asyncio.timeout(_PATIENCE * 2):
            while True:
                with suppress(OSError, WebSocketException):
                    async with dial(bot.site, bot.path, bot.cookie) as socket:
                        if round := json.loads(await socket.recv()).get("round"):
                            left: int = round["clock"]["left_ms"]["white"]
                            return time.monotonic() + left / 1000
                await asyncio.sleep(0.2)


async def seconds_lost(moment: Callable[[], Awaitable[float]], was: float, outage: float) -> float:
    """By how much less than an outage a deadline has been put off, even after a while."""
    give_up_at = time.monotonic() + _PATIENCE
    while (lost := outage - (await moment() - was)) > 0:
        if time.monotonic() > give_up_at:
            return lost
        await asyncio.sleep(0.5)
    return 0
