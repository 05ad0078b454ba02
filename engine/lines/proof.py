"""The exact solver for every format: null-window search on the scale of `engine.solver.scores`."""

from numba import types

from engine.compiled.jit import Record, inline, kernel
from engine.lines.board import (
    half,
    has_threat,
    lift,
    list_moves,
    needed_block,
    pick_move,
    place,
    threats_made,
    winning_cell,
)
from engine.lines.forcing import forcing_win
from engine.lines.workspace import PROOF_TABLE_SIZE, WORK
from engine.search.constants import CELL_BITS, TOO_MANY
from engine.search.inlined import count_node

# Pruning rules. Each has a switch so that tests can compare it alone with a plain solver.
TABLE = 1
POTENTIAL = 2
FORCING = 4
POINTLESS_MOVES = 8
ALL_SHORTCUTS = TABLE | POTENTIAL | FORCING | POINTLESS_MOVES

_INT = types.int64
_BIAS = 512


@inline
def _slot(work: Record, key: int) -> int:
    """Where the key is, or else the latest of its bucket's two entries."""
    first = key & (PROOF_TABLE_SIZE - 2)
    return first if work.proofs[first, 0] == key else first + 1


@inline
def _remember(work: Record, key: int, lower: int, upper: int, nodes: int) -> None:
    # | nodes | which search: 8 bits | upper: 10 bits | lower: 10 bits |
    first = key & (PROOF_TABLE_SIZE - 2)
    costly = work.proofs[first, 1]
    is_stale = costly >> 20 & 255 != work.salt & 255
    slot = first if is_stale or nodes >= costly >> 28 else _slot(work, key)
    work.proofs[slot, 0] = key
    bounds = (upper + _BIAS) << 10 | (lower + _BIAS)
    work.proofs[slot, 1] = nodes << 28 | (work.salt & 255) << 20 | bounds


@inline
def _cannot_win(work: Record, side: int) -> bool:
    potential = half(work.potential, side)
    if work.is_fixed or work.is_sliding:
        return potential == 0
    # Erdős and Selfridge: a free blocker can keep the potential below that of one finished line.
    return potential << (side == work.ply & 1) < 1 << work.target


@kernel(_INT(WORK, _INT, _INT))
def bound(work: Record, phase: int, goal: int) -> int:
    """A lower bound on the mover's score if it reaches `goal`, otherwise an upper bound.

    Random directions fall as well as they can for `work.lucky_side`.
    """
    side, left = work.ply & 1, work.area - work.ply
    if left == 0:
        return 0
    if work.branch_count[phase]:
        lucky = side == work.lucky_side
        result = -left if lucky else left
        for index in range(work.branch_count[phase]):
            score = bound(work, work.branches[phase, index], goal)
            if (score >= goal) == lucky:
                return score
            result = max(result, score) if lucky else min(result, score)
        return result

    count_node(work)
    if winning_cell(work, side, work.reach[phase]):
        return (left + 1) // 2
    block, after = needed_block(work, phase), work.after[phase]
    if block == TOO_MANY:
        return -(left // 2)
    lower, upper = -(left // 2), (left - 1) // 2
    if work.shortcuts & POTENTIAL:
        upper = 0 if _cannot_win(work, side) else upper
        lower = 0 if _cannot_win(work, 1 - side) else lower
    if lower >= goal or upper < goal:
        return lower if lower >= goal else upper
    if block:
        place(work, block)
        score = -bound(work, after, 1 - goal)
        lift(work)
        return score

    key = work.key ^ work.phase_keys[phase] ^ work.salt
    slot = _slot(work, key)
    if work.shortcuts & TABLE and work.proofs[slot, 0] == key:
        lower = max(lower, (work.proofs[slot, 1] & 1023) - _BIAS)
        upper = min(upper, (work.proofs[slot, 1] >> 10 & 1023) - _BIAS)
        if lower >= goal or upper < goal:
            return lower if lower >= goal else upper

    spare_moves = (left - 1) // 2 - goal  # beyond the two of a win in three
    if work.shortcuts & FORCING and upper > 0:
        end = forcing_win(work, phase, min(spare_moves + 1, 6), 24)
        if end and (work.area - end) // 2 + 1 >= goal:
            return (work.area - end) // 2 + 1

    prunes = work.shortcuts & POINTLESS_MOVES != 0
    must_threaten = prunes and goal > 0 and spare_moves == 0 and not has_threat(work, side)
    is_free = not (work.is_fixed or work.is_sliding)
    best, nodes_before, count = -left, work.nodes, list_moves(work, phase)
    for rank in range(count):
        cell = pick_move(work, rank, count)
        if prunes and is_free and rank and work.moves[work.ply, rank] >> CELL_BITS == 0:
            break  # on no open line, and with gravity off a piece elsewhere never hurts
        if must_threaten and not threats_made(work, cell, side):
            best = max(best, goal - 1)
            continue
        place(work, cell)
        best = max(best, -bound(work, after, 1 - goal))
        lift(work)
        if work.stopped:
            return 0
        if best >= goal:
            break
    if best >= goal:
        _remember(work, key, best, upper, work.nodes - nodes_before)
    else:
        _remember(work, key, lower, best, work.nodes - nodes_before)
    return best
