"""Estimating a quiet position: plain line counts, corrected by a learned network.

The network's inputs are the state of each line, the pieces, the threats, and the
empty cells where promising lines cross.
Its one hidden layer is a sum of rows, so a move only adds the rows it changes.
Each phase has an output layer of its own.
"""

from numba import types

from engine.compiled.jit import Record, inline, kernel
from engine.compiled.machine import lowest_bit_index
from engine.compiled.vectors import Lanes, load, store, total, where
from engine.lines.board import half, place, worth_of
from engine.lines.crossings import GRADE_BITS, NO_CROSSING
from engine.lines.layout import CELL_FEATURES, SITUATIONS, USUAL_WEIGHT
from engine.lines.workspace import EMPTY, STATE_BITS, WORK
from engine.lines.zugzwang import zugzwang_winner
from engine.search.constants import CERTAIN
from engine.search.inlined import squashed
from engine.search.zugzwang import NOBODY

_PLAIN_SCALE = 1 / 400
_ZUGZWANG_WORTH = 500  # on a full board; the emptier it is, the more can still change
_TEMPO = 1.25  # without a fixed gravity, the mover can use its lines first


@inline
def piece_feature(work: Record, cell: int, side: int) -> int:
    return work.cell_features + cell * CELL_FEATURES + side


@kernel(types.void(WORK, types.int64))
def play(work: Record, cell: int) -> None:
    """Place a piece, and bring the hidden layer along."""
    if work.has_model:
        side = work.ply & 1
        piece = 1 << STATE_BITS * side
        hidden = load(work.sums, work.ply) + load(work.rows, piece_feature(work, cell, side))
        for index in range(work.lines_at_count[cell]):
            line = work.lines_at[cell, index]
            state, first = work.line_state[line], line * work.slots
            hidden += load(work.rows, first + work.slot[state + piece])
            hidden -= load(work.rows, first + work.slot[state])
        store(work.sums, work.ply + 1, hidden)
    place(work, cell)


@inline
def _situation(work: Record, cell: int, owner: int, phase: int) -> int:
    """A threat's feature by how near it is to being playable."""
    if work.is_fixed:
        support, below = 0, cell + work.fall
        while work.board[below] == EMPTY and support < 15:
            support, below = support + 1, below + work.fall
    else:
        support = work.support[cell] & 15
    direction = lowest_bit_index(work.reach[phase]) & 3
    return work.situation_features + ((owner * 2 + (work.ply & 1)) * 4 + direction) * 16 + support


@inline
def _crossing(work: Record, shape: int) -> int:
    grades = 0
    for slant in range(4):
        grades |= work.grade[shape >> 8 * slant & 255] << GRADE_BITS * slant
    return work.crossing[grades]


@inline
def list_threat_features(work: Record, phase: int) -> int:
    """Write the features of threats, and of cells where lines cross, to `work.scratch`."""
    count = 0
    for owner in range(2):
        for index in range(work.threat_count[owner]):
            cell = work.threats[owner, index] + 0
            if work.board[cell] == EMPTY:
                work.scratch[count] = piece_feature(work, cell, owner) + 2
                work.scratch[count + 1] = _situation(work, cell, owner, phase)
                count += 2
    first, reach = work.situation_features + SITUATIONS, work.reach[phase]
    for index in range(0 if work.is_fixed else work.spot_count):
        cell = work.spots[index] + 0
        if work.shapes[cell] and work.board[cell] == EMPTY:
            is_in_reach = work.support[cell] & reach != 0
            for owner in range(2):
                crossing = _crossing(work, half(work.shapes[cell], owner))
                work.scratch[count] = first + crossing * 4 + owner * 2 + is_in_reach
                count += crossing != NO_CROSSING
    return count


@inline
def _waiting_threats(work: Record, side: int) -> int:
    """A threat just above one of the opponent's never comes into play."""
    worth = 0
    for index in range(work.threat_count[side]):
        cell = work.threats[side, index] + 0
        below = cell + work.fall
        is_undercut = work.is_threat[1 - side, below] and work.board[below] == EMPTY
        if work.board[cell] == EMPTY and not is_undercut:
            worth += work.threat_worth[side, cell]
    return worth


@inline
def _zugzwang(work: Record, side: int) -> float:
    winner = zugzwang_winner(work)
    if winner == NOBODY:
        return 0.0
    return (_ZUGZWANG_WORTH if winner == side else -_ZUGZWANG_WORTH) * work.ply / work.area


@inline
def plain_value(work: Record) -> float:
    side = work.ply & 1
    mine, theirs = worth_of(work, side), worth_of(work, 1 - side)
    if work.is_fixed:
        waiting = _waiting_threats(work, side) - _waiting_threats(work, 1 - side)
        return ((mine - theirs) / USUAL_WEIGHT + waiting + _zugzwang(work, side)) * _PLAIN_SCALE
    return (_TEMPO * mine - theirs) * _PLAIN_SCALE


@inline
def rectified(hidden: Lanes) -> Lanes:
    return where(hidden, hidden, 0)


@inline
def evaluate(work: Record, phase: int) -> int:
    """The mover's expected result, strictly within ±CERTAIN."""
    value = plain_value(work)
    if work.has_model:
        hidden = load(work.sums, work.ply) + load(work.head_bias, phase)
        for index in range(list_threat_features(work, phase)):
            hidden += load(work.rows, work.scratch[index])
        value = work.head_terms[phase, 0] + work.head_terms[phase, 1] * value
        value += total(rectified(hidden) * load(work.head_weights, phase))
    return int(squashed(value) * (CERTAIN - 2))
