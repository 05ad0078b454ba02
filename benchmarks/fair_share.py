"""How much longer a hint takes while another player asks the engine for all that they may."""

import argparse
import json
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

from websockets.sync.client import ClientConnection, connect

from engine.rules.formats import Format
from engine.rules.position import Position
from engine.rules.squares import square_at
from tests.harness import services, sites
from tests.harness.visitor import Visitor

FORMAT = Format.parse("20x20-5-off")
MOST_EXTRA_SECONDS = 2
MIDDLE = [square_at(column, row) for column in range(5, 15) for row in range(5, 15)]
REVIEWED_MOVES = 60
# The hints, values and reviews asked for. A player's hints go first, so the others also run alone.
LOADS = {
    "one review, which gets as far as its mistakes": (0, 0, 1),
    "10 long reviews": (0, 0, 10),
    "values, past the allowance": (0, 130, 0),
    "all three, past the allowance": (15, 130, 10),
}


def random_moves(count: int, rng: Random) -> tuple[str, ...]:
    """Crowded and careless, so that a review has many mistakes to explain."""
    position = Position(FORMAT)
    while position.ply < count:
        square = rng.choice(MIDDLE)
        if square not in position.pieces and not position.line_through(square, position.turn):
            position = position.play(square)
    return position.moves


class Table:
    """A round for two people on one device, with its socket open."""

    def __init__(self, player: Visitor, stack: ExitStack, moves: tuple[str, ...]) -> None:
        self.id = player.post(f"/games/{FORMAT}/", opponent="device").key
        self.socket: ClientConnection = stack.enter_context(
            connect(
                f"{player.site.url.replace('http', 'ws')}/ws/rounds/{self.id}/",
                additional_headers={"Cookie": player.cookie_header, "Origin": player.site.url},
                proxy=None,
                max_queue=None,
            )
        )
        self.version = self.hear("round")["round"]["version"]
        for square in moves:
            self.do("move", square=square)

    def send(self, kind: str, **fields: str) -> None:
        self.socket.send(json.dumps({"type": kind, "id": 1, "version": self.version, **fields}))

    def do(self, kind: str, **fields: str) -> None:
        self.send(kind, **fields)
        self.version = self.hear("round")["round"]["version"]

    def hear(self, kind: str, seconds: float = 60) -> dict[str, Any]:
        deadline = time.monotonic() + seconds
        while True:
            message: dict[str, Any] = json.loads(self.socket.recv(deadline - time.monotonic()))
            if message["type"] == kind:
                return message


def time_hints(site: sites.Site, count: int, rng: Random) -> list[float]:
    """Each on a position never seen before, and at a random moment of the other's work."""
    player, delays = Visitor(site), []
    for _ in range(count):
        with ExitStack() as stack:
            table = Table(player, stack, random_moves(4, rng))
            time.sleep(rng.random())
            started = time.monotonic()
            table.send("hint")
            table.hear("hint")
            delays.append(time.monotonic() - started)
    return delays


@contextmanager
def greedy(site: sites.Site, load: tuple[int, int, int], rng: Random) -> Iterator[Counter[str]]:
    """One player who keeps asking. Once they have stopped, the counter says what they got."""
    player, (hints, values, reviews) = Visitor(site), load
    player.post(f"/games/{FORMAT}/", opponent="device")  # so that they are a player throughout
    paths = []
    for _ in range(reviews):
        with ExitStack() as stack:
            table = Table(player, stack, random_moves(REVIEWED_MOVES, rng))
            table.do("resign")
            paths.append(f"/review/{table.id}/progress/")
    for _ in range(values):
        paths.append(f"/analysis/values/?format={FORMAT}&moves={'-'.join(random_moves(6, rng))}")
    got: Counter[str] = Counter()
    latest: dict[str, dict[str, Any]] = {}
    is_over = threading.Event()

    def poll() -> None:
        for path in paths:
            page = player.post(path)
            got["refusals"] += page.status == 429
            latest[path] = page.json if page.status < 400 else {}

    def keep_polling() -> None:
        while not is_over.wait(1):
            poll()

    with ExitStack() as stack, ThreadPoolExecutor(1) as thread:
        tables = [Table(player, stack, random_moves(4, rng)) for _ in range(hints)]
        for table in tables * 3:
            table.send("hint")
        poll()
        polling = thread.submit(keep_polling)
        try:
            yield got
        finally:
            is_over.set()
        polling.result()
        for table in tables:
            with suppress(TimeoutError):
                got["hints"] += bool(table.hear("hint", 0.05))
    got["values"] = sum(bool(answer.get("values")) for answer in latest.values())
    got["moves judged"] = sum(answer.get("judged", 0) for answer in latest.values())


def measure(site: sites.Site, hints: int, rng: Random) -> bool:
    time_hints(site, 1, rng)  # the worker's first search sets its tables up
    idle, is_fair = median(time_hints(site, min(hints, 3), rng)), True
    print(f"  idle: median {idle:.2f} s")
    for name, load in LOADS.items():
        with greedy(site, load, rng) as got:
            delays = time_hints(site, hints, rng)
        extra, was_served = max(delays) - idle, got.total() > got["refusals"]
        is_fair &= was_served and extra <= MOST_EXTRA_SECONDS
        print(
            f"  {name}: median {median(delays):.2f} s, slowest {max(delays):.2f} s "
            f"({extra:+.2f} s); the greedy player got {dict(+got)}"
        )
    return is_fair


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hints", type=int, default=5, help="timed under each load")
    parser.add_argument("--only", choices=["embedded", "redis"])
    options, results = parser.parse_args(), []
    for set_up in [options.only] if options.only else ["embedded", "redis"]:
        print(f"{set_up}:")
        with ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            settings = {"PLUMBLINE_LEARNING_MINUTES": "0"}
            if set_up == "redis":
                redis = stack.enter_context(services.running(services.redis(folder)))
                settings["REDIS_URL"] = services.redis_url(redis)
            site = stack.enter_context(sites.single(folder, settings))
            results.append(measure(site, options.hints, Random(1)))
    raise SystemExit(not all(results))


if __name__ == "__main__":
    main()
