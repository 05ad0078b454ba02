"""The network: what a position is worth, how sure that is, and which moves look best.

Each empty cell adds up ten rows: one for its place, one for its support, and one for each side's
pattern along each slant. Clipped at zero, those sums are pooled over the board. The phase's head
turns the pool into a hidden layer, and that into a value, a doubt and weights that score each cell.
Under a fixed gravity the head is also told how the threats stand in their lanes.

A move changes only the cells that see it, and the work is put off until it is needed: `pool` when
a position is estimated, and `settle` only if the search goes on from there.
"""

from numba import types

from engine.compiled.jit import Record, inline, kernel
from engine.compiled.spans import as_floats, as_shorts, clamped, dot, read_64
from engine.compiled.vectors import Lanes, load, store, total, where
from engine.patterns.board import (
    CHANGED,
    NEW_ROWS,
    OLD_ROWS,
    RESTS,
    changes_of,
    lift,
    pattern_row,
    place,
)
from engine.patterns.lanes import survey_lanes
from engine.patterns.workspace import (
    BIAS_ROW,
    CEILING,
    DOUBT_ROW,
    FULLNESS_ROW,
    HALF,
    HEAD_ROWS,
    LANE_INPUTS,
    LANE_ROWS,
    ONE,
    PLACE_ROWS,
    POLICY_ROWS,
    SPAN,
    SUPPORT_ROWS,
    VALUE_ROW,
    WIDTH,
    WORK,
)
from engine.search.constants import CERTAIN
from engine.search.inlined import squashed

POOL_SCALE = 1 / (4 * ONE)
_ONE_BITS = ONE.bit_length() - 1
POLICY_ONE = 256  # a policy score of one natural logarithm
_LEAST_DOUBT = 0.005
_POLICY_LIMIT = 30


@inline
def active(sums: Lanes) -> Lanes:
    return clamped(sums, 0, CEILING)


@inline
def support_row(support: int) -> int:
    return SUPPORT_ROWS + (support & 15)


@kernel(types.void(WORK))
def refresh(work: Record) -> None:
    """Work everything out afresh, as new weights require."""
    pooled = load(work.pooled, 0) * 0
    for cell in range(work.spans * SPAN):
        if work.support[cell]:
            sums = load(work.rows, PLACE_ROWS + cell)
            sums += load(work.rows, support_row(work.support[cell]))
            for slant in range(4):
                for side in range(2):
                    facts = work.facts[work.views[cell, slant, side]]
                    sums += load(work.rows, pattern_row(facts, slant, side))
            store(work.sums, cell, sums)
            pooled += as_floats(active(sums))
    store(work.pooled, work.ply, pooled * POOL_SCALE)
    work.pooled_to = work.summed_to = work.ply


@inline
def _pool(work: Record) -> None:
    ply = work.ply
    if work.pooled_to == ply:
        return
    taken = active(load(work.sums, work.played[ply - 1]))
    gain = taken * -1
    for index in changes_of(work, ply - 1):
        change = work.changes[index & 0xFFFF]
        cell, old, new = change[CHANGED] >> 2, change[OLD_ROWS], change[NEW_ROWS]
        before = load(work.sums, cell)
        after = before + load(work.rows, new & 0xFFFF) + load(work.rows, new >> 16)
        after -= load(work.rows, old & 0xFFFF) + load(work.rows, old >> 16)
        if change[RESTS]:
            after += load(work.rows, support_row(work.support[cell]))
            after -= load(work.rows, support_row(work.support[cell] ^ change[RESTS]))
        store(work.other_sums, index, after)
        gain += active(after) - active(before)
    store(work.pooled, ply, load(work.pooled, ply - 1) + as_floats(gain) * POOL_SCALE)
    work.pooled_to = ply


@inline
def _swap_sums(work: Record) -> None:
    for index in changes_of(work, work.ply - 1):
        cell = work.changes[index & 0xFFFF, CHANGED] >> 2
        sums = load(work.sums, cell)
        store(work.sums, cell, load(work.other_sums, index))
        store(work.other_sums, index, sums)


@kernel(types.void(WORK))
def settle(work: Record) -> None:
    """Bring the cells' sums up to the last move. Call it before scoring cells, or moving on."""
    if work.summed_to < work.ply:
        _pool(work)
        _swap_sums(work)
        work.summed_to = work.ply


@inline
def play(work: Record, cell: int) -> None:
    settle(work)
    place(work, cell)


@kernel(types.void(WORK))
def take_back(work: Record) -> None:
    if work.summed_to == work.ply:
        _swap_sums(work)
    work.summed_to = work.pooled_to = work.ply - 1
    lift(work)


@kernel(types.int64(WORK, types.int64))
def estimate(work: Record, phase: int) -> int:
    """The mover's expected worth, strictly within ±CERTAIN. It sets `work.doubt` too."""
    _pool(work)
    head, pooled = phase * HEAD_ROWS, work.pooled[work.ply]
    # Four running sums, so that one addition need not wait for the one before.
    first = load(work.heads, head + BIAS_ROW)
    second = load(work.heads, head + FULLNESS_ROW) * (work.ply / work.area)
    third = fourth = first * 0
    for index in range(0, WIDTH, 4):
        first += load(work.heads, head + index) * pooled[index]
        second += load(work.heads, head + index + 1) * pooled[index + 1]
        third += load(work.heads, head + index + 2) * pooled[index + 2]
        fourth += load(work.heads, head + index + 3) * pooled[index + 3]
    if work.lane_count and survey_lanes(work):
        for index in range(0, LANE_INPUTS, 2):
            first += load(work.heads, head + LANE_ROWS + index) * work.lane_inputs[index]
            second += load(work.heads, head + LANE_ROWS + index + 1) * work.lane_inputs[index + 1]
    hidden = (first + second) + (third + fourth)
    hidden = where(hidden, hidden, 0)
    store(work.hidden, 0, hidden)
    work.doubt = total(hidden * load(work.heads, head + DOUBT_ROW))
    return int(squashed(total(hidden * load(work.heads, head + VALUE_ROW))) * (CERTAIN - 2))


@inline
def doubt_of(work: Record) -> float:
    """Of the position that was last estimated, on the scale of scores."""
    return float(max(work.doubt, _LEAST_DOUBT) * CERTAIN)


@inline
def policy_weights(work: Record, phase: int) -> Lanes:
    """For the position that was last estimated."""
    start = (phase * HEAD_ROWS + POLICY_ROWS) * HALF
    weights = read_64(work.heads, start)
    for unit in range(HALF):
        weights += read_64(work.heads, start + (unit + 1) * WIDTH) * work.hidden[0, unit]
    return clamped(weights, -_POLICY_LIMIT, _POLICY_LIMIT)


@inline
def quantised(weights: Lanes) -> Lanes:
    return as_shorts(weights * POLICY_ONE)


@inline
def policy_score(work: Record, cell: int, quantised_weights: Lanes) -> int:
    return int(dot(active(load(work.sums, cell)), quantised_weights) >> _ONE_BITS)
