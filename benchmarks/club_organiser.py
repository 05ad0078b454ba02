"""The organiser's part in `benchmarks.club`, done inside the site's own shell."""

import time

from django.db import transaction

from accounts.bots.making import make_bot
from accounts.models import Player, User
from accounts.players import player_of
from engine.rules.formats import FOUR_IN_A_ROW
from events.models import System
from events.running import lifecycle
from games.values.terms import Terms


@transaction.atomic
def make_bots(count: int) -> None:
    """Print their tokens."""
    maker = User.objects.create_user("organiser@example.org")
    for number in range(count):
        print(make_bot(maker=maker, name=str(number))[1])


def create(heats: int) -> None:
    """Print its code."""
    event = lifecycle.create(
        organiser=_organiser(),
        name="Bots",
        terms=Terms(FOUR_IN_A_ROW),
        system=System.SWISS,
        minutes=0,
        heats=heats,
        allows_bots=True,
    )
    print(event.code)


def start(code: str) -> None:
    """Print the seconds that it took."""
    began = time.perf_counter()
    lifecycle.start(code=code, by=_organiser())
    print(time.perf_counter() - began)


def end(code: str) -> None:
    lifecycle.end(code=code, by=_organiser())


def _organiser() -> Player:
    return player_of(User.objects.get())
