"""Filling a site's database directly, since signing up 500 hosts would measure password hashing."""

import json
from collections.abc import Iterator
from datetime import timedelta
from random import Random
from typing import Any

from django.conf import settings
from django.contrib.auth import BACKEND_SESSION_KEY, HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.db import transaction
from django.utils import timezone

from accounts.models import Player, User
from accounts.players import GUEST_KEY, player_of
from engine.opponent.sparring import play_out
from engine.rules.formats import FOUR_IN_A_ROW, Format
from engine.rules.position import Position
from events.models import Event, System
from events.running import entries, lifecycle
from games.models import Round
from games.models.play import new_round_id
from games.values.clocks import Clock
from games.values.terms import Terms
from rooms.seats import seating


@transaction.atomic
def rooms(count: int) -> None:
    """Print each room's code, and its two players' cookies."""
    made = []
    for _ in range(count):
        user, guest = (
            User.objects.create_user(f"{new_round_id()}@example.org"),
            Player.objects.create(),
        )
        room = seating.open_room(host=player_of(user), terms=Terms(FOUR_IN_A_ROW))
        seating.join(code=room.code, player=guest, name="Guest")
        made.append([room.code, _logged_in(user), _cookie({GUEST_KEY: guest.pk})])
    print(json.dumps(made))


@transaction.atomic
def arena(count: int) -> None:
    """Print the code of a long, timed arena that has yet to start, and its entrants' cookies."""
    user = User.objects.create_user(f"{new_round_id()}@example.org")
    event = lifecycle.create(
        organiser=player_of(user),
        name="Arena",
        terms=Terms(FOUR_IN_A_ROW, Clock.parse("30+2")),
        system=System.ARENA,
        minutes=24 * 60,
        heats=0,
    )
    guests = [Player.objects.create() for _ in range(count)]
    for guest in guests:
        entries.join(code=event.code, player=guest, name="Guest")
    print(json.dumps([event.code, [_cookie({GUEST_KEY: guest.pk}) for guest in guests]]))


def organise(code: str, step: str) -> None:
    getattr(lifecycle, step)(code=code, by=Event.objects.get(pk=code).organiser)


def boards(code: str) -> None:
    """Print how each of an event's boards was decided, and its entrants' states."""
    event = Event.objects.get(pk=code)
    decided = list(event.pairings.values_list("room__round", "decision", "result"))
    print(json.dumps({"boards": decided, "states": [each.state for each in event.entrants.all()]}))


def records(count: int) -> None:
    """Add finished rounds until there are `count`, and print an admin's cookie."""
    Round.objects.bulk_create(_records(count - Round.objects.count()), batch_size=2000)
    print(_logged_in(User.objects.create_superuser(f"{new_round_id()}@example.org")))


def _records(count: int) -> Iterator[Round]:
    rng = Random(count)

    def anything(position: Position) -> str:
        return rng.choice(position.landings())

    formats = map(Format.parse, ["7x6-4-down", "3x3-3-off", "8x7-4-left", "6x6-4-clockwise"] * 25)
    games = [play_out(Position(format), anything, anything) for format in formats]
    for number in range(count):
        game, at = rng.choice(games), timezone.now() - timedelta(days=rng.random() * 90)
        yield Round(
            format=str(game.format),
            gravity=game.format.gravity,
            kind="room",
            white_name=f"Player {number % 997}",
            black_name=f"Player {number % 991}",
            moves=game.moves,
            move_times=list(range(0, 3000 * game.ply, 3000)),
            result=str(game.result),
            ending="line" if game.winning_line else "full_board",
            started_at=at,
            changed_at=at,
        )


def _logged_in(user: User) -> str:
    return _cookie(
        {
            SESSION_KEY: str(user.pk),
            BACKEND_SESSION_KEY: settings.AUTHENTICATION_BACKENDS[0],
            HASH_SESSION_KEY: user.get_session_auth_hash(),
        }
    )


def _cookie(data: dict[str, Any]) -> str:
    session = SessionStore()
    session.update(data)
    session.create()
    return f"{settings.SESSION_COOKIE_NAME}={session.session_key}"
