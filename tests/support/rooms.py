"""Rooms, on a running site and in the test's own database."""

import re

from engine.rules.formats import Format
from games.values.clocks import Clock
from games.values.terms import Opening, Terms
from rooms.models import Offer, Room
from rooms.seats import seating
from rooms.table import play
from tests.harness.visitor import Visitor


def ask_for_seat(site, path, visitor=None):
    """The number that the asker is shown."""
    page = (visitor or Visitor(site)).post(f"{path}seat/")
    return re.search(r'"seat_request": "(\d+)"', page.text)[1]


def open_room_with(host, format="7x6-4-down", **terms):
    """The room's path, and the guest who has joined it."""
    path, guest = host.post(f"/rooms/new/?format={format}", **terms).path, Visitor(host.site)
    assert guest.post(path, name="Friend").status == 200
    return path, guest


class Table:
    """A room in the test's own database, driven through its services."""

    def __init__(
        self,
        white,
        black,
        clock=None,
        format="7x6-4-down",
        is_match=False,
        is_rated=False,
        opening=None,
        **options,
    ):
        clock, opening = clock and Clock.parse(clock), opening or Opening()
        terms = Terms(Format.parse(format), clock, is_match, is_rated, opening)
        self.code = seating.seat_two(white=white, black=black, terms=terms, **options).code

    @property
    def room(self):
        return Room.objects.get(pk=self.code)

    @property
    def round(self):
        return self.room.round

    def about(self, player):
        return {"code": self.code, "round_id": self.room.round_id, "player_id": player.pk}

    def play(self, squares):
        for square in squares.split():
            round = self.round
            play.move(
                **self.about(getattr(round, round.turn)), version=round.version, square=square
            )
        return self.round

    def offer(self, player, kind):
        play.offer(**self.about(player), kind=Offer(kind))

    def accept(self, player, kind):
        play.answer(**self.about(player), kind=Offer(kind), accept=True)
