"""How two players come to share a room, and how the room ends."""

import secrets
from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import IntegrityError, transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts import circles
from accounts.models import Player
from common.refusals import Forbidden, Refusal, Stale, TooMany
from common.stand_ins import StandIn
from engine.opponent.strengths import Strength
from engine.rules.match import swapped
from engine.rules.position import Result, Side
from games.models import Ending, Round
from games.play import matches, rounds
from games.play.allowances import NEW_ROUNDS
from games.values.terms import Terms
from rooms import codes
from rooms.finding.lookup import Gone
from rooms.models import Presence, Room, Seat, TurnMail, other_seat
from rooms.table import offers, presence
from rooms.table.changes import begin_round, changing, require_host


class Full(Stale):
    code = "full"


@transaction.atomic
def seat_two(
    *,
    white: Player | Strength,
    black: Player | Strength,
    terms: Terms,
    names: tuple[str, str] | None = None,
    allows_rematch: bool = True,
    came_from: str = "",
    circle: str = "",
    first_move_seconds: int | None = None,
) -> Room:
    """A room with no host, and its first round. A strength seats the computer.

    A caller that gives the `names` also takes charge of renaming and reseating the players.
    """
    sitters = {Seat.FIRST: white, Seat.SECOND: black}
    people = [each for each in sitters.values() if isinstance(each, Player)]
    if white == black or not people:
        raise Refusal(_("A room needs two different players."))
    if terms.is_rated and sum(bool(each.user_id) for each in people) < 2:
        raise Forbidden(_("Only two accounts can play a rated round."))
    room = _new_room(
        terms,
        starter=Room.Starter.HOST,
        has_host=False,
        is_managed=names is not None,
        allows_rematch=allows_rematch,
        came_from=came_from,
        circle=circle,
        first_move_seconds=first_move_seconds or 0,
    )
    for (seat, sitter), name in zip(sitters.items(), names or ("", ""), strict=True):
        if isinstance(sitter, Player):
            room.fill(seat, sitter, name or sitter.name)
        else:
            room.fill(seat, None, name or StandIn.COMPUTER)
            room.computer_seat, room.strength = seat, sitter
    begin_round(room, Seat.FIRST)
    room.save()
    return room


@transaction.atomic
def open_room(*, host: Player, terms: Terms, starter: str = Room.Starter.HOST) -> Room:
    """An invitation: whoever first joins with its code takes the second seat."""
    if not (host.user and host.user.is_confirmed):
        raise Forbidden(_("Only an account with a confirmed email can open a room."))
    NEW_ROUNDS.spend(host.pk)
    Player.objects.select_for_update().get(pk=host.pk)  # so that two requests count in turn
    limit = settings.LIMITS["open_rooms"]
    if Room.objects.in_use().filter(host=host, has_host=True).count() >= limit:
        raise TooMany(
            ngettext(
                "You already have %(count)d open room. Close one to open another.",
                "You already have %(count)d open rooms. Close one to open another.",
                int(limit),
            )
            % {"count": limit}
        )
    return _new_room(terms, starter=starter, host=host, host_name=host.name)


def join(*, code: str, player: Player, name: str) -> None:
    with changing(code) as room:
        if room.seat_of(player.pk):
            return
        circles.require_may_meet(player, room.host)
        if room.name_in(Seat.SECOND):
            raise Full(_("This room is full: someone else has taken the seat. You can watch."))
        if player.is_guest:
            player.guest_name = name
            player.save(update_fields=["guest_name"])
        room.fill(Seat.SECOND, player, player.name)
        is_random = room.starter == Room.Starter.RANDOM
        first = secrets.choice(list(Seat)) if is_random else Seat(room.starter)
        begin_round(room, first if room.terms.start.turn is Side.WHITE else other_seat(first))


def remove_guest(*, code: str, player_id: int | None) -> None:
    """Free the second seat."""
    with changing(code) as room:
        require_host(room, player_id)
        if room.round is None:
            raise Refusal(_("Nobody has joined yet."))
        # Locked, so that a first move either comes before this or finds no round.
        unplayed = Round.objects.select_for_update().get(pk=room.round.pk)
        has_begun = unplayed.version and (unplayed.own_moves or unplayed.ending != Ending.ABORTED)
        if has_begun or any(unplayed.earlier_score.values()):
            raise Refusal(
                _("Play has begun, so your opponent cannot be removed. You can close the room.")
            )
        unplayed.delete()
        room.fill(Seat.SECOND, None, "")
        room.round, room.white_seat, room.seat_requests = None, "", {}
        offers.clear(room)
        room.seat_links_issue += 1


def close(*, code: str, player_id: int | None) -> None:
    with changing(code) as room:
        require_host(room, player_id)
        shut(room, Room.Status.CLOSED, quitter=player_id)


def call_off(*, code: str, result: Result | None = None, ending: Ending = Ending.ABANDONED) -> None:
    """Close a room for whoever seated its players. In `result`, the first seat is White."""
    with suppress(Gone), changing(code) as room:
        if result and room.white_seat == Seat.SECOND:
            result = swapped(result)
        _end_contest(_wind_up(room, Room.Status.CLOSED), result, ending)


def shut(room: Room, status: Room.Status, quitter: int | None = None) -> None:
    """Whoever ends a room in the middle of a round or a match resigns it."""
    round = _wind_up(room, status)
    if round and quitter and (round.own_moves or round.result or round.leg == 2):
        _end_contest(round, Result(rounds.side_of(round, quitter).other), Ending.RESIGNATION)
    else:
        _end_contest(round, None, Ending.ABANDONED)


def expire_idle_rooms() -> None:
    """A room with a player in it is never idle, nor is one with a clock running.

    At days a move, a room is idle only once its round has ended.
    """
    cutoff, long_ago = (
        timezone.now() - timedelta(seconds=settings.SECONDS[name])
        for name in ("idle_room", "finished_room")
    )
    Presence.objects.filter(seen_at__lt=min(cutoff, Presence.fresh_since())).delete()
    by_days = Q(clock__endswith="d")
    is_left = ~by_days & Q(changed_at__lt=cutoff) & ~Q(round__changed_at__gte=cutoff)
    is_finished = by_days & Q(changed_at__lt=long_ago, round__changed_at__lt=long_ago)
    idle = Room.objects.still_open().filter(is_left | is_finished, round__deadline=None)
    idle = idle.exclude(by_days & Q(round__ending="")).order_by()
    found = dict(idle.values_list("pk", "computer_seat"))
    for code, who in presence.of_rooms(list(found)).items():
        if any(who.is_here(seat) for seat in Seat if seat != found[code]):
            continue
        with suppress(Gone), changing(code) as room:
            if idle.filter(pk=code).exists():  # still, now that it is locked
                shut(room, Room.Status.EXPIRED)


def _wind_up(room: Room, status: Room.Status) -> Round | None:
    """Gives the room's round, locked."""
    room.status, room.seat_requests = status, {}
    offers.clear(room)
    TurnMail.objects.filter(round__room_code=room.code).delete()
    return Round.objects.select_for_update().filter(pk=room.round_id or "").first()


def _end_contest(round: Round | None, result: Result | None, ending: Ending) -> None:
    if round and not round.is_over:
        rounds.end(round=round, result=result, ending=ending)
    if round and round.awaits_second_leg:
        matches.cut_short(round, result)


def _new_room(terms: Terms, **fields: Any) -> Room:
    room = Room(**fields)
    room.terms = terms
    while True:
        room.code = codes.unused_code()
        with suppress(IntegrityError), transaction.atomic():  # the code was taken just now
            room.save(force_insert=True)
            return room
