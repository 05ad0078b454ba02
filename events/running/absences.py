"""Ending boards that a player has walked away from, so that the rest need not wait.

Time away is added up in small steps, and only as far as the site is known to have been serving.
An outage therefore adds one step at most, however long it lasts, and a held round adds none.
"""

from contextlib import suppress
from operator import attrgetter

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from common import uptime
from common.refusals import Stale
from engine.rules.position import Result, Side
from events.models import Pairing
from events.running import results
from events.running.changes import locked
from games.models import Ending, Round
from games.play import rounds
from rooms.models import Seat
from rooms.table import presence

_LONGEST_STEP = 5
_ATTENDANCE = ("white_away", "black_away", "white_came", "black_came")
_attendance = attrgetter(*_ATTENDANCE)


def watch(*, code: str) -> None:
    for pairing in _count_time_away(code):
        if gone := _gone(pairing):
            with suppress(Stale):  # someone has just moved
                _end_if_stuck(pairing, gone)


def _count_time_away(code: str) -> list[Pairing]:
    with locked(code) as event:
        served_until = uptime.served_until()
        if served_until is None or served_until <= event.watched_until:
            return []
        step = min((served_until - event.watched_until).total_seconds(), _LONGEST_STEP)
        event.watched_until = served_until
        if event.stalled_seconds is not None:
            event.stalled_seconds += step
        event.save(update_fields=["watched_until", "stalled_seconds"])

        in_play = {each.room_id or "": each for each in event.pairings.in_play()}
        held = Round.objects.filter(room_code__in=in_play, held_until__gt=timezone.now())
        for room in held.values_list("room_code", flat=True):
            in_play.pop(room, None)
        changed = []
        for room, who in presence.of_rooms(in_play).items():
            pairing, before = in_play[room], _attendance(in_play[room])
            pairing.white_away = 0 if who.is_here(Seat.FIRST) else pairing.white_away + step
            pairing.black_away = 0 if who.is_here(Seat.SECOND) else pairing.black_away + step
            pairing.white_came |= who.is_here(Seat.FIRST)
            pairing.black_came |= who.is_here(Seat.SECOND)
            if before != _attendance(pairing):
                changed.append(pairing)
        Pairing.objects.bulk_update(changed, _ATTENDANCE)
        return changed


def _gone(pairing: Pairing) -> list[Side]:
    away = {Side.WHITE: pairing.white_away, Side.BLACK: pairing.black_away}
    return [side for side in Side if away[side] >= settings.SECONDS["event_absence"]]


@transaction.atomic
def _end_if_stuck(pairing: Pairing, gone: list[Side]) -> None:
    round = pairing.room.round if pairing.room else None
    if not round or round.is_over or results.first_side(round, round.turn) not in gone:
        return
    if not pairing.white_away or not pairing.black_away:
        rounds.end(round=round, result=Result(round.turn.other), ending=Ending.CLAIM)
    elif len(gone) == 2:
        rounds.end(round=round, result=None, ending=Ending.ABANDONED)
        results.sit_out_absentees(pairing, gone)
