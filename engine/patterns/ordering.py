"""Which moves the search considers, in what order, and how deeply."""

from numba import types

from engine.compiled.jit import Record, inline, kernel
from engine.compiled.spans import highest, read_32, write
from engine.patterns.board import EVERY_CELL, list_cells, of_side, traits_of
from engine.patterns.network import POLICY_ONE, policy_score, policy_weights, quantised, settle
from engine.patterns.views import BUILDS, NEAR, THREATS, TWO_THREATS
from engine.patterns.workspace import MAX_CELLS, SPAN, WORK

INDEX_BITS = 9
HISTORY_ONE = 1 << 12
_TAKEN = -(1 << 31)
_INT = types.int64


@inline
def must_defend(work: Record, theirs: int) -> bool:
    """Whether the other side has an open three."""
    return bool(work.is_free and theirs & TWO_THREATS)


@inline
def _list_defences(work: Record, reach: int) -> int:
    """Any other move loses: only a threat gains time, and only a piece in its line stops it."""
    side, listed = work.ply & 1, work.listed[work.ply]
    list_cells(work, of_side(TWO_THREATS, 1 - side), reach)
    danger, count = listed[0] + 0, 0
    for index in range(list_cells(work, of_side(THREATS, 0) | of_side(THREATS, 1), reach)):
        cell = listed[count] = listed[index]
        if work.shares_a_line[MAX_CELLS + cell - danger] or traits_of(work, cell, side) & THREATS:
            count += 1
    return count


@kernel(_INT(WORK, _INT, _INT))
def list_candidates(work: Record, phase: int, theirs: int) -> int:
    """Fill this ply's list with the moves worth a look, and count them."""
    reach = work.reach[phase]
    if must_defend(work, theirs):
        return _list_defences(work, reach)
    lively = NEAR | BUILDS | THREATS
    count = list_cells(work, of_side(lively, 0) | of_side(lively, 1), reach) if work.is_free else 0
    return count or list_cells(work, EVERY_CELL, reach)


@kernel(types.void(WORK, _INT, _INT))
def rank_moves(work: Record, phase: int, count: int) -> None:
    """Score the listed moves of the position that was last estimated."""
    settle(work)
    ply, weights = work.ply & 0x1FF, quantised(policy_weights(work, phase))
    killer, killer_bonus = work.killers[ply], int(work.killer_bonus * POLICY_ONE)
    history, history_bonus = work.history[ply & 1], int(work.history_bonus * POLICY_ONE)
    for index in range(count):
        cell = work.listed[ply, index]
        score = policy_score(work, cell, weights) + (cell == killer) * killer_bonus
        score += history[cell] * history_bonus // HISTORY_ONE
        work.ranks[ply, index] = score << INDEX_BITS | index
    write(work.ranks, ply * MAX_CELLS + count, read_32(work.ranks, 0) & 0 | _TAKEN)


@inline
def next_move(work: Record, count: int) -> tuple[int, float]:
    """Take the best move that is left: its cell, and its policy score."""
    start, best = work.ply * MAX_CELLS, _TAKEN
    for first in range(0, count, SPAN):
        best = max(best, highest(read_32(work.ranks, start + first)))
    index = best & (1 << INDEX_BITS) - 1
    work.ranks[work.ply, index] = _TAKEN
    return work.listed[work.ply, index] + 0, (best >> INDEX_BITS) / POLICY_ONE


@inline
def is_unlikely(work: Record, depth: float, rank: int, gap: float) -> bool:
    is_late = rank > work.rank_allowed + work.rank_a_ply * depth
    return bool(is_late or gap > work.gap_allowed + work.gap_a_ply * depth)


@inline
def reduction(work: Record, depth: float, rank: int, gap: float) -> float:
    lateness = work.logarithms[rank] * work.logarithms[int(depth)]
    return float(work.gap_reduction * gap + work.rank_reduction * lateness)


@inline
def note_result(work: Record, cell: int, depth: float, sign: int) -> None:
    """Remember that a move refuted the one before it, or failed to."""
    history, share = work.history[work.ply & 1], min(int(depth * 4) + 2, 64)
    history[cell] += (sign * HISTORY_ONE - history[cell]) * share >> 8
