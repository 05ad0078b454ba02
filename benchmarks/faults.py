"""Kill and restart a site's parts while bots play, then check that nothing was lost.

Some rooms are timed, and an arena is in play. No outage may end a round or decide a board, and a
running clock and the arena must get their time back.

The seed fixes the order and the length of the faults. When interrupted, it finishes its turn round
the parts, and then makes its checks.
"""

import argparse
import asyncio
import os
import shutil
import signal
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.arena import Arena
from benchmarks.bots import (
    NO_LIMITS,
    Bot,
    Ledger,
    SoloBot,
    audit,
    connect_all,
    disconnect_all,
    room_bots,
)
from benchmarks.clocks import Ponderer, seconds_lost, timed_rooms
from tests.harness import sites
from tests.harness.processes import Service

# Seconds until a win can be claimed. The longest outages here outlast it. It must itself outlast
# the fixed timeouts of the proxy and the database pool, as the real minute does.
ABSENCE = 5
# A web process that is still running takes a shorter gap than this, in seconds, for mere lag.
SHORTEST_OUTAGE = 3
# Seconds until a missing entrant forfeits, which the longest outages also outlast.
NO_SHOW = 12
SETTINGS = {
    "PLUMBLINE_LIMITS": NO_LIMITS,
    "PLUMBLINE_SECONDS": f"heartbeat=1,absence={ABSENCE},outage={SHORTEST_OUTAGE},"
    f"no_show={NO_SHOW},event_absence={NO_SHOW},event_break=0.1,arena_patience=0.1,"
    "learning_interval=30,learning_session=1",
}
VICTIMS = ("web", "web1", "web2", "moves", "learning", "beat", "redis", "postgresql")
_OUTAGES = (0.2, 0.2, 0.2, 0.2, 0.5, 0.5, 1, 1, 2, 12)
_SOLO_FORMATS = ("7x6-4-down", "6x6-4-random")
_PACE = 0.7
_SETTLING_SECONDS = 40

_stopping = threading.Event()


@dataclass(frozen=True)
class Report:
    faults: Counter[str]
    ledger: Ledger
    recoveries: list[float]  # seconds from each restart until every game had moved on
    problems: list[str]


async def run(site: sites.Site, faults: int, seed: int) -> Report:
    rng, ledger = Random(seed), Ledger()
    pondering, *timed = timed_rooms(site, ["10800+0", "30+2", "180+2"], ledger, rng)
    rooms = room_bots(site, 2, ledger, rng) + [bot for pair in timed for bot in pair]
    solos: list[Bot] = [SoloBot(site, name, ledger, rng, "casual") for name in _SOLO_FORMATS]
    arena, ponderer = Arena(site, 4, ledger, rng), Ponderer(pondering)
    tasks = await connect_all(rooms + solos + pondering)
    await ponderer.start_the_clock()
    rooms += arena.entrants
    for bot in rooms + solos:
        bot.begin(_PACE)
    tasks += [*await arena.start(), asyncio.create_task(_keep_claiming(rooms))]

    done, recoveries, noticed = Counter[str](), [], []
    deadlines = {"a clock": ponderer.flag_falls_at, "the arena": arena.ends_at}
    await _everyone_plays(rooms + solos)
    for name, seconds in islice(_schedule(site, Random(seed)), faults):
        were_at = {what: await moment() for what, moment in deadlines.items()}
        owed = _time_owed(name, await _crash(site.services[name], seconds))
        done[name] += 1
        fault = f"fault {done.total()} of seed {seed}, which struck {name} for {seconds} s"
        try:
            recoveries.append(await _everyone_plays(rooms + solos))
        except TimeoutError:
            noticed.append(f"play did not resume after {fault}")
            break
        for what, moment in deadlines.items():
            if owed and (lost := await seconds_lost(moment, were_at[what], owed)):
                noticed.append(f"{fault}, cost {what} {lost:.1f} s")

    await arena.pause()
    await _play_out(rooms)
    for bot in rooms + solos:
        bot.pace = None
    give_up_at = time.monotonic() + _SETTLING_SECONDS
    while True:
        await asyncio.sleep(2)
        problems = await asyncio.to_thread(audit, site, rooms + solos, ledger)
        if not problems or time.monotonic() > give_up_at:
            break
    await disconnect_all(tasks)
    problems += arena.audit(ledger)
    if ledger.events["claim done"]:
        problems.append("an outage let someone claim a win")
    return Report(done, ledger, recoveries, noticed + problems)


