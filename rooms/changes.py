"""The steps that every change to a room shares."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils import timezone

from common.refusals import Forbidden
from common.sockets.broadcast import broadcast
from engine.rules.formats import Format
from engine.rules.position import Position
from games.models import Kind
from games.play import rounds
from rooms import snapshots
from rooms.lookup import require_open
from rooms.models import Room, Seat, other_seat


@contextmanager
def changing(code: str, *, keeps_seats: bool = False) -> Iterator[Room]:
    """An open room, locked. It is saved and announced unless the block raises.

    With `keeps_seats`, the announcement carries the new state, so that no socket need read it.
    """
    with transaction.atomic():
        room = Room.objects.select_for_update().get(pk=code)
        require_open(room)
        yield room
        room.version += 1
        room.changed_at = timezone.now()
        room.save()
        broadcast(room.group, "room.changed", snapshots.for_everyone(room) if keeps_seats else None)


def require_seat(room: Room, player_id: int | None) -> Seat:
    if seat := room.seat_of(player_id):
        return seat
    raise Forbidden("You are watching this room, so you cannot play in it.")


def begin_round(room: Room, white: Seat, earlier_score: dict[str, int]) -> None:
    room.white_seat, room.offer = white, ""
    seats = {
        Seat.HOST: (room.host_id, room.host_name),
        Seat.GUEST: (room.guest_id, room.guest_name),
    }
    (white_id, white_name), (black_id, black_name) = seats[white], seats[other_seat(white)]
    room.round = rounds.create(
        start=Position(Format.parse(room.format)),
        kind=Kind.ROOM,
        room_code=room.code,
        white_id=white_id,
        black_id=black_id,
        white_name=white_name,
        black_name=black_name,
        earlier_score=earlier_score,
    )
