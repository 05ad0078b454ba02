"""Accounts, and contests between them."""

from accounts.models import User
from accounts.players import player_of
from engine.rules.formats import Format
from games.values.clocks import Clock
from games.values.terms import Terms
from rooms.seats import seating
from tests.support.people import WHITE_WINS, play


def account(name):
    return player_of(User.objects.create_user(f"{name.lower()}@example.org", name=name))


def terms(format="7x6-4-down", clock=None, **options):
    return Terms(Format.parse(format), clock and Clock.parse(clock), **options)


def seat(white, black, **options):
    return seating.seat_two(white=white, black=black, terms=terms(**options))


def beat(winner, loser, is_rated=True, **options):
    """The finished round."""
    return play(seat(winner, loser, is_rated=is_rated, **options).round, WHITE_WINS)
