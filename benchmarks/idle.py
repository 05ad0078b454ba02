"""The CPU of an idle site with a long history, against an empty one, on SQLite and PostgreSQL.

    python -m benchmarks.idle

All four sites run at once, so whatever else the machine does weighs on each alike. A site's CPU is
that of `serve`, with its workers and beat, and of its own PostgreSQL server. Learning is off,
because a site with rounds to learn from is not idle.
"""

import argparse
import math
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from itertools import pairwise, product
from pathlib import Path
from statistics import fmean, stdev

import psutil
import psycopg

from tests.harness import services, sites

_WINDOW_SECONDS = 10
_SETTLING_SECONDS = 10
_T_975 = 2.11  # Student's t for the default 18 windows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1_000_000)
    parser.add_argument("--windows", type=int, default=18, help="of ten seconds each")
    options = parser.parse_args()
    kinds = list(product(("SQLite", "PostgreSQL"), (options.rounds, 0)))
    with tempfile.TemporaryDirectory() as root, ExitStack() as stack:
        plans = {}
        pids: dict[tuple[str, int], list[int]] = {}
        for kind in kinds:
            (folder := Path(root) / f"{kind[0]}-{kind[1]}").mkdir()
            settings, pids[kind] = {"PLUMBLINE_LEARNING_MINUTES": "0"}, []
            if kind[0] == "PostgreSQL":
                server = stack.enter_context(services.postgresql("-c", "max_wal_size=4GB"))
                settings["DATABASE_URL"] = services.database_url(server)
                pids[kind].append(server.process.pid)
            plans[kind] = (folder, settings)
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(lambda kind: _fill(*plans[kind], rounds=kind[1]), kinds))
        for kind in kinds:
            site = stack.enter_context(sites.single(*plans[kind]))
            pids[kind].append(site.services["web"].process.pid)
        time.sleep(_SETTLING_SECONDS)
        readings = []
        for window in range(options.windows + 1):
            time.sleep(_WINDOW_SECONDS if window else 0)
            readings.append({kind: sum(map(_cpu_seconds, pids[kind])) for kind in kinds})
    used = {kind: [new[kind] - old[kind] for old, new in pairwise(readings)] for kind in kinds}
    for database in ("SQLite", "PostgreSQL"):
        print(f"{database}: {_compare(used[database, options.rounds], used[database, 0])}")


def _fill(folder: Path, settings: dict[str, str], *, rounds: int) -> None:
    site = sites.Site("", folder, sites.clean_environment(folder, **settings))
    site.manage("prepare")
    if rounds:
        # The rows' keys agree, and checking each of them would take most of the time.
        unchecked = {"PGOPTIONS": "-c session_replication_role=replica"}
        seeding = sites.Site("", folder, site.env | unchecked)
        seeding.manage("shell", "-c", f"from benchmarks import history; history.add({rounds})")
    if address := settings.get("DATABASE_URL"):  # as PostgreSQL would have done over the years
        with psycopg.connect(address, autocommit=True) as database:
            database.execute("VACUUM ANALYZE")
            database.execute("CHECKPOINT")


def _cpu_seconds(pid: int) -> float:
    """With its children's, whether they live or have ended."""
    seconds, parent = 0.0, psutil.Process(pid)
    for process in (parent, *parent.children()):
        with suppress(psutil.NoSuchProcess):
            seconds += sum(process.cpu_times()[:4])
    return seconds


def _compare(full: list[float], empty: list[float]) -> str:
    """The ratio of the totals, with a 95% interval from the paired windows."""
    ratio, a_minute = fmean(full) / fmean(empty), 60 / _WINDOW_SECONDS
    spread = stdev(one - ratio * other for one, other in zip(full, empty, strict=True))
    margin = _T_975 * spread / math.sqrt(len(full)) / fmean(empty)
    return (
        f"{fmean(full) * a_minute:.2f} CPU seconds a minute against {fmean(empty) * a_minute:.2f} "
        f"when empty, a ratio of {ratio:.2f} ({ratio - margin:.2f} to {ratio + margin:.2f})"
    )


if __name__ == "__main__":
    main()
