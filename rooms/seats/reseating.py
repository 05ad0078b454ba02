"""Keeping a seat: going on in another browser, and getting a lost seat back."""

import secrets

from django.db.models import Q
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import gettext as _

from accounts import circles
from accounts.models import Player
from common.refusals import Forbidden, NotFound, Refusal, TooMany
from common.stand_ins import shown_name
from games.models import Round
from games.play import rounds
from games.play.revisions import revise
from rooms.models import Room, Seat, other_seat
from rooms.table import presence
from rooms.table.changes import changing, require_host

_MOST_REQUESTS = 5


def private_key(room: Room, seat: Seat) -> str | None:
    """What a guest's link holds. An account needs none: it signs in."""
    if not _is_a_guests(room, seat):
        return None
    text = f"{room.code} {room.opened_at.timestamp():.0f} {seat} {room.seat_links_issue}"
    return salted_hmac("rooms.seat", text, algorithm="sha256").hexdigest()[:24]


def opens(room: Room, seat: Seat, key: str) -> bool:
    right = private_key(room, seat)
    return bool(right and constant_time_compare(right, key.lower()))


def seat_for_key(room: Room, key: str) -> Seat:
    for seat in Seat:
        if opens(room, seat, key):
            return seat
    raise NotFound(
        _("This link does not open a seat any more. Ask your opponent for the room's code.")
    )


def take_with_key(*, code: str, key: str, player: Player) -> None:
    with changing(code) as room:
        seat = seat_for_key(room, key)
        if room.seat_of(player.pk) is not seat:
            _reseat(room, seat, player)


def may_be_asked_for(room: Room) -> bool:
    return room.has_host and room.is_open and _is_a_guests(room, Seat.SECOND)


def ask_for_seat(*, code: str, player: Player) -> None:
    """The asker is shown a number, by which the host can tell them from any other asker."""
    with changing(code) as room:
        if room.seat_of(player.pk) or request_number(room, player.pk):
            return
        if not may_be_asked_for(room):
            raise Forbidden(
                _("There is no guest's seat to hand back here. If it is yours, sign in.")
            )
        if len(room.seat_requests) >= _MOST_REQUESTS:
            raise TooMany(_("Several people are already asking for this seat. Wait for the host."))
        free = {str(number) for number in range(100, 1000)} - set(room.seat_requests)
        room.seat_requests[secrets.choice(list(free))] = player.pk


def request_number(room: Room, player_id: int | None) -> str | None:
    return next((key for key, asker in room.seat_requests.items() if asker == player_id), None)


def answer_request(*, code: str, player_id: int | None, number: str, accept: bool) -> None:
    """A request that can never be granted is removed, and the host is told why."""
    with changing(code) as room:
        require_host(room, player_id)
        if number not in room.seat_requests:
            raise Refusal(_("Nobody is asking with that number any more."))
        asker = Player.objects.filter(pk=room.seat_requests.pop(number)).first()
        if not accept:
            return
        name = {"name": shown_name(room.name_in(Seat.SECOND))}
        if asker is None:
            reason = _("Whoever asked has since signed in or left. They can ask again.")
        elif not may_be_asked_for(room):
            reason = _("%(name)s has an account now, and gets the seat by signing in.") % name
        elif presence.of_room(room).is_here(Seat.SECOND):
            raise Refusal(_("%(name)s is still connected, so the seat is not lost.") % name)
        else:
            room.seat_links_issue += 1
            _reseat(room, Seat.SECOND, asker)
            return
    raise Refusal(reason)


def hand_over(*, code: str, leaver_id: int, newcomer: Player) -> None:
    """For whoever seated the players, and vouches that these two are the same person."""
    with changing(code) as room:
        if seat := room.seat_of(leaver_id):
            _reseat(room, seat, newcomer)


def rename(*, code: str, player_id: int, name: str) -> None:
    """In the room and its current round. Earlier records keep the name that they had."""
    with changing(code) as room:
        if seat := room.seat_of(player_id):
            room.fill(seat, room.player_in(seat), name)
            current = Round.objects.filter(pk=room.round_id or "")
            revise(current, lambda round: round.seat(room.side_in(seat), player_id, name))


def _is_a_guests(room: Room, seat: Seat) -> bool:
    player = room.player_in(seat)
    return bool(player and player.is_guest and not room.is_managed)


def _reseat(room: Room, seat: Seat, newcomer: Player) -> None:
    leaver_id, name = room.player_id_in(seat), room.name_in(seat)
    theirs = Round.objects.filter(Q(white=leaver_id) | Q(black=leaver_id), room_code=room.code)
    if room.seat_of(newcomer.pk) or theirs.played_by(newcomer).exists():
        raise Forbidden(_("One player cannot have both seats of a room."))
    circles.require_may_meet(newcomer, room.player_in(other_seat(seat)))
    if newcomer.is_guest:
        Player.objects.filter(pk=newcomer.pk, guest_name="").update(guest_name=name)
    elif not room.is_managed:
        name = newcomer.name
    room.fill(seat, newcomer, name)
    room.seat_requests = {}
    revise(theirs, lambda round: round.seat(rounds.side_of(round, leaver_id), newcomer.pk, name))
