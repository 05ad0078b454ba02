"""How two players come to share a room, and how the room ends."""

import secrets
from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import IntegrityError, transaction
from django.utils import timezone

from accounts.models import Player
from common.refusals import Forbidden, Refusal, Stale, TooMany
from engine.opponent.strengths import Strength
from engine.rules.formats import Format
from engine.rules.position import Result
from games.models import Ending, Round
from games.play import matches, rounds
from games.play.allowances import NEW_ROUNDS
from games.play.clocks import Clock
from games.play.local import COMPUTER_NAME
from games.play.terms import Terms
from rooms.live import presence
from rooms.models import Presence, Room, Seat
from rooms.seats import codes
from rooms.seats.lookup import Gone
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
    first_move_seconds: int | None = None,
) -> Room:
    """A room with no host, and its first round. A strength seats the computer.

    A caller that gives the `names` also takes charge of renaming and reseating the players.
    """
    sitters = {Seat.FIRST: white, Seat.SECOND: black}
    people = [each for each in sitters.values() if isinstance(each, Player)]
    if white == black or not people:
        raise Refusal("A room needs two different players.")
    if terms.is_rated and sum(bool(each.user_id) for each in people) < 2:
        raise Forbidden("Only two accounts can play a rated round.")
    room = _new_room(
        terms,
        starter=Room.Starter.HOST,
        has_host=False,
        is_managed=names is not None,
        allows_rematch=allows_rematch,
        came_from=came_from,
        first_move_seconds=first_move_seconds or 0,
    )
    for (seat, sitter), name in zip(sitters.items(), names or ("", ""), strict=True):
        if isinstance(sitter, Player):
            room.fill(seat, sitter, name or sitter.name)
        else:
            room.fill(seat, None, name or COMPUTER_NAME)
            room.computer_seat, room.strength = seat, sitter
    begin_round(room, Seat.FIRST, {})
    room.save()
    return room


@transaction.atomic
def open_room(
    *, host: Player, format: Format, starter: str, clock: Clock | None = None, match: bool = False
) -> Room:
    """An invitation: whoever first joins with its code takes the second seat."""
    if not (host.user and host.user.is_confirmed):
        raise Forbidden("Only an account with a confirmed email can open a room.")
    NEW_ROUNDS.spend(host.pk)
    Player.objects.select_for_update().get(pk=host.pk)  # so that two requests count in turn
    limit = settings.LIMITS["open_rooms"]
    if Room.objects.in_use().filter(host=host, has_host=True).count() >= limit:
        raise TooMany(f"You already have {limit:.0f} open rooms. Close one to open another.")
    return _new_room(Terms(format, clock, match), starter=starter, host=host, host_name=host.name)


def join(*, code: str, player: Player, name: str) -> None:
    with changing(code) as room:
        if room.seat_of(player.pk):
            return
        if room.name_in(Seat.SECOND):
            raise Full("This room is full: someone else has taken the seat. You can watch.")
        if player.is_guest:
            player.guest_name = name
            player.save(update_fields=["guest_name"])
        room.fill(Seat.SECOND, player, player.name)
        is_random = room.starter == Room.Starter.RANDOM
        begin_round(room, secrets.choice(list(Seat)) if is_random else Seat(room.starter), {})


def remove_guest(*, code: str, player_id: int | None) -> None:
    """Free the second seat."""
    with changing(code) as room:
        require_host(room, player_id)
        if room.round is None:
            raise Refusal("Nobody has joined yet.")
        # Locked, so that a first move either comes before this or finds no round.
        unplayed = Round.objects.select_for_update().get(pk=room.round.pk)
        has_begun = unplayed.version and (unplayed.moves or unplayed.ending != Ending.ABORTED)
        if has_begun or any(unplayed.earlier_score.values()):
            raise Refusal(
                "Play has begun, so your opponent cannot be removed. You can close the room."
            )
        unplayed.delete()
        room.fill(Seat.SECOND, None, "")
        room.round, room.white_seat, room.offers, room.seat_requests = None, "", [], {}
        room.seat_links_issue += 1


def close(*, code: str, player_id: int | None) -> None:
    with changing(code) as room:
        require_host(room, player_id)
        shut(room, Room.Status.CLOSED, quitter=player_id)


def call_off(*, code: str) -> None:
    """Close a room for whoever seated its players. An unfinished contest gets no result."""
    with suppress(Gone), changing(code) as room:
        shut(room, Room.Status.CLOSED)


def shut(room: Room, status: Room.Status, quitter: int | None = None) -> None:
    """Whoever ends a room in the middle of a round or a match resigns it."""
    room.status, room.offers, room.seat_requests = status, [], {}
    round = Round.objects.select_for_update().filter(pk=room.round_id or "").first()
    if round is None:
        return
    loser = rounds.side_of(round, quitter) if quitter else None
    if not round.is_over:
        if loser and (round.moves or round.leg == 2):
            rounds.resign(round=round, side=loser)
        else:
            rounds.end(round=round, result=None, ending=Ending.ABANDONED)
    if round.awaits_second_leg:
        matches.cut_short(round, Result(loser.other) if loser else None)


def expire_idle_rooms() -> None:
    """A room with a player in it is never idle, nor is one with a clock running."""
    Presence.objects.filter(seen_at__lt=Presence.fresh_since()).delete()
    cutoff = timezone.now() - timedelta(seconds=settings.SECONDS["idle_room"])
    idle = Room.objects.still_open().live().filter(changed_at__lt=cutoff)
    idle = idle.exclude(round__changed_at__gte=cutoff).exclude(round__deadline__isnull=False)
    found = dict(idle.values_list("pk", "computer_seat"))
    for code, who in presence.of_rooms(list(found)).items():
        if any(who.is_here(seat) for seat in Seat if seat != found[code]):
            continue
        with suppress(Gone), changing(code) as room:
            if idle.filter(pk=code).exists():  # still, now that it is locked
                shut(room, Room.Status.EXPIRED)


def _new_room(terms: Terms, **fields: Any) -> Room:
    while True:
        with suppress(IntegrityError), transaction.atomic():  # the code was taken just now
            return Room.objects.create(
                code=codes.unused_code(),
                format=str(terms.format),
                clock=str(terms.clock or ""),
                is_match=terms.is_match,
                is_rated=terms.is_rated,
                **fields,
            )
