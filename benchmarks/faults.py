"""Kill and restart a site's parts while bots play, then check that nothing was lost.

The seed fixes the order and the length of the faults.
"""

import argparse
import asyncio
import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from random import Random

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
from deploy import sites
from deploy.processes import Service

# Seconds until a win can be claimed. The longest outages here outlast it. It must itself outlast
# the fixed timeouts of the proxy and the database pool, as the real minute does.
ABSENCE = 10
SETTINGS = {
    "PLUMBLINE_LIMITS": NO_LIMITS,
    "PLUMBLINE_SECONDS": f"heartbeat=1,absence={ABSENCE},learning_interval=10,learning_session=3",
}
VICTIMS = ("web", "web1", "web2", "moves", "learning", "beat", "redis", "postgresql")
_OUTAGES = (0.2, 0.2, 0.2, 0.2, 0.5, 0.5, 1, 1, 2, ABSENCE + 2)
_SETTLING_SECONDS = 40


@dataclass(frozen=True)
class Report:
    faults: Counter[str]
    ledger: Ledger
    problems: list[str]


async def run(site: sites.Site, faults: int, seed: int) -> Report:
    plan, rng, ledger = Random(seed), Random(seed), Ledger()
    rooms = room_bots(site, 4, ledger, rng)
    solos: list[Bot] = [SoloBot(site, name, ledger, rng) for name in ("7x6-4-down", "6x6-4-random")]
    tasks = await connect_all(rooms + solos)
    tasks.append(asyncio.create_task(_keep_claiming(rooms)))
    for bot in rooms + solos:
        bot.begin(pace=0.3)

    victims, done = [name for name in VICTIMS if name in site.services], Counter[str]()
    while done.total() < faults:
        for name in plan.sample(victims, len(victims))[: faults - done.total()]:
            await _see_progress(ledger)
            await _crash(site.services[name], plan.choice(_OUTAGES))
            done[name] += 1
    await _see_progress(ledger)

    for bot in rooms + solos:
        bot.pace = None
    for _ in range(_SETTLING_SECONDS // 2):
        await asyncio.sleep(2)
        if not (problems := await asyncio.to_thread(audit, site, rooms + solos, ledger)):
            break
    await disconnect_all(tasks)
    if ledger.events["claim done"]:
        problems.append("an outage let someone claim a win")
    return Report(done, ledger, problems)


async def _crash(service: Service, seconds: float) -> None:
    await asyncio.to_thread(service.stop)
    await asyncio.sleep(seconds)
    await asyncio.to_thread(service.start)


async def _see_progress(ledger: Ledger) -> None:
    """So that every fault strikes during play."""
    wanted = len(ledger.acknowledged) + 15
    async with asyncio.timeout(60):
        while len(ledger.acknowledged) < wanted:
            await asyncio.sleep(0.05)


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
    with tempfile.TemporaryDirectory() as name:
        start = sites.scaled if options.setup == "scaled" else sites.single
        with start(Path(name), settings=SETTINGS) as site:
            report = asyncio.run(run(site, options.faults, options.seed))
    print(f"Faults: {dict(report.faults)}")
    print(f"{len(report.ledger.acknowledged):,} moves acknowledged; {dict(report.ledger.events)}")
    print("\n".join(report.problems) or "Nothing was lost, doubled, left unanswered or claimed.")
    raise SystemExit(bool(report.problems))


if __name__ == "__main__":
    main()
