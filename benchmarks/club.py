"""A club night on the embedded site: a Swiss of bots, a full field's pairing, a result's cost."""

import argparse
import asyncio
import csv
import json
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random
from typing import Any
from urllib.request import Request

import psutil
from websockets.asyncio.client import ClientConnection, connect

from engine.rules.notation import position_from_json
from events.systems import swiss
from events.systems.history import History, Meeting
from tests.harness import sites
from tests.harness.sites import Site

# One account makes every bot, and a bot needs no break. Every other limit is the default.
SETTINGS = {
    "PLUMBLINE_LIMITS": "bots=1000,new_bots_per_hour=1000",
    "PLUMBLINE_SECONDS": "event_break=0.1",
    "PLUMBLINE_LEARNING_MINUTES": "0",
}
POINTS = {"white": (1, 0), "draw": (0.5, 0.5), "black": (0, 1)}
RESULTS_TIMED = 12


def call(site: Site, path: str, token: str = "") -> str:
    """A bot's POST, or anyone's GET."""
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    request = Request(site.url + path, b"" if token else None, headers)
    with site.opener().open(request, timeout=60) as response:
        return str(response.read().decode("utf-8-sig"))


def organise(site: Site, step: str) -> str:
    code = f"from benchmarks import club_organiser; club_organiser.{step}"
    return site.manage("shell", "--no-imports", "-v0", "-c", code).strip()


def dial(site: Site, path: str, token: str) -> connect:
    address, headers = (
        site.url.replace("http", "ws", 1) + path,
        {"Authorization": f"Bearer {token}"},
    )
    return connect(address, additional_headers=headers, proxy=None, open_timeout=60, max_queue=None)


def open_event(site: Site, tokens: list[str], heats: int) -> str:
    code = organise(site, f"create({heats})")
    for token in tokens:
        call(site, f"/e/{code}/", token)
    return code


async def start(site: Site, code: str) -> float:
    return float(await asyncio.to_thread(organise, site, f"start({code!r})"))


async def next_place(socket: ClientConnection) -> Any:
    while (message := json.loads(await socket.recv()))["type"] != "place":
        pass
    return message


async def play_board(site: Site, room: str, token: str, rng: Random) -> str:
    """Random moves to the end. Returns the round's id."""
    sides: list[str] = []
    answered = -1
    async with dial(site, f"/ws/rooms/{room}/", token) as socket:
        while True:
            message = json.loads(await socket.recv())
            if message["type"] == "error":
                raise RuntimeError(message["message"])
            sides = message.get("sides", sides)
            if not (round := message.get("round")):
                continue
            if round["ending"]:
                return str(round["id"])
            if ("white", "black")[len(round["moves"]) % 2] in sides and round["version"] > answered:
                answered = round["version"]
                square = rng.choice([f"{c}6" for c in "abcdefg" if f"{c}6" not in round["landed"]])
                move = {"round": round["id"], "version": answered, "square": square}
                await socket.send(json.dumps({"type": "move", **move}))


async def play_swiss(site: Site, tokens: list[str], heats: int) -> bool:
    code, played = open_event(site, tokens, heats), set()

    async def enter(token: str, rng: Random) -> None:
        async with dial(site, f"/ws/events/{code}/", token) as socket:
            while not (place := await next_place(socket))["is_over"]:
                if place["room"]:
                    played.add(await play_board(site, place["room"], token, rng))

    bots = asyncio.gather(*(enter(token, Random(seed)) for seed, token in enumerate(tokens)))
    await start(site, code)
    began = time.perf_counter()
    await bots
    seconds = time.perf_counter() - began
    records = [json.loads(call(site, f"/rounds/{each}/export.json")) for each in played]
    table = csv.DictReader(call(site, f"/e/{code}/standings.csv").splitlines())
    columns = ("points", "opponents", "quality", "wins", "rank")
    standings = {row["name"]: tuple(float(row[each]) for each in columns) for row in table}
    pairs = {frozenset((each["white"], each["black"])) for each in records}
    is_right = standings == recount(records) and len(pairs) == len(tokens) // 2 * heats
    print(
        f"{len(tokens)} bots, {heats} rounds: {len(pairs)} different pairings in {seconds:.0f} s. "
        f"The standings {'equal' if is_right else 'DIFFER FROM'} a recount from the records."
    )
    return is_right


