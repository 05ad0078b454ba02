"""Moves and the computer's replies while a site backs itself up, beside the same play without.

A backup is always due, and the benchmark holds the backups' lock for the control. The two take
turns, because a shared machine's speed drifts. It also times the admin's front page.
"""

import argparse
import asyncio
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.bots import Bot, Ledger, SoloBot, connected, room_bots, seed
from benchmarks.load import SETTINGS, begin, check, server, spread, stop, with_interval
from benchmarks.measures import percentile
from tests.harness import sites
from tests.harness.visitor import Visitor

ROUNDS, ROOMS, AGAINST_COMPUTER, PACE = 100_000, 50, 8, 1
TURNS, CONTROL_SECONDS, MOST_SECONDS = 6, 10, 130
ALWAYS_DUE = {"PLUMBLINE_BACKUP_MEGABYTES": "2000", "PLUMBLINE_SECONDS": "backup_interval=2"}

Delays = dict[str, list[float]]  # for each kind of play


def time_front_page(site: sites.Site) -> None:
    admin, times = Visitor(site, seed(site, "records(0)")), []
    for _ in range(6):
        start = time.perf_counter()
        assert "Players by day" in admin.get("/admin/").text
        times.append(time.perf_counter() - start)
    print(f"The admin's front page: {spread(times[1:])}, after a first of {times[0]:.1f} s")


async def compare(site: sites.Site, lock: sqlite3.Connection, rooms: int, turns: int) -> None:
    ledgers, rng = {"Moves": Ledger(), "The computer's replies": Ledger()}, Random(1)
    people = room_bots(site, rooms, ledgers["Moves"], rng)
    solos: list[Bot] = [
        SoloBot(site, "7x6-4-down", ledgers["The computer's replies"], rng, "tactical")
        for _ in range(AGAINST_COMPUTER)
    ]

    def take_delays() -> Delays:
        taken = {kind: ledger.delays for kind, ledger in ledgers.items()}
        for ledger in ledgers.values():
            ledger.delays = []
        return taken

    during, without, lengths = list[Delays](), list[Delays](), list[float]()
    async with connected(people + solos):
        begin(people + solos, PACE)
        await asyncio.sleep(3 * PACE)
        end = time.monotonic() + MOST_SECONDS
        while len(during) < 2 or (len(during) < turns and time.monotonic() < end):
            take_delays()
            await asyncio.sleep(CONTROL_SECONDS)
            without.append(take_delays())
            lock.rollback()
            while not server(site).children():
                await asyncio.sleep(0.02)
            take_delays()
            began = time.monotonic()
            await asyncio.to_thread(lock.execute, "BEGIN EXCLUSIVE")
            lengths.append(time.monotonic() - began)
            during.append(take_delays())
        await stop(people + solos)
        await check(site, people, ledgers["Moves"])

    made = [*site.folder.glob("data/backups/*.gz")]
    assert len(made) == min(len(during), 7), site.services["web"].output
    size = made[0].stat().st_size / 1e6
    print(f"{len(during)} backups of {size:.1f} MB, each taking about {median(lengths):.0f} s")
    for kind in ledgers:
        report(kind, [turn[kind] for turn in during], [turn[kind] for turn in without])


def report(kind: str, during: list[list[float]], without: list[list[float]]) -> None:
    print(kind)
    for name, turns in (("during a backup", during), ("without", without)):
        delays = [delay for turn in turns for delay in turn]
        print(f"  {name}: {len(delays):,}, {spread(delays)}")
    for name, share in (("median", 0.5), ("95%", 0.95)):
        pairs = zip(during, without, strict=True)
        ratios = [percentile(one, share) / percentile(other, share) for one, other in pairs]
        print(f"  ratio of the {name}: {with_interval(ratios)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=ROUNDS, help="400 or more")
    parser.add_argument("--rooms", type=int, default=ROOMS, help="each with a move a second")
    parser.add_argument("--turns", type=int, default=TURNS, help="at most; there are at least two")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        (data := Path(name) / "data").mkdir()
        lock = sqlite3.connect(data / "backups.lock", timeout=600, check_same_thread=False)
        lock.execute("PRAGMA journal_mode=OFF")
        lock.execute("BEGIN EXCLUSIVE")
        with closing(lock), sites.single(Path(name), SETTINGS | ALWAYS_DUE) as site:
            fill = f"from benchmarks import history; history.add({options.rounds})"
            site.manage("shell", "--no-imports", "-c", fill)
            print(f"With {options.rounds:,} rounds and {options.rooms} rooms")
            time_front_page(site)
            asyncio.run(compare(site, lock, options.rooms, options.turns))


if __name__ == "__main__":
    main()
