"""The steps that every change to a room shares."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from common.refusals import Forbidden
from common.sockets.broadcast import broadcast
from games.models import Ending, Kind, Round
from games.play import rounds
from rooms.finding.lookup import require_open
from rooms.models import Room, Seat, other_seat
from rooms.table import offers, snapshots, turn_mail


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
    raise Forbidden(_("You are watching this room, so you cannot play in it."))


def require_host(room: Room, player_id: int | None) -> None:
    if require_seat(room, player_id) is not Seat.FIRST or not room.has_host:
        raise Forbidden(
            _("Only the host can do that.") if room.has_host else _("This room has no host.")
        )


def begin_round(room: Room, white: Seat, *, after: Round | None = None) -> Round:
    swaps_colours, room.white_seat = white != room.white_seat, white
    offers.clear(room)
    has_a_card = any(each and each.is_member for each in map(room.player_in, Seat))
    round = Round(
        kind=Kind.ROOM,
        room_code=room.code,
        first_move_seconds=room.first_move_seconds,
        allows_takebacks=not (room.is_rated or room.computer_seat),
        is_in_event=room.is_managed,
        is_in_circle=bool(room.circle) or has_a_card,
    )
    for seat in Seat:
        round.seat(room.side_in(seat), room.player_id_in(seat), room.name_in(seat))
        if seat == room.computer_seat:
            round.computer_side, round.strength = room.side_in(seat), room.strength
    room.round = rounds.begin(round, terms=room.terms, after=after, swaps_colours=swaps_colours)
    return room.round


def begin_next_round(room: Room, round: Round) -> None:
    """The start changes hands, unless the round never really began."""
    white = Seat(room.white_seat) if round.ending == Ending.ABORTED else other_seat(room.white_seat)
    turn_mail.tell_of_turn(begin_round(room, white, after=round))
