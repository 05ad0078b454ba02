"""The embedded site under load on loopback, with real sockets and real games."""

import argparse
import asyncio
import json
import resource
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import mean

import psutil
from websockets.asyncio.client import connect

from benchmarks.bots import (
    NO_LIMITS,
    Bot,
    Ledger,
    SoloBot,
    audit,
    connect_all,
    disconnect_all,
    room_bots,
    seed,
)
from benchmarks.measures import percentile
from tests.harness import services, sites
from tests.harness.processes import Service, free_port
from tests.harness.visitor import Visitor

PEAK_ROOMS, PEAK_SECONDS, PEAK_TURNS = 50, 10, 10
COMPUTER_FORMATS = ("7x6-4-down", "15x15-5-off", "9x7-5-down", "8x8-6-clockwise", "8x8-6-random")
ADMIN_PAGES = ("", "?gravity__exact=down&result__exact=white", "?q=Player+123")


def server(site: sites.Site) -> psutil.Process:
    return psutil.Process(site.services["web"].process.pid)


def megabytes(site: sites.Site) -> float:
    return float(server(site).memory_info().rss / 2**20)


def cpu_seconds(site: sites.Site) -> float:
    return float(sum(server(site).cpu_times()[:2]))


def spread(delays: list[float]) -> str:
    shares = {"median": 0.5, "95%": 0.95, "99%": 0.99, "slowest": 1}
    return ", ".join(
        f"{name} {percentile(delays, at) * 1000:.0f} ms" for name, at in shares.items()
    )


async def play(bots: list[Bot], pace: float, seconds: float) -> None:
    for bot in bots:
        bot.begin(pace, after=bot.rng.random() * pace)
    await asyncio.sleep(seconds)
    for bot in bots:
        bot.pace = None


async def check(site: sites.Site, bots: list[Bot], ledger: Ledger) -> None:
    await asyncio.sleep(3)
    problems = await asyncio.to_thread(audit, site, bots, ledger)
    print(f"  {len(ledger.acknowledged):,} moves, {len(problems)} problems {problems[:3]}")


async def rooms(site: sites.Site) -> None:
    for count in (50, 500):
        ledger = Ledger()
        bots, memory = room_bots(site, count, ledger, Random(1)), megabytes(site)
        tasks, cpu = await connect_all(bots), cpu_seconds(site)
        await play(bots, pace=4, seconds=60)
        cost = (cpu_seconds(site) - cpu) / len(ledger.acknowledged) * 1000
        print(f"{count} rooms: to the opponent in {spread(ledger.delays)}")
        print(f"  {(megabytes(site) - memory) * 1024 / len(bots):.0f} KB a socket")
        print(f"  {cost:.1f} ms of server CPU a move, heartbeats and idling included")
        await check(site, bots, ledger)
        await disconnect_all(tasks)
    sizes = []
    for _ in range(8):
        await asyncio.sleep(5)
        await disconnect_all(await connect_all([_fresh(bot) for bot in bots]))
        sizes.append(round(megabytes(site)))
    print(f"Memory after each further 1,000 connects, in MB: {sizes}")


async def peak(site: sites.Site) -> None:
    """The two take turns, because a shared machine's speed drifts from one minute to the next."""
    turns = [(await _our_peak(site), await _relay_peak(site)) for _ in range(PEAK_TURNS)]
    ours, relay = map(mean, zip(*turns, strict=True))
    print(f"Peak: {ours:.0f} moves/s; the bare relay {relay:.0f}; ratio {ours / relay:.2f}")
    print("  by turn:", *(f"{a / b:.2f}" for a, b in turns))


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


def _fresh(bot: Bot) -> Bot:
    return Bot(bot.site, bot.path, bot.cookie, Ledger(), bot.rng)


async def _our_peak(site: sites.Site) -> float:
    ledger = Ledger()
    bots = room_bots(site, PEAK_ROOMS, ledger, Random(1))
    tasks = await connect_all(bots)
    await play(bots, pace=0, seconds=PEAK_SECONDS)
    rate = len(ledger.acknowledged) / PEAK_SECONDS
    await check(site, bots, ledger)
    await disconnect_all(tasks)
    return rate


async def _relay_peak(site: sites.Site) -> float:
    port = free_port()
    command = [sys.executable, "-m", "benchmarks.relay", str(port)]
    with services.running(
        Service(command, site.folder / "relay.log", "", port, site.env, cwd=sites.ROOT)
    ):
        moves = await asyncio.gather(*(_rally(port, room) for room in range(PEAK_ROOMS)))
    return sum(moves) / PEAK_SECONDS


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


def main() -> None:
    parts = {part.__name__: part for part in (rooms, peak, computer, records)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"of {', '.join(parts)}; all by default")
    for name in parser.parse_args().parts or parts:
        settings = {
            "PLUMBLINE_LIMITS": NO_LIMITS,
            "PLUMBLINE_SECONDS": "learning_interval=2" if name == "computer" else "",
            "PLUMBLINE_LEARNING_MINUTES": "60" if name == "computer" else "0",
        }
        with tempfile.TemporaryDirectory() as folder, sites.single(Path(folder), settings) as site:
            asyncio.run(parts[name](site))


if __name__ == "__main__":
    resource.setrlimit(
        resource.RLIMIT_NOFILE, (4096, resource.getrlimit(resource.RLIMIT_NOFILE)[1])
    )
    main()
