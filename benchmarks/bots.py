"""Players on real sockets. Like the browser, a bot reconnects and resends what was not answered."""

import asyncio
import itertools
import json
import subprocess
import sys
import time
from collections import Counter, defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from engine.rules.notation import position_from_json
from examples.room_client import empty_squares
from tests.harness.sites import ROOT, Site
from tests.harness.visitor import Visitor

NO_LIMITS = ",".join(
    f"{name}=1000000"
    for name in (
        *("sockets_per_address", "guests_per_10min", "messages_per_5s"),
        *("rounds_per_min", "computer_moves_per_min"),
    )
)
Ply = tuple[str, int]  # a round's id, and the moves before this one


@dataclass
class Ledger:
    """What all the bots sent, were promised and saw."""

    sent: defaultdict[Ply, set[str]] = field(default_factory=lambda: defaultdict(set))
    sent_at: dict[Ply, float] = field(default_factory=dict)
    acknowledged: list[tuple[Ply, str]] = field(default_factory=list)
    delays: list[float] = field(default_factory=list)  # until the opponent saw it, or replied
    failures: list[str] = field(default_factory=list)
    events: Counter[str] = field(default_factory=Counter)


def dial(site: Site, path: str, cookie: str) -> connect:
    address, headers = site.url.replace("http", "ws", 1) + path, {"Cookie": cookie}
    return connect(
        address, ssl=site.tls, additional_headers=headers, proxy=None, ping_interval=None
    )


class Bot:
    def __init__(self, site: Site, path: str, cookie: str, ledger: Ledger, rng: Random) -> None:
        self.site, self.path, self.cookie, self.ledger, self.rng = site, path, cookie, ledger, rng
        self.round: dict[str, Any] = {}
        self.sides: list[str] = []
        self.pace: float | None = None  # seconds from one move to the next; None to sit still
        self.socket: ClientConnection | None = None
        self.is_seated = False  # it has heard of its round on this socket
        self.wants_rematch = True
        self.replies_heard = 0
        self._unanswered: dict[int, dict[str, Any]] = {}
        self._ids = itertools.count()
        self._acting: asyncio.Task[None] | None = None

    async def run(self) -> None:
        while True:
            try:
                with suppress(OSError, WebSocketException):
                    await self._listen()
            finally:
                self.socket, self.is_seated = None, False
            self.ledger.events["disconnections"] += 1
            await asyncio.sleep(0.2 + self.rng.random() / 2)

    @property
    def is_waiting(self) -> bool:
        return bool(self._unanswered)

    def begin(self, pace: float, after: float = 0) -> None:
        self.pace = pace
        self._plan(after)

    async def request(self, kind: str, /, **details: Any) -> None:
        message = {"type": kind, "id": next(self._ids), "round": self.round["id"], **details}
        self._unanswered[message["id"]] = message
        await self._send(message)

    async def play_again(self) -> None:
        await self.request("offer", kind="rematch")

    def thinking_time(self) -> float:
        return self.pace or 0

    async def _listen(self) -> None:
        path = self.path
        async with dial(self.site, path, self.cookie) as self.socket:
            if path != self.path:  # it was called elsewhere while connecting
                return
            for message in list(self._unanswered.values()):
                await self._send(message)
            async for text in self.socket:
                await self._receive(json.loads(text))

    async def _send(self, message: dict[str, Any]) -> None:
        if self.socket:
            with suppress(WebSocketException):
                await self.socket.send(json.dumps(message))

    async def _receive(self, message: dict[str, Any]) -> None:
        events = self.ledger.events
        if message.get("healthy") is False:
            events["warnings of trouble"] += 1
        self.sides = message.get("sides", self.sides)
        if message.get("round"):
            self.is_seated = True
            self._see(message["round"])
        if request := self._unanswered.get(message.get("id", -1)):
            if message.get("code") == "unavailable":
                events["requests put off"] += 1
                await asyncio.sleep(0.3)
                return await self._send(request)
            del self._unanswered[request["id"]]
            events[f"{request['type']} {message.get('code', 'done')}"] += 1
            if (request["type"], message["type"]) == ("move", "ack"):
                ply = (request["round"], request["version"])  # no takebacks, so these agree
                self.ledger.acknowledged.append((ply, request["square"]))
        return None

    def _see(self, round: dict[str, Any]) -> None:
        if (round["id"], round["version"]) == (self.round.get("id"), self.round.get("version")):
            return
        self.round = round
        self.replies_heard += bool(round["moves"]) and self._is_to_move
        last_human_move = (round["id"], len(round["moves"]) - (2 if round["computer_side"] else 1))
        if self._is_to_move and (sent_at := self.ledger.sent_at.pop(last_human_move, None)):
            self.ledger.delays.append(time.perf_counter() - sent_at)
        self._plan(self.thinking_time())

    @property
    def _is_to_move(self) -> bool:
        return ("white", "black")[len(self.round["moves"]) % 2] in self.sides

    def _plan(self, delay: float) -> None:
        if self._acting:
            self._acting.cancel()
        if self.round and (self.round["ending"] or self._is_to_move):
            self._acting = asyncio.create_task(self._act(0 if self.round["ending"] else delay))
            self._acting.add_done_callback(self._note_failure)

    def _note_failure(self, task: asyncio.Task[None]) -> None:
        if not task.cancelled() and task.exception():
            self.ledger.failures.append(f"a bot failed: {task.exception()!r}")

    async def _act(self, delay: float) -> None:
        await asyncio.sleep(delay)
        if self.pace is None:
            return
        if self.round["ending"]:
            if self.wants_rematch:
                await self.play_again()
            return
        ply, square = (self.round["id"], len(self.round["moves"])), self._choose()
        self.ledger.sent[ply].add(square)
        self.ledger.sent_at[ply] = time.perf_counter()
        await self.request("move", version=self.round["version"], square=square)

    def _choose(self) -> str:
        return self.rng.choice(empty_squares(self.round))


