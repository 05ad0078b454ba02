"""Wins by force: sequences of threats, which may end in open threes that cannot all be stopped."""

from numba import types

from engine.compiled.jit import Record, inline, kernel
from engine.patterns.board import (
    EVERY_CELL,
    lift,
    list_cells,
    needed_block,
    of_side,
    place,
    prospects,
    traits_of,
    traits_within,
)
from engine.patterns.views import BUILDS, THREATS, TWO_OPEN_THREES, TWO_THREATS, WINS
from engine.patterns.workspace import MAX_CELLS, WORK
from engine.search.constants import ANYWHERE, NO_CELL, NOT_FOUND, TOO_MANY

_INT = types.int64


@inline
def plain_win(work: Record, mine: int, theirs: int) -> int:
    """The ply on which the mover wins by a shape that needs no search, or NOT_FOUND."""
    if mine & WINS:
        return int(work.ply + 1)
    if work.is_free and not theirs & WINS:
        if mine & TWO_THREATS:
            return int(work.ply + 3)
        if mine & TWO_OPEN_THREES and not theirs & THREATS:
            return int(work.ply + 5)
    return NOT_FOUND


@inline
def _may_force(work: Record, cell: int, side: int, last: int) -> bool:
    traits = traits_of(work, cell, side)
    if work.is_free:
        # A threat is answered at once, so it must leave something behind, and build on the last.
        is_linked = last == NO_CELL or work.shares_a_line[MAX_CELLS + cell - last]
        return bool(traits & BUILDS and is_linked)
    opens = 0
    for direction in range(4):
        above = min(max(cell - work.steps[direction], 0), MAX_CELLS - 1)
        opens |= traits_of(work, above, side) * (work.support[above] != 0)
    return bool(traits & THREATS or opens & WINS)


@kernel(_INT(WORK, _INT, _INT, _INT))
def _forcing(work: Record, phase: int, attacker: int, last: int) -> int:
    """The ply on which the attacker wins, whatever directions come, or NOT_FOUND."""
    if work.branch_count[phase]:
        latest = NOT_FOUND
        for index in range(work.branch_count[phase]):
            end = _forcing(work, work.branches[phase, index], attacker, last)
            if end == NOT_FOUND:
                return NOT_FOUND
            latest = max(latest, end)
        return latest

    side, after = work.ply & 1, work.after[phase]
    mine, theirs = prospects(work, phase)
    end = plain_win(work, mine, theirs)
    if end:
        return end if side == attacker else NOT_FOUND
    if theirs & WINS:
        block = needed_block(work, phase)
        if block == TOO_MANY:
            return NOT_FOUND if side == attacker else int(work.ply + 2)
        if side == attacker and work.is_free and not traits_of(work, block, side) & THREATS:
            return NOT_FOUND
        place(work, block)
        end = _forcing(work, after, attacker, block if side == attacker else last)
        lift(work)
        return end
    if side != attacker:
        return NOT_FOUND

    wanted = of_side(THREATS, side)
    if not work.is_free and traits_within(work, ANYWHERE) & of_side(WINS, side):
        wanted = EVERY_CELL  # a move may bring the waiting threat within reach
    elif not mine & THREATS:
        return NOT_FOUND
    for index in range(list_cells(work, wanted, work.reach[phase])):
        cell = work.listed[work.ply, index] + 0
        if work.forcing_left > 0 and _may_force(work, cell, side, last):
            work.forcing_left -= 1
            work.nodes += 1
            place(work, cell)
            end = _forcing(work, after, attacker, cell)
            lift(work)
            if end:
                return end
    return NOT_FOUND


@inline
def forcing_win(work: Record, phase: int, mine: int) -> int:
    """The ply on which the mover wins by threats alone, or NOT_FOUND."""
    if work.is_free and not mine & THREATS:
        return NOT_FOUND
    work.forcing_left = int(work.forcing_moves)
    return _forcing(work, phase, work.ply & 1, int(NO_CELL))
