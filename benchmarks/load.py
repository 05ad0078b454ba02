"""The site under load on loopback, with real sockets and real games.

rooms     delays and memory at 50 and 500 rooms
peak      moves a second with no pause, beside a bare relay
cpu       the server's CPU time a move, beside another checkout's
scaled    how many rooms the scaled set-up holds
computer  how soon the computer replies to a crowd
records   the admin's pages over many records
"""

import argparse
import asyncio
import json
import resource
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random
from statistics import mean, stdev
from typing import NamedTuple

import psutil
from websockets.asyncio.client import connect

from benchmarks.bots import (
    NO_LIMITS,
    Bot,
    Ledger,
    SoloBot,
    audit,
    checkout_of,
    connect_all,
    connected,
    disconnect_all,
    room_bots,
    seed,
)
from benchmarks.measures import percentile
from tests.harness import services, sites
from tests.harness.processes import Service, free_port
from tests.harness.visitor import Visitor

PACE = 4  # seconds from one move to the next in a room
PEAK_ROOMS, PEAK_SECONDS, PEAK_TURNS = 50, 4, 10
CPU_ROOMS, CPU_SECONDS, CPU_TURNS = 500, 8, 8
MOST_ROOMS, ROOMS_STEP, TRIAL_SECONDS = 1000, 100, 16
PROMPT_SHARE, PROMPT_SECONDS = 0.99, 0.15
SETTINGS = {"PLUMBLINE_LIMITS": NO_LIMITS, "PLUMBLINE_LEARNING_MINUTES": "0"}
LEARNING = {"PLUMBLINE_SECONDS": "learning_interval=2", "PLUMBLINE_LEARNING_MINUTES": "60"}
COMPUTER_FORMATS = ("7x6-4-down", "15x15-5-off", "9x7-5-down", "8x8-6-clockwise", "8x8-6-random")
ADMIN_PAGES = ("", "?gravity__exact=down&result__exact=white", "?q=Player+123")
# For 95% intervals, from one degree of freedom up. Past its end, the last errs on the wide side.
_STUDENTS_T = (12.71, 4.30, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26)


class Turn(NamedTuple):
    moves: int
    cpu_seconds: float


def server(site: sites.Site) -> psutil.Process:
    return psutil.Process(site.services["web"].process.pid)


def megabytes(site: sites.Site) -> float:
    return float(server(site).memory_info().rss / 2**20)


def cpu_seconds(site: sites.Site) -> float:
    return _cpu_of(site.services["web"])


def _cpu_of(service: Service) -> float:
    return float(sum(psutil.Process(service.process.pid).cpu_times()[:2]))


def spread(delays: list[float]) -> str:
    shares = {"median": 0.5, "95%": 0.95, "99%": 0.99, "slowest": 1}
    return ", ".join(
        f"{name} {percentile(delays, at) * 1000:.0f} ms" for name, at in shares.items()
    )


def with_interval(ratios: Sequence[float]) -> str:
    margin = (
        _STUDENTS_T[min(len(ratios) - 1, len(_STUDENTS_T)) - 1] * stdev(ratios) / len(ratios) ** 0.5
    )
    low, high = mean(ratios) - margin, mean(ratios) + margin
    turns = " ".join(f"{ratio:.2f}" for ratio in ratios)
    return f"{mean(ratios):.2f} (95% interval {low:.2f} to {high:.2f}; by turn {turns})"


def begin(bots: list[Bot], pace: float) -> None:
    for bot in bots:
        bot.begin(pace, after=bot.rng.random() * pace)


async def stop(bots: list[Bot]) -> None:
    """And wait for what is on its way, so that the slowest moves are counted too."""
    for bot in bots:
        bot.pace = None
    async with asyncio.timeout(60):
        while any(bot.is_waiting for bot in bots):
            await asyncio.sleep(0.05)
    await asyncio.sleep(0.2)


async def play(bots: list[Bot], pace: float, seconds: float) -> None:
    begin(bots, pace)
    await asyncio.sleep(seconds)
    await stop(bots)


async def check(site: sites.Site, bots: list[Bot], ledger: Ledger) -> None:
    await asyncio.sleep(3)
    problems = await asyncio.to_thread(audit, site, bots, ledger)
    print(f"  {len(ledger.acknowledged):,} moves, {len(problems)} problems {problems[:3]}")


async def rooms(site: sites.Site) -> None:
    for count in (50, 500):
        ledger = Ledger()
        bots, memory = room_bots(site, count, ledger, Random(1)), megabytes(site)
        tasks, cpu = await connect_all(bots), cpu_seconds(site)
        await play(bots, pace=PACE, seconds=60)
        cost = (cpu_seconds(site) - cpu) / len(ledger.acknowledged) * 1000
        print(f"{count} rooms: to the opponent in {spread(ledger.delays)}")
        print(f"  {(megabytes(site) - memory) * 1024 / len(bots):.0f} KB a socket")
        print(f"  {cost:.1f} ms of server CPU a move, heartbeats and idling included")
        await check(site, bots, ledger)
        await disconnect_all(tasks)
    sizes = []
    for _ in range(8):
        await asyncio.sleep(5)
        await disconnect_all(await connect_all(bots))
        sizes.append(round(megabytes(site)))
    print(f"Memory after each further 1,000 connects, in MB: {sizes}")


