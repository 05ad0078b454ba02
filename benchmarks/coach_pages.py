"""How a club's grid and its term's table grow with its members, and with its rounds.

    python -m benchmarks.coach_pages

Ten times the members may cost ten times the time, and ten times the rounds twice. It exits 1 if a
page takes more. Each club is alone in a throwaway database, and a time is that of the whole page.
"""

import os
import sys
import time
from argparse import ArgumentParser
from importlib import import_module
from statistics import median
from typing import NamedTuple

import django
from django.core.management import call_command
from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

PAGES = {"grid": "club_progress", "table": "club_table"}
_BOARDS, _AGAINST_COMPUTER = 3, 10  # for each member: in each of ten events, and in all


class Cost(NamedTuple):
    milliseconds: float
    queries: int


def measure(members: int, times_the_rounds: int, views: int) -> dict[str, Cost]:
    # These hold models, which can be imported only once Django is set up.
    contests, clubs = map(import_module, ("tests.support.contests", "tests.support.busy_club"))
    with transaction.atomic():
        coach, client = contests.account("Coach"), Client(headers={"host": "localhost"})
        club = clubs.busy_club(
            coach,
            members=members,
            boards=_BOARDS * times_the_rounds,
            against_computer=_AGAINST_COMPUTER * times_the_rounds,
        )
        client.force_login(coach.user)
        costs = {
            page: _cost(client, reverse(route, args=[club.code]), views)
            for page, route in PAGES.items()
        }
        transaction.set_rollback(True)
    return costs


def _cost(client: Client, path: str, views: int) -> Cost:
    client.get(path)  # so that its templates are loaded
    with CaptureQueriesContext(connection) as queries:
        page = client.get(path)
    count, seconds = len(queries), []
    if page.status_code != 200 or "Card 0" not in page.text:
        raise RuntimeError(f"{path} does not list the members.")
    for _ in range(views):
        began = time.perf_counter()
        client.get(path)
        seconds.append(time.perf_counter() - began)
    return Cost(median(seconds) * 1000, count)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--members", type=int, default=50, help="of the smaller club")
    parser.add_argument("--views", type=int, default=15, help="of each page; the median is given")
    options = parser.parse_args()
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    call_command("migrate", verbosity=0)

    base, is_met = measure(options.members, 1, options.views), True
    for page, cost in base.items():
        print(
            f"{options.members} members, {page}: {cost.milliseconds:.0f} ms, {cost.queries} queries"
        )
    for change, members, rounds, allowed in (("members", 10, 1, 10), ("rounds", 1, 10, 2)):
        for page, cost in measure(options.members * members, rounds, options.views).items():
            ratio = cost.milliseconds / base[page].milliseconds
            is_met &= ratio <= allowed and cost.queries == base[page].queries
            print(
                f"Ten times the {change}, {page}: {cost.milliseconds:.0f} ms, {cost.queries} "
                f"queries, {ratio:.2f} times the time (at most {allowed})"
            )
    sys.exit(not is_met)


if __name__ == "__main__":
    main()
