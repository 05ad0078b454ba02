"""An arena for the fault harness: an outage must decide no board, and take none of its time."""

import asyncio
import json
from contextlib import suppress
from random import Random

from websockets.exceptions import WebSocketException

from benchmarks.bots import Bot, Ledger, dial, seed
from tests.harness.sites import Site
from tests.harness.visitor import Visitor


class Entrant(Bot):
    """Like the event's page, it goes to whichever board the event's socket names."""

    def __init__(self, site: Site, code: str, cookie: str, ledger: Ledger, rng: Random) -> None:
        super().__init__(site, "", cookie, ledger, rng)
        self.code, self.wants_rematch = code, False
        self.is_following, self.is_called = asyncio.Event(), asyncio.Event()
        self.pairs_until = 0.0

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._follow_event())
            await self.is_called.wait()
            await super().run()

    async def _follow_event(self) -> None:
        while True:
            with suppress(OSError, WebSocketException):
                async with dial(self.site, f"/ws/events/{self.code}/", self.cookie) as socket:
                    async for text in socket:
                        message = json.loads(text)
                        if message.get("event"):
                            self.pairs_until = (message["event"]["pairs_until"] or 0) / 1000
                            self.is_following.set()
                        if message["type"] == "place" and message["room"]:
                            await self._go_to(f"/ws/rooms/{message['room']}/")
            await asyncio.sleep(0.2 + self.rng.random() / 2)

    async def _go_to(self, path: str) -> None:
        self.path = path
        self.is_called.set()
        if self.socket and self.socket.request and self.socket.request.path != path:
            await self.socket.close()


class Arena:
    def __init__(self, site: Site, size: int, ledger: Ledger, rng: Random) -> None:
        self.site = site
        self.code, cookies = json.loads(seed(site, f"arena({size})"))
        self.entrants = [Entrant(site, self.code, cookie, ledger, rng) for cookie in cookies]

    async def start(self) -> list[asyncio.Task[None]]:
        tasks = [asyncio.create_task(each.run()) for each in self.entrants]
        async with asyncio.timeout(60):
            for each in self.entrants:
                await each.is_following.wait()
            await asyncio.to_thread(seed, self.site, f"organise({self.code!r}, 'start')")
        return tasks

    async def pause(self) -> None:
        await asyncio.to_thread(seed, self.site, f"organise({self.code!r}, 'pause')")

    async def ends_at(self) -> float:
        """It stays put while the site serves, and an outage delays it."""
        return max(each.pairs_until for each in self.entrants)

    def audit(self, ledger: Ledger) -> list[str]:
        """Once every board has finished. Returns what is wrong."""
        stored, visitor = json.loads(seed(self.site, f"boards({self.code!r})")), Visitor(self.site)
        ledger.events["arena boards"] = len(stored["boards"])
        wrong = [f"an entrant is {state}" for state in stored["states"] if state != "playing"]
        for round_id, decision, result in stored["boards"]:
            record = visitor.get(f"/rounds/{round_id}/export.json").json
            if (decision, result) != ("played", record["result"]):
                wrong.append(f"the arena has {round_id} as {decision!r}, with result {result!r}")
            if (round_id, 0) not in ledger.sent:
                wrong.append(f"nobody came to the arena's board {round_id}")
        return wrong