async def peak(site: sites.Site, turns: int = PEAK_TURNS) -> None:
    """The two take turns, because a shared machine's speed drifts from one minute to the next."""
    ledger, port = Ledger(), free_port()
    bots = room_bots(site, PEAK_ROOMS, ledger, Random(1))
    command = [sys.executable, "-m", "benchmarks.relay", str(port)]
    relay = Service(command, site.folder / "relay.log", "", port, site.env, cwd=sites.ROOT)
    with services.running(relay):
        both = [(await _our_peak(bots, ledger), await _relay_peak(relay)) for _ in range(turns)]
    for name, own in zip(("Peak", "The bare relay"), zip(*both, strict=True), strict=True):
        moves, spent = map(mean, zip(*own, strict=True))
        print(
            f"{name}: {moves / PEAK_SECONDS:.0f} moves/s, {spent / moves * 1000:.2f} ms of CPU each"
        )
    print(f"  ratio {with_interval([ours.moves / theirs.moves for ours, theirs in both])}")
    async with connected(bots):
        await check(site, bots, ledger)


async def cpu(pair: list[sites.Site], count: int = CPU_ROOMS, turns: int = CPU_TURNS) -> None:
    """Both play at once, so that whatever slows the machine slows them alike."""
    ledgers = [Ledger() for _ in pair]
    crowds = await asyncio.gather(
        *(
            asyncio.to_thread(room_bots, site, count, ledger, Random(1))
            for site, ledger in zip(pair, ledgers, strict=True)
        )
    )
    everyone = [bot for bots in zip(*crowds, strict=True) for bot in bots]

    async def cost(site: sites.Site, ledger: Ledger) -> float:
        spent, moves = cpu_seconds(site), len(ledger.acknowledged)
        await asyncio.sleep(CPU_SECONDS)
        return (cpu_seconds(site) - spent) / (len(ledger.acknowledged) - moves) * 1000

    async with connected(everyone):
        begin(everyone, PACE)
        await asyncio.sleep(PACE)  # until every room has moved
        costs = [await asyncio.gather(*map(cost, pair, ledgers)) for _ in range(turns)]
        await stop(everyone)
        print(f"{count} rooms each: server CPU a move, heartbeats and idling included")
        for site, ledger, own in zip(pair, ledgers, zip(*costs, strict=True), strict=True):
            print(f"  {checkout_of(site)}: {mean(own):.2f} ms; delays {spread(ledger.delays)}")
        print(f"  ratio {with_interval([ours / theirs for ours, theirs in costs])}")
        await asyncio.gather(*map(check, pair, crowds, ledgers))


def scaled(site: sites.Site, most: int = MOST_ROOMS, step: int = ROOMS_STEP) -> None:
    """Adds rooms until moves are late. It never takes any away, since a crowd leaving is a load."""
    ledger, bots = Ledger(), list[Bot]()
    tasks: list[asyncio.Task[None]] = []

    async def is_too_many(count: int) -> bool:
        bots.extend(await asyncio.to_thread(room_bots, site, step, ledger, Random(count)))
        tasks.extend(await connect_all(bots[len(tasks) :]))
        await asyncio.sleep(2)  # for word of who came to pass
        ledger.delays.clear()
        psutil.cpu_percent()
        await play(bots, PACE, TRIAL_SECONDS)
        delays, busy = ledger.delays, psutil.cpu_percent()
        print(f"{count} rooms: {len(delays):,} moves, {spread(delays)}; machine {busy:.0f}% busy")
        kept_pace = len(delays) >= 0.9 * count * TRIAL_SECONDS / PACE
        return not kept_pace or percentile(delays, PROMPT_SHARE) > PROMPT_SECONDS

    counts = range(step, most + 1, step)
    with asyncio.Runner() as loop:
        held = next((count - step for count in counts if loop.run(is_too_many(count))), counts[-1])
        promise = f"{PROMPT_SHARE:.0%} of moves within {PROMPT_SECONDS * 1000:.0f} ms"
        print(f"It holds {'at least ' * (held == counts[-1])}{held} rooms with {promise}.")
        loop.run(check(site, bots, ledger))


