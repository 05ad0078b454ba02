"""Kill and restart a site's parts while bots play, then check that nothing was lost.

Some rooms are timed: no outage may end a round, and a running clock must get its time back.

The seed fixes the order and the length of the faults.
"""

import argparse
import asyncio
import shutil
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median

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
from benchmarks.clocks import Ponderer, timed_rooms
from tests.harness import sites
from tests.harness.processes import Service

# Seconds until a win can be claimed. The longest outages here outlast it. It must itself outlast
# the fixed timeouts of the proxy and the database pool, as the real minute does.
ABSENCE = 5
# A web process that is still running takes a shorter gap than this, in seconds, for mere lag.
SHORTEST_OUTAGE = 3
SETTINGS = {
    "PLUMBLINE_LIMITS": NO_LIMITS,
    "PLUMBLINE_SECONDS": f"heartbeat=1,absence={ABSENCE},outage={SHORTEST_OUTAGE},"
    "learning_interval=10,learning_session=3",
}
VICTIMS = ("web", "web1", "web2", "moves", "learning", "beat", "redis", "postgresql")
_OUTAGES = (0.2, 0.2, 0.2, 0.2, 0.5, 0.5, 1, 1, 2, 12)
_SETTLING_SECONDS = 40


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
    solos: list[Bot] = [SoloBot(site, name, ledger, rng) for name in ("7x6-4-down", "6x6-4-random")]
    tasks = await connect_all(rooms + solos + pondering)
    ponderer = Ponderer(pondering)
    await ponderer.start_the_clock()
    tasks.append(asyncio.create_task(_keep_claiming(rooms)))
    for bot in rooms + solos:
        bot.begin(pace=0.3)

    done, recoveries, noticed = Counter[str](), [], []
    await _everyone_plays(rooms + solos)
    for name, seconds in islice(_schedule(site, Random(seed)), faults):
        flag_was_at = await ponderer.flag_falls_at()
        down_for = await _crash(site.services[name], seconds)
        done[name] += 1
        try:
            recoveries.append(await _everyone_plays(rooms + solos))
        except TimeoutError:
            noticed.append(f"play did not resume after fault {done.total()}, which struck {name}")
            break
        owed = _time_owed(name, seconds, down_for)
        if owed and (lost := await ponderer.seconds_lost(flag_was_at, owed)):
            noticed.append(f"fault {done.total()}, which struck {name}, cost a clock {lost:.1f} s")

    for bot in rooms + solos:
        bot.pace = None
    give_up_at = time.monotonic() + _SETTLING_SECONDS
    while True:
        await asyncio.sleep(2)
        problems = await asyncio.to_thread(audit, site, rooms + solos, ledger)
        if not problems or time.monotonic() > give_up_at:
            break
    await disconnect_all(tasks)
    if ledger.events["claim done"]:
        problems.append("an outage let someone claim a win")
    return Report(done, ledger, recoveries, noticed + problems)


def _schedule(site: sites.Site, rng: Random) -> Iterator[tuple[str, float]]:
    """Each part in turn, in a new order every time round, with the length of its outage."""
    victims = [name for name in VICTIMS if name in site.services]
    while True:
        for name in rng.sample(victims, len(victims)):
            yield name, rng.choice(_OUTAGES)


def _time_owed(name: str, seconds: float, down_for: float) -> float:
    """The least that a running clock must get back after a fault."""
    if name in ("web1", "web2"):  # its players go on through the other
        return min(down_for, SHORTEST_OUTAGE)
    is_long = name in ("redis", "postgresql") and seconds > SHORTEST_OUTAGE
    return down_for if is_long or name == "web" else 0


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


async def _keep_claiming(bots: list[Bot]) -> None:
    """Nobody ever leaves, so every claim must be refused."""
    while True:
        await asyncio.sleep(0.5)
        for bot in bots:
            if bot.socket and bot.pace:
                await bot.request("claim")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("setup", choices=("scaled", "embedded"))
    parser.add_argument("--faults", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    folder = Path(tempfile.mkdtemp(prefix="plumbline-faults-"))
    print(f"The logs are in {folder}, and stay there if a check fails.", flush=True)
    start = sites.scaled if options.setup == "scaled" else sites.single
    with start(folder, settings=SETTINGS) as site:
        report = asyncio.run(run(site, options.faults, options.seed))
    if not report.problems:
        shutil.rmtree(folder)
    print(f"Faults: {dict(report.faults)}")
    print(f"{len(report.ledger.acknowledged):,} moves acknowledged; {dict(report.ledger.events)}")
    if waits := report.recoveries:
        print(f"Play resumed in a median {median(waits):.1f} s, and at worst {max(waits):.1f} s.")
    print(
        "\n".join(report.problems)
        or "Nothing was lost, doubled, left unanswered, claimed or timed out."
    )
    raise SystemExit(bool(report.problems))


if __name__ == "__main__":
    main()
