"""The arithmetic of a round's clocks. Nothing here writes: each change gives a new state."""

from dataclasses import replace
from datetime import datetime, timedelta

from django.conf import settings

from engine.rules.position import Side
from games.models import Round
from games.values.clocks import ClockState

_MILLISECOND = timedelta(milliseconds=1)


def lag() -> timedelta:
    """How long a move may spend on the network without costing its player."""
    return timedelta(seconds=settings.SECONDS["lag"])


def running_side(round: Round) -> Side | None:
    return round.turn if round.deadline and round.clock_has_started else None


def until_deadline(round: Round, now: datetime) -> int:
    assert round.deadline
    return max((round.deadline - max(now, round.held_until or now)) // _MILLISECOND, 0)


def still_held(round: Round, now: datetime) -> int:
    return max(((round.held_until or now) - now) // _MILLISECOND, 0)


def time_left(round: Round, now: datetime) -> dict[Side, int]:
    left = {Side.WHITE: round.white_ms, Side.BLACK: round.black_ms}
    return left | ({round.turn: until_deadline(round, now)} if running_side(round) else {})


def at_start(round: Round, now: datetime) -> ClockState:
    clock, seconds = round.time_control, round.first_move_seconds
    if clock and not seconds:
        seconds = clock.start_ms // 1000 if clock.days else int(settings.SECONDS["first_move"])
    start = clock.start_ms if clock else 0
    clocks = ClockState(
        white_ms=start, black_ms=start, first_move_seconds=seconds, turn_starts_ms=[]
    )
    return _handed_to(round, round.turn, clocks, now)


def after_move(round: Round, now: datetime) -> ClockState:
    """`round` is as it was before the move."""
    clock, mover, clocks = round.time_control, round.turn, released(round.clocks, now)
    if not (clock or clocks.first_move_seconds):
        return clocks
    if clock and not clock.days:
        clocks = replace(clocks, turn_starts_ms=[*clocks.turn_starts_ms, clocks.stored_ms(mover)])
        if clocks.clock_has_started:
            left = time_left(round, max(now - lag(), round.changed_at))[mover]
            clocks = clocks.with_ms(mover, left + clock.increment * 1000)
    if round.own_moves:
        clocks = replace(clocks, clock_has_started=True)
    return _handed_to(round, mover.other, clocks, now)


def after_takeback(round: Round, plies: int, now: datetime) -> ClockState:
    """Both clocks as they stood when the turn that is played again began."""
    clock, turn, clocks = round.time_control, round.turn, released(round.clocks, now)
    starts = list(clocks.turn_starts_ms)
    for _ in range(plies):
        turn = turn.other
        if clock and not clock.days:
            # A round that an older release began has no record of its early turns.
            without_increment = clocks.stored_ms(turn) - clock.increment * 1000
            clocks = clocks.with_ms(turn, starts.pop() if starts else without_increment)
    return _handed_to(round, turn, replace(clocks, turn_starts_ms=starts), now)


def at_end(round: Round, now: datetime) -> ClockState:
    clocks = released(round.clocks, now).with_ms(round.turn, time_left(round, now)[round.turn])
    return replace(clocks, deadline=None, turn_starts_ms=[])


def held(round: Round, since: datetime) -> ClockState:
    clocks, clock = round.clocks, round.time_control
    since, allowed = max(since, round.changed_at), int(settings.SECONDS["hold"] * 1000)
    is_too_late = clocks.deadline and clocks.deadline + lag() < since
    if (clock and clock.days) or is_too_late or clocks.held_ms >= allowed:
        return clocks
    since, span = max(since, clocks.held_until or since), (allowed - clocks.held_ms) * _MILLISECOND
    deadline = clocks.deadline and clocks.deadline + span
    return replace(clocks, deadline=deadline, held_until=since + span, held_ms=allowed)


def released(clocks: ClockState, at: datetime) -> ClockState:
    if not clocks.held_until or clocks.held_until <= at:
        return clocks
    unused = clocks.held_until - at
    return replace(
        clocks,
        deadline=clocks.deadline and clocks.deadline - unused,
        held_until=at,
        held_ms=max(clocks.held_ms - unused // _MILLISECOND, 0),
    )


def after_outage(round: Round, began: datetime, now: datetime) -> ClockState:
    """Give back the outage, and time to reconnect, to whoever it was charged to."""
    clocks, clock = round.clocks, round.time_control
    assert clocks.deadline
    lost, grace = (
        now - max(began, round.changed_at),
        timedelta(seconds=settings.SECONDS["reconnect"]),
    )
    clocks = replace(clocks, deadline=clocks.deadline + lost + grace)
    if clocks.held_until and clocks.held_until > began:
        clocks = replace(clocks, held_until=clocks.held_until + lost)
    if clock and not clock.days and clocks.clock_has_started and round.changed_at > began:
        last_mover = round.turn.other  # they got through by way of another web process
        charged = (round.changed_at - began) // _MILLISECOND
        clocks = clocks.with_ms(last_mover, clocks.stored_ms(last_mover) + charged)
    return clocks


def _handed_to(round: Round, turn: Side, clocks: ClockState, now: datetime) -> ClockState:
    allowed = clocks.first_move_seconds * 1000
    if clocks.clock_has_started:
        allowed = max(clocks.stored_ms(turn), 1) if round.clock else 0
    has_deadline = allowed and turn != round.computer_side  # its delays are the site's
    return replace(clocks, deadline=now + allowed * _MILLISECOND if has_deadline else None)