async def computer(site: sites.Site) -> None:
    ledger, rng = Ledger(), Random(1)
    bots: list[Bot] = [SoloBot(site, name, ledger, rng) for name in COMPUTER_FORMATS * 10]
    site.manage("shell", "-c", "Learner.objects.create(format='15x15-5-off', is_requested=True)")
    tasks = await connect_all(bots)
    await asyncio.sleep(5)
    await play(bots, pace=5, seconds=90)
    print(f"{len(bots)} against strategic: replies in {spread(ledger.delays)}")
    await check(site, bots, ledger)
    sessions = site.manage("shell", "-v0", "-c", "print(TrainingSession.objects.count())")
    print(f"  {sessions.strip()} training sessions of 30 s began meanwhile")
    await disconnect_all(tasks)


async def records(site: sites.Site) -> None:
    for count in (10_000, 100_000):
        admin, times = {"Cookie": seed(site, f"records({count})")}, []
        for query in ADMIN_PAGES:
            runs = []
            for _ in range(5):
                start = time.perf_counter()
                page = Visitor(site).get(f"/admin/games/round/{query}", admin)
                runs.append(time.perf_counter() - start)
                assert "Games per day" in page.text
            times.append(f"{percentile(runs, 0.5) * 1000:.0f} ms")
        print(f"{count:,} records: the admin's list, filtered list and search take {times}")


async def _our_peak(bots: list[Bot], ledger: Ledger) -> Turn:
    async with connected(bots):  # only for this turn, so that no heartbeat slows the relay
        moves, spent = len(ledger.acknowledged), cpu_seconds(bots[0].site)
        begin(bots, pace=0)
        await asyncio.sleep(PEAK_SECONDS)
        turn = Turn(len(ledger.acknowledged) - moves, cpu_seconds(bots[0].site) - spent)
        await stop(bots)
    await asyncio.sleep(1)  # for the site to see them off
    return turn


async def _relay_peak(relay: Service) -> Turn:
    spent = _cpu_of(relay)
    moves = await asyncio.gather(*(_rally(relay.port, room) for room in range(PEAK_ROOMS)))
    return Turn(sum(moves), _cpu_of(relay) - spent)


async def _rally(port: int, room: int) -> int:
    address, moves = f"ws://127.0.0.1:{port}/room{room}/", 0
    async with connect(address, proxy=None) as first, connect(address, proxy=None) as second:
        end = time.monotonic() + PEAK_SECONDS
        while time.monotonic() < end:
            await (first, second)[moves % 2].send(json.dumps({"type": "move", "square": "d1"}))
            await first.recv()
            await second.recv()
            moves += 1
    return moves


@contextmanager
def _embedded(
    checkout: Path = sites.ROOT, settings: sites.Settings = SETTINGS
) -> Iterator[sites.Site]:
    manage = (sys.executable, str(checkout / "manage.py"))
    with (
        tempfile.TemporaryDirectory() as folder,
        sites.single(Path(folder), settings, manage) as site,
    ):
        yield site


def _run(part: str, options: argparse.Namespace) -> None:
    with ExitStack() as stack:
        enter = stack.enter_context
        match part:
            case "rooms":
                asyncio.run(rooms(enter(_embedded())))
            case "peak":
                asyncio.run(peak(enter(_embedded()), options.turns or PEAK_TURNS))
            case "cpu":
                pair = [enter(_embedded()), enter(_embedded(options.beside.resolve()))]
                asyncio.run(cpu(pair, options.rooms or CPU_ROOMS, options.turns or CPU_TURNS))
            case "scaled":
                folder = Path(enter(tempfile.TemporaryDirectory()))
                site = enter(sites.scaled(folder, SETTINGS))
                scaled(site, options.rooms or MOST_ROOMS, options.step)
            case "computer":
                asyncio.run(computer(enter(_embedded(settings=SETTINGS | LEARNING))))
            case "records":
                asyncio.run(records(enter(_embedded())))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", help="by default, all but cpu and scaled")
    parser.add_argument("--beside", type=Path, metavar="CHECKOUT", help="for cpu")
    parser.add_argument("--rooms", type=int, help="for cpu, or the most that scaled tries")
    parser.add_argument("--step", type=int, default=ROOMS_STEP, help="in rooms, for scaled")
    parser.add_argument("--turns", type=int, help="for peak and cpu: two or more")
    options, usual = parser.parse_args(), ["rooms", "peak", "computer", "records"]
    if unknown := set(options.parts) - {*usual, "cpu", "scaled"}:
        parser.error(f"there is no part named {unknown.pop()}")
    if "cpu" in options.parts and not (options.beside and (options.beside / "manage.py").exists()):
        parser.error("cpu needs --beside, with the folder of another checkout")
    if options.turns == 1:
        parser.error("an interval needs two turns or more")
    for part in options.parts or usual:
        _run(part, options)


if __name__ == "__main__":
    resource.setrlimit(
        resource.RLIMIT_NOFILE, (8192, resource.getrlimit(resource.RLIMIT_NOFILE)[1])
    )
    main()
