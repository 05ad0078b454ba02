"""Moving an event on: seating whoever should play next, or ending it.

What to do is worked out from the database under the event's lock, so two callers at once, or
one called twice, pair nobody twice.
"""

import math
from collections.abc import Sequence
from datetime import timedelta
from itertools import combinations
from random import Random

from django.conf import settings
from django.db.models import Max
from django.utils import timezone

from common import uptime
from engine.opponent.strengths import Strength
from engine.rules.position import Result
from events.models import Entrant, Event, Pairing, System
from events.running import cut_off
from events.running.changes import announce, locked
from events.systems import arena, round_robin, swiss
from events.systems.history import NOBODY, History, Pair
from rooms.seats.seating import seat_two

_chance = Random()


def advance(*, code: str) -> None:
    with locked(code) as event:
        if event.status == Event.Status.RUNNING and move_on(event):
            event.save()
            announce(code)


def move_on(event: Event) -> bool:
    """For an event that is locked and running. Returns whether anything changed."""
    return _next_in_arena(event) if event.system == System.ARENA else _next_heat(event)


def fewest(event: Event) -> int:
    """The fewest entrants with whom anything can be played."""
    return 1 if event.computer else 2


def finish(event: Event, ending: Event.Ending) -> None:
    event.status, event.ending = Event.Status.OVER, ending
    event.paused_at = event.stalled_seconds = None


def _next_in_arena(event: Event) -> bool:
    now, in_play = timezone.now(), list(event.pairings.in_play().values_list("white", "black"))
    ready, resting = _entrants(event)
    is_time_up = event.pairs_until is not None and now >= event.pairs_until
    if is_time_up and _may_get_time_back(event):
        return False
    if is_time_up or not (ready or resting):  # one is enough, as others may return or join
        if not in_play:
            finish(event, Event.Ending.TIME_UP if is_time_up else Event.Ending.TOO_FEW)
        return not in_play

    busy = {one or NOBODY for two in in_play for one in two}
    waits = _waits(event, [one for one in ready if one not in busy])
    if event.computer and len(ready) % 2 and NOBODY not in busy:
        waits[NOBODY] = 0
    if len(waits) < 2:
        return False
    patience = settings.SECONDS["arena_patience"] if len(ready) > 2 else 0
    pairs = arena.pair(waits, event.history(), patience=patience, rng=_chance)
    _seat(event, pairs)
    return bool(pairs)


def _may_get_time_back(event: Event) -> bool:
    """As with a flag, the time is not up until the site is known to have served that long."""
    served_until = uptime.served_until()
    return bool(served_until and event.pairs_until and served_until < event.pairs_until)


def _waits(event: Event, free: Sequence[int]) -> dict[int, float]:
    """How long each has been waiting, for those whose break is over."""
    now, rest = timezone.now(), timedelta(seconds=settings.SECONDS["event_break"])
    since = dict.fromkeys(free, event.started_at or now)
    for side in ("white", "black"):
        theirs = event.pairings.filter(**{f"{side}__in": free}, decided_at__isnull=False)
        for one, decided_at in theirs.order_by().values_list(side).annotate(Max("decided_at")):
            since[one] = max(since[one], decided_at + rest)
    return {one: (now - at).total_seconds() for one, at in since.items() if at <= now}


def _next_heat(event: Event) -> bool:
    if event.pairings.in_play().exists():
        return False
    if event.system == System.SWISS and event.heat >= event.heats:
        finish(event, Event.Ending.HEATS_PLAYED)
        return True
    rest = timedelta(seconds=settings.SECONDS["event_break"])
    if event.pairings.filter(decided_at__gt=timezone.now() - rest).exists():
        return False

    (ready, resting), history = _entrants(event), event.history()
    plan = _swiss_heat if event.system == System.SWISS else _round_robin_heat
    pairs = plan(event, ready, history)
    if not any(_is_played(event, two, history) for two in pairs):
        return _stall_or_finish(event, ready, resting, history)
    event.heat, event.stalled_seconds = event.heat + 1, None
    _seat(event, [two for two in pairs if _is_played(event, two, history)])
    for two in pairs:
        if not _is_played(event, two, history):
            _give_bye(event, max(two), number=len(pairs))
    if event.system == System.ROUND_ROBIN:
        event.heats = event.heat + round_robin.heats_needed(ready, event.history())
    return True


def _swiss_heat(event: Event, ready: list[int], history: History) -> list[Pair]:
    return swiss.pair(ready, history, heats_left=event.heats - event.heat, rng=_chance)


def _round_robin_heat(event: Event, ready: list[int], history: History) -> list[Pair]:
    roster = sorted({*ready, *history.points})
    pairs = round_robin.pair(ready, history, roster=roster)
    if event.computer and len(ready) % 2:
        paired = {one for two in pairs for one in two}
        spare = [one for one in ready if one not in paired and not history.byes(one)]
        pairs += [history.starter_first((one, NOBODY)) for one in spare[:1]]
    return pairs


def _is_played(event: Event, two: Pair, history: History) -> bool:
    """The computer takes the place of a bye, but like anyone else is met only once."""
    return NOBODY not in two or (bool(event.computer) and not history.byes(max(two)))


def _stall_or_finish(event: Event, ready: list[int], resting: list[int], history: History) -> bool:
    """No heat can be paired. Wait a while if those who sit out could change that."""
    remaining = [*ready, *resting]
    if len(remaining) < 2:
        finish(event, Event.Ending.TOO_FEW)
    elif all(history.have_met(*two) for two in combinations(remaining, 2)):
        finish(event, Event.Ending.ALL_MET)
    elif not resting:
        finish(event, Event.Ending.NO_PAIRING)
    elif event.stalled_seconds is None:
        event.stalled_seconds = 0
    elif event.stalled_seconds >= settings.SECONDS["event_idle"]:
        finish(event, Event.Ending.NOBODY_RETURNED)
    else:
        return False
    return True


def _entrants(event: Event) -> tuple[list[int], list[int]]:
    """Those who are ready to be paired, and those who sit out."""
    states = event.entrants.exclude(player=None).values_list("pk", "state")
    return (
        [one for one, state in states if state == Entrant.State.PLAYING],
        [one for one, state in states if state == Entrant.State.SITTING_OUT],
    )


def _seat(event: Event, pairs: Sequence[Pair]) -> None:
    entrants = event.entrants.select_related("player__user").in_bulk(
        [one for two in pairs for one in two]
    )
    first = event.pairings.filter(heat=event.heat).count() + 1
    terms, home, pairings = event.terms, event.get_absolute_url(), []
    for number, two in enumerate(pairs, first):
        white, black = (entrants.get(one) for one in two)
        seats = [(one and one.player) or Strength(event.computer) for one in (white, black)]
        room = seat_two(
            white=seats[0],
            black=seats[1],
            terms=terms,
            names=(white.name if white else "", black.name if black else ""),
            allows_rematch=False,
            came_from=home,
            circle=event.circle,
            first_move_seconds=math.ceil(settings.SECONDS["no_show"]),
        )
        if room.round_id and room.host_id and room.guest_id:
            cut_off.hold_if_both_are(room.round_id, [room.host_id, room.guest_id])
        pairings.append(
            Pairing(
                event=event, heat=event.heat, number=number, white=white, black=black, room=room
            )
        )
    Pairing.objects.bulk_create(pairings)


def _give_bye(event: Event, entrant: int, number: int) -> None:
    event.pairings.create(
        heat=event.heat,
        number=number,
        white_id=entrant,
        result=Result.WHITE,
        decision=Pairing.Decision.BYE,
        decided_at=timezone.now(),
    )