class SoloBot(Bot):
    """It plays the computer, and keeps its pace however long the replies take."""

    def __init__(
        self, site: Site, format: str, ledger: Ledger, rng: Random, strength: str = "strategic"
    ) -> None:
        self.visitor = Visitor(site)
        page = self.visitor.post(f"/games/{format}/", strength=strength)
        super().__init__(site, f"/ws{page.path}", self.visitor.cookie_header, ledger, rng)
        self.sides, self._moved_at = ["white"], 0.0

    def thinking_time(self) -> float:
        return self._moved_at + (self.pace or 0) - time.perf_counter()

    def _choose(self) -> str:
        self._moved_at = time.perf_counter()
        return super()._choose()

    async def play_again(self) -> None:
        while True:
            with suppress(OSError):
                page = await asyncio.to_thread(
                    self.visitor.post, f"/rounds/{self.round['id']}/again/"
                )
                if page.status == 200:
                    break
            await asyncio.sleep(0.5)
        self.path = f"/ws{page.path}"
        if self.socket:
            await self.socket.close()


def room_bots(site: Site, count: int, ledger: Ledger, rng: Random) -> list[Bot]:
    rooms = json.loads(seed(site, f"rooms({count})"))
    return [
        Bot(site, f"/ws/rooms/{code}/", cookie, ledger, rng)
        for code, *cookies in rooms
        for cookie in cookies
    ]


def checkout_of(site: Site) -> Path:
    """The folder whose code the site runs."""
    return Path(site.services["web"].command[1]).parent if "web" in site.services else ROOT


def seed(site: Site, call: str) -> str:
    """With the site's own code, since another checkout has other models."""
    code = f"from benchmarks import seed; seed.{call}"
    shell = [sys.executable, "manage.py", "shell", "--no-imports", "-v0", "-c", code]
    return subprocess.check_output(shell, env=site.env, cwd=checkout_of(site), text=True).strip()


async def connect_all(bots: list[Bot]) -> list[asyncio.Task[None]]:
    tasks = []
    for start in range(0, len(bots), 50):
        tasks += [asyncio.create_task(bot.run()) for bot in bots[start : start + 50]]
        async with asyncio.timeout(60):
            while not all(bot.is_seated for bot in bots[start : start + 50]):
                await asyncio.sleep(0.02)
    return tasks


async def disconnect_all(tasks: list[asyncio.Task[None]]) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


@asynccontextmanager
async def connected(bots: list[Bot]) -> AsyncIterator[None]:
    tasks = await connect_all(bots)
    try:
        yield
    finally:
        await disconnect_all(tasks)


def audit(site: Site, bots: list[Bot], ledger: Ledger) -> list[str]:
    """Compare the site's records with what the bots know. Returns what is wrong."""
    visitor = Visitor(site)
    ids = {round_id for round_id, _ in ledger.sent} | {bot.round["id"] for bot in bots}
    pages = {key: visitor.get(f"/rounds/{key}/export.json") for key in ids}
    if unread := [
        f"{key} gives {page.status}" for key, page in pages.items() if page.status != 200
    ]:
        return unread
    records = {key: page.json for key, page in pages.items()}
    wrong = ledger.failures + [
        f"{ply} was acknowledged {times} times"
        for ply, times in Counter(ply for ply, _ in ledger.acknowledged).items()
        if times > 1
    ]
    for (key, ply), square in ledger.acknowledged:
        if records[key]["moves"][ply : ply + 1] != [square]:
            wrong.append(f"move {ply + 1} of {key} was acknowledged, but is not in the record")
    for key, record in records.items():
        if record["ending"] not in (None, "line", "full_board"):
            wrong.append(f"{key} was not played out: its ending is {record['ending']}")
        elif position_from_json(record).result != record["result"]:
            wrong.append(f"{key} does not replay to its result")
        step = 2 if record["kind"] == "computer" else 1
        for ply in range(0, len(record["moves"]), step):
            if record["moves"][ply] not in ledger.sent.get((key, ply), ()):
                wrong.append(f"nobody sent move {ply + 1} of {key}")
        if step == 2 and len(record["moves"]) % 2 and not record["ending"]:
            wrong.append(f"the computer has not answered in {key}")
    behind = [bot for bot in bots if bot.round["moves"] != records[bot.round["id"]]["moves"]]
    return wrong + [f"a client of {bot.path} disagrees with the record" for bot in behind]
