"""The steps that every change to a room shares."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import transaction
from django.utils import timezone

from common import rows
from common.refusals import Forbidden
from common.sockets.broadcast import broadcast
from engine.rules.formats import Format
from engine.rules.position import Position
from games.models import Ending, Kind, Round
from games.play import matches, rounds
from rooms.models import Room, Seat, other_seat
from rooms.seats.lookup import require_open
from rooms.table import snapshots

_COLUMNS = [field.attname for field in Room._meta.concrete_fields if not field.primary_key]


@contextmanager
def changing(code: str, *, keeps_seats: bool = False) -> Iterator[Room]:
    """An open room, locked. It is saved and announced unless the block raises.

    With `keeps_seats`, the announcement carries the new state, so that no socket need read it.
    """
    with transaction.atomic():
        if (room := rows.get(Room, code, for_update=True)) is None:
            raise Room.DoesNotExist(code)
        require_open(room)
        room.round = rows.get(Round, room.round_id) if room.round_id else None
        yield room
        room.version += 1
        room.changed_at = timezone.now()
        rows.update(room, {name: getattr(room, name) for name in _COLUMNS})
        broadcast(room.group, "room.changed", snapshots.for_everyone(room) if keeps_seats else None)


def require_seat(room: Room, player_id: int | None) -> Seat:
    if seat := room.seat_of(player_id):
        return seat
    raise Forbidden("You are watching this room, so you cannot play in it.")


def require_host(room: Room, player_id: int | None) -> None:
    if require_seat(room, player_id) is not Seat.FIRST or not room.has_host:
        raise Forbidden("Only the host can do that." if room.has_host else "This room has no host.")


def begin_round(room: Room, white: Seat, earlier_score: dict[str, int], **series: Any) -> None:
    room.white_seat, room.offers = white, []
    fields = {"leg": int(room.is_match), **series}
    for seat in Seat:
        side = room.side_in(seat)
        fields |= {f"{side}_id": room.player_id_in(seat), f"{side}_name": room.name_in(seat)}
        if seat == room.computer_seat:
            fields |= {"computer_side": side, "strength": room.strength}
    room.round = rounds.create(
        start=Position(Format.parse(room.format)),
        kind=Kind.ROOM,
        room_code=room.code,
        earlier_score=earlier_score,
        clock=room.clock,
        first_move_seconds=room.first_move_seconds,
        is_rated=room.is_rated,
        allows_takebacks=not (room.is_rated or room.computer_seat),
        **fields,
    )


def begin_next_round(room: Room, round: Round) -> None:
    """The start changes hands, unless the round never really began."""
    swaps = round.ending != Ending.ABORTED
    white = other_seat(room.white_seat) if swaps else Seat(room.white_seat)
    begin_round(room, white, **matches.following(round, swaps_colours=swaps))
