"""Threat-sequence search: wins in which every move forces the reply."""

from numba import types

from engine.compiled.jit import Record, inline, kernel
from engine.lines.board import (
    can_land,
    can_make_a_threat,
    has_threat,
    lift,
    needed_block,
    place,
    threats_made,
    winning_cell,
)
from engine.lines.workspace import WORK
from engine.search.constants import NO_CELL, NOT_FOUND, TOO_MANY


@inline
def _supports_a_threat(work: Record, cell: int, side: int) -> bool:
    if work.is_fixed:
        return work.is_threat[side, cell - work.fall] != 0
    found = 0
    for direction in range(4):
        found |= work.is_threat[side, cell - work.steps[direction]]
    return found != 0


@kernel(types.int64(WORK, types.int64, types.int64, types.int64))
def _forcing(work: Record, phase: int, attacker: int, depth: int) -> int:
    """The ply on which the attacker wins, whatever directions come, or NOT_FOUND."""
    if work.branch_count[phase]:
        latest = NOT_FOUND
        for index in range(work.branch_count[phase]):
            end = _forcing(work, work.branches[phase, index], attacker, depth)
            if end == NOT_FOUND:
                return NOT_FOUND
            latest = max(latest, end)
        return latest

    side, reach = work.ply & 1, work.reach[phase]
    if winning_cell(work, side, reach):
        return work.ply + 1 if side == attacker else NOT_FOUND
    block = needed_block(work, phase)
    if side != attacker:
        if block == NO_CELL:
            return NOT_FOUND
        if block == TOO_MANY:
            return work.ply + 2
        place(work, block)
        end = _forcing(work, work.after[phase], attacker, depth)
        lift(work)
        return end

    if depth == 0 or block == TOO_MANY:
        return NOT_FOUND
    waiting = has_threat(work, side)
    if not (waiting or can_make_a_threat(work, side)):
        return NOT_FOUND
    # The last move must leave two threats, unless gravity can put one out of the defender's reach.
    needed = 2 if depth == 1 and not waiting and not work.is_sliding else 1
    for index in range(1 if block else work.spot_count):
        cell = block if block else work.spots[index] + 0
        forces = threats_made(work, cell, side) >= needed
        if not (forces or waiting) or not can_land(work, cell, reach):
            continue
        if not (forces or block or _supports_a_threat(work, cell, side)):
            continue
        if work.forcing_left <= 0:
            break
        work.forcing_left -= 1
        work.nodes += 1
        place(work, cell)
        end = _forcing(work, work.after[phase], attacker, depth - 1)
        lift(work)
        if end:
            return end
    return NOT_FOUND


@inline
def forcing_win(work: Record, phase: int, depth: int, effort: int) -> int:
    """The ply on which the mover wins by at most `depth` threats, trying up to `effort` moves."""
    work.forcing_left = effort
    end = _forcing(work, phase, work.ply & 1, min(depth, 1))
    if end == NOT_FOUND and depth > 1:
        end = _forcing(work, phase, work.ply & 1, depth)
    return end
