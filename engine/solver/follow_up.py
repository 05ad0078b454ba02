"""Scores proved without search, by a strategy that answers every move with its partner square.

Pair the empty squares of each column from the top down. A column with an odd
number has its playable square left over, and those squares pair with each
other. The responder then gets the upper square of every pair, whatever the
leader does. If the rest hold no four, the leader cannot win.

With an odd number of empty squares, the responder needs a threat on an early
row. Its column is paired from two squares below the threat, and the leader
must in the end play the square between.
"""

from engine.compiled.jit import Record, inline
from engine.compiled.vectors import Lanes, count_bits, where
from engine.solver.bitboards import column_of, line_starts, playable, upward_from

NOTHING_PROVED = -31


@inline
def _fours_along(work: Record, leader: Lanes, responder: Lanes, step: int) -> tuple[Lanes, Lanes]:
    # A four that lies right above one of the responder's comes too late.
    responder_fours = line_starts(responder, step)
    return line_starts(leader, step) & ~upward_from(work, responder_fours), responder_fours


@inline
def _paired_score(
    work: Record, leader: Lanes, responder: Lanes, empty: Lanes, upper: Lanes, endings: Lanes
) -> Lanes:
    """`upper` falls to the responder, who wins on reaching one of `endings`."""
    unreached = upward_from(work, endings)
    leader |= empty & ~upper & ~unreached
    responder |= upper
    falling, falling_win = _fours_along(work, leader, responder, work.height)
    across, across_win = _fours_along(work, leader, responder, work.height + 1)
    rising, rising_win = _fours_along(work, leader, responder, work.height + 2)
    win = where(falling_win | across_win | rising_win, 1, 0)
    score = where(unreached, (count_bits(unreached) + 1) >> 1, win)
    return where(falling | across | rising | line_starts(leader, 1), NOTHING_PROVED, score)


@inline
def follow_up_score(
    work: Record, leader: Lanes, responder: Lanes, empty: Lanes, threats: Lanes
) -> Lanes:
    """The least that the responder scores when an even number of squares are empty."""
    upper = empty & work.late_rows & ~playable(empty)
    return _paired_score(work, leader, responder, empty, upper, threats & upper)


@inline
def odd_threat_score(
    work: Record, leader: Lanes, responder: Lanes, empty: Lanes, threats: Lanes
) -> Lanes:
    """The least that the responder scores when an odd number of squares are empty."""
    waiting = empty & ~playable(empty)
    candidates = threats & waiting & ~work.late_rows
    threat = candidates & (0 - candidates)
    upper = waiting & (work.late_rows ^ column_of(work, threat))
    score = _paired_score(work, leader, responder, empty, upper, threats & upper)
    return where(threat, score, NOTHING_PROVED)