def recount(records: list[Any]) -> dict[str, tuple[float, ...]]:
    """Points, tie-breaks and rank, from replaying every record and none of the event's code."""
    games = defaultdict(list)
    for record in records:
        white, black = POINTS[str(position_from_json(record).result)]
        games[record["white"]].append((white, record["black"]))
        games[record["black"]].append((black, record["white"]))
    total = {name: sum(points for points, _ in theirs) for name, theirs in games.items()}
    merit = {
        name: (
            total[name],
            sum(total[opponent] for _, opponent in theirs),
            sum(points * total[opponent] for points, opponent in theirs),
            sum(points == 1 for points, _ in theirs),
        )
        for name, theirs in games.items()
    }
    return {
        name: (*own, 1 + sum(other > own for other in merit.values()))
        for name, own in merit.items()
    }


def slowest_pairing(size: int) -> float:
    history, rng, slowest = History(), Random(0), 0.0
    for left in range(min(swiss.MOST_HEATS, size - 1), 0, -1):
        began = time.perf_counter()
        heat = swiss.pair(range(1, size + 1), history, heats_left=left, rng=rng)
        slowest = max(slowest, time.perf_counter() - began)
        for white, black in heat:
            history.add(Meeting(white, black, rng.choice(list(POINTS.values()))))
    return slowest


async def time_results(site: Site, tokens: list[str]) -> None:
    """Every entrant is watching. One resigns at a time, and all must hear before the next."""
    code, web = open_event(site, tokens, 1), psutil.Process(site.services["web"].process.pid)
    seating = await start(site, code)

    async def hear_result(socket: ClientConnection) -> int:
        while json.loads(text := await socket.recv())["type"] != "changes":
            pass
        return len(text)

    async with AsyncExitStack() as stack:
        sockets = await asyncio.gather(
            *(stack.enter_async_context(dial(site, f"/ws/events/{code}/", each)) for each in tokens)
        )
        rooms = {
            (await next_place(socket))["room"]: token
            for socket, token in zip(sockets, tokens, strict=True)
        }
        losers = []
        for room, token in list(rooms.items())[: min(RESULTS_TIMED, len(rooms) - 1)]:
            table = await stack.enter_async_context(dial(site, f"/ws/rooms/{room}/", token))
            losers.append((table, json.loads(await table.recv())["round"]["id"]))
        before, sent = sum(web.cpu_times()[:2]), 0
        for table, round_id in losers:
            await table.send(json.dumps({"type": "resign", "round": round_id}))
            sent += sum(await asyncio.gather(*map(hear_result, sockets)))
        each = (sum(web.cpu_times()[:2]) - before) * 1000 / len(losers)
    print(
        f"{len(tokens):>4} watching: a result takes {each:.0f} ms of the web process "
        f"({each / len(tokens):.2f} ms and {sent / len(losers) / len(tokens):.0f} bytes a watcher)."
        f" Pairing and seating them took {seating:.2f} s."
    )
    organise(site, f"end({code!r})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bots", type=int, default=128, help="an even number")
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--field", type=int, default=256, help="the largest event that is timed")
    options = parser.parse_args()
    print(f"The slowest pairing of {options.field} took {slowest_pairing(options.field):.2f} s.")
    with tempfile.TemporaryDirectory() as folder, sites.single(Path(folder), SETTINGS) as site:
        tokens = organise(site, f"make_bots({max(options.bots, options.field)})").split()
        is_right = asyncio.run(play_swiss(site, tokens[: options.bots], options.rounds))
        for share in (8, 2, 1):
            asyncio.run(time_results(site, tokens[: max(options.field // share, 4)]))
    sys.exit(not is_right)


if __name__ == "__main__":
    main()