def _schedule(site: sites.Site, rng: Random) -> Iterator[tuple[str, float]]:
    """Each part in turn, in a new order every time round, with the length of its outage."""
    victims = [name for name in VICTIMS if name in site.services]
    while not _stopping.is_set():
        for name in rng.sample(victims, len(victims)):
            yield name, rng.choice(_OUTAGES)


def _time_owed(name: str, down_for: float) -> float:
    """The least that a running clock must get back after a fault."""
    if name in ("web1", "web2"):  # its players go on through the other
        return min(down_for, SHORTEST_OUTAGE)
    return down_for if name in ("web", "redis", "postgresql") else 0


async def _crash(service: Service, seconds: float) -> float:
    """Returns how long it was down, which includes its start."""
    await asyncio.to_thread(service.stop)
    stopped_at = time.monotonic()
    await asyncio.sleep(seconds)
    await asyncio.to_thread(service.start)
    return time.monotonic() - stopped_at


async def _everyone_plays(bots: list[Bot]) -> float:
    """Wait until each bot has heard an opponent's move, so that every fault strikes during play."""
    started, before = time.monotonic(), [bot.replies_heard for bot in bots]
    async with asyncio.timeout(_SETTLING_SECONDS):
        while any(bot.replies_heard == heard for bot, heard in zip(bots, before, strict=True)):
            await asyncio.sleep(0.05)
    return time.monotonic() - started


async def _play_out(bots: list[Bot]) -> None:
    """Finish the rounds in play and begin no more, so that no clock runs during the audit."""
    for bot in bots:
        bot.wants_rematch, bot.pace = False, 0
    with suppress(TimeoutError):  # the audit says what is wrong
        async with asyncio.timeout(_SETTLING_SECONDS):
            await asyncio.sleep(2)  # for a rematch or a pairing that was on its way
            while not all(bot.round.get("ending") for bot in bots):
                await asyncio.sleep(0.05)


async def _keep_claiming(bots: list[Bot]) -> None:
    """Nobody ever leaves, so every claim must be refused."""
    while True:
        await asyncio.sleep(0.5)
        for bot in bots:
            if bot.is_seated and bot.pace:
                await bot.request("claim")


def _run_site(setup: str, folder: Path, faults: int, seed: int) -> Report:
    folder.mkdir()
    with (sites.scaled if setup == "scaled" else sites.single)(folder, settings=SETTINGS) as site:
        return asyncio.run(run(site, faults, seed))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("setup", choices=("scaled", "embedded"))
    parser.add_argument("--faults", type=int, default=100, help="in all")
    parser.add_argument("--seed", type=int, default=1, help="each further site takes the next")
    parser.add_argument("--sites", type=int, default=1, help="that share the faults, side by side")
    options, started = parser.parse_args(), time.monotonic()
    folder = Path(tempfile.mkdtemp(prefix="plumbline-faults-"))
    print(f"The logs are in {folder}, and stay there if a check fails.", flush=True)

    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, lambda *_: _stopping.set())

    def run_share(number: int) -> Report:
        share, seed = len(range(number, options.faults, options.sites)), options.seed + number
        return _run_site(options.setup, folder / f"seed-{seed}", share, seed)

    with ThreadPoolExecutor(options.sites) as threads:
        reports = list(threads.map(run_share, range(options.sites)))
    problems = [problem for report in reports for problem in report.problems]
    if not problems:
        shutil.rmtree(folder)
    _summarise(reports, time.monotonic() - started)
    print(
        "\n".join(problems)
        or "Nothing was lost, doubled, left unanswered, claimed, forfeited or timed out."
    )
    raise SystemExit(bool(problems))


def _summarise(reports: list[Report], seconds: float) -> None:
    faults = sum((report.faults for report in reports), Counter[str]())
    events = sum((report.ledger.events for report in reports), Counter[str]())
    moves = sum(len(report.ledger.acknowledged) for report in reports)
    cores = sum(os.times()[:4]) / seconds
    print(
        f"{faults.total()} faults in {seconds / 60:.1f} min, on {cores:.2f} cores: {dict(faults)}"
    )
    print(f"{moves:,} moves acknowledged; {dict(events)}")
    if waits := [wait for report in reports for wait in report.recoveries]:
        print(f"Play resumed in a median {median(waits):.1f} s, and at worst {max(waits):.1f} s.")


if __name__ == "__main__":
    main()
