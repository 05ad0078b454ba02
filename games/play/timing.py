"""The arithmetic of a round's clocks. Nothing here writes: each function gives the new fields.

While a clock runs, what it has left is the distance to the round's `deadline`. Until both sides
have moved no clock runs, and the deadline is for the first move.
"""

from datetime import datetime, timedelta
from typing import Any

from django.conf import settings

from engine.rules.position import Side
from games.models import Round

Fields = dict[str, Any]

_MILLISECOND = timedelta(milliseconds=1)


def lag() -> timedelta:
    """How long a move may spend on the network without costing its player."""
    return timedelta(seconds=settings.SECONDS["lag"])


def at_start(round: Round, now: datetime) -> Fields:
    clock, seconds = round.time_control, round.first_move_seconds
    if clock and not seconds:
        seconds = clock.start_ms // 1000 if clock.days else int(settings.SECONDS["first_move"])
    start = clock.start_ms if clock else 0
    fields: Fields = {"white_ms": start, "black_ms": start, "first_move_seconds": seconds}
    return fields | {"deadline": _deadline(round, round.turn, seconds * 1000, now)}


def after_change(round: Round, ply: int, now: datetime) -> Fields:
    """After a move or a takeback that leaves `ply` moves on the board."""
    if not (round.clock or round.first_move_seconds):
        return {}
    turn, clock = Side.to_move_after(ply), round.time_control
    if ply < 2 and not round.clock_has_started:
        return {"deadline": _deadline(round, turn, round.first_move_seconds * 1000, now)}
    if clock is None:
        return {"deadline": None, "clock_has_started": True}
    left = time_left(round, now, allowance=lag())
    if clock.days or (round.clock_has_started and ply > len(round.moves)):
        left[round.turn] = clock.after_move(left[round.turn])
    deadline = _deadline(round, turn, max(left[turn], 1), now)
    return _stopped_at(left) | {"deadline": deadline, "clock_has_started": True}


def at_end(round: Round, now: datetime) -> Fields:
    return _stopped_at(time_left(round, now)) | {"deadline": None}


def running_side(round: Round) -> Side | None:
    return round.turn if round.deadline and round.clock_has_started else None


def time_left(round: Round, now: datetime, allowance: timedelta = timedelta()) -> dict[Side, int]:
    """In milliseconds. The `allowance` is never more than the turn has taken."""
    left = {Side.WHITE: round.white_ms, Side.BLACK: round.black_ms}
    if round.deadline and running_side(round):
        charged_until = max(now - allowance, round.changed_at)
        left[round.turn] = max((round.deadline - charged_until) // _MILLISECOND, 0)
    return left


def after_outage(round: Round, began: datetime, now: datetime) -> Fields:
    """Give back the outage, and time to reconnect, to whoever it was charged to."""
    assert round.deadline
    lost = now - max(began, round.changed_at) + timedelta(seconds=settings.SECONDS["reconnect"])
    fields: Fields = {"deadline": round.deadline + lost}
    clock = round.time_control
    if clock and not clock.days and round.clock_has_started and round.changed_at > began:
        last_mover = f"{round.turn.other}_ms"  # they got through by way of another web process
        fields[last_mover] = getattr(round, last_mover) + (round.changed_at - began) // _MILLISECOND
    return fields


def _deadline(round: Round, turn: Side, allowed_ms: int, now: datetime) -> datetime | None:
    # The computer has none, because its delays are the site's.
    return now + allowed_ms * _MILLISECOND if allowed_ms and turn != round.computer_side else None


def _stopped_at(left: dict[Side, int]) -> Fields:
    return {f"{side}_ms": milliseconds for side, milliseconds in left.items()}
