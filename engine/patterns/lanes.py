"""How the threats stand in their lanes, under a fixed gravity.

A long game is decided by who must play under a threat once the other squares are full. That depends
on whole lanes and on the parity of their sum, which no square's own view shows.
"""

from numba import types

from engine.compiled.jit import Record, inline, kernel
from engine.compiled.machine import lowest_bit_index
from engine.compiled.spans import read_32, set_lanes
from engine.compiled.vectors import where
from engine.patterns.board import of_side, traits_of
from engine.patterns.views import WINS
from engine.patterns.workspace import LANE_INPUTS, SPAN, WORK
from engine.search.constants import BLACK, WHITE
from engine.search.zugzwang import NOBODY, shunned_below, winner_by_waiting

# Each input is White's, and the next one Black's. A threat is *due* if the opponent would have to
# play under it, were it the only one. Stored models rely on this order.
_WINS, _WINS_SOON, _DUE, _NOT_DUE, _SHARED, _UNDERCUT, _STACKED, _DUE_LATER = range(0, 16, 2)
_SCALE = 2  # as large as the pooled sums, so that they are learned as fast
_EVEN_HEIGHTS = 0x55555


@inline
def _gather_threats(work: Record) -> int:
    """Fill `work.waiting`. Gives a bit for each lane that has a threat."""
    lanes = 0
    for lane in range(work.lane_count):
        work.waiting[WHITE, lane] = work.waiting[BLACK, lane] = 0
    for span in range(work.spans):
        wins = read_32(work.traits, span * SPAN) & (of_side(WINS, WHITE) | of_side(WINS, BLACK))
        found = set_lanes(where(read_32(work.support, span * SPAN), wins, 0))
        while found:
            cell = span * SPAN + lowest_bit_index(found)
            found &= found - 1
            lane, height = work.lane_of[cell] + 0, work.height_of[cell] + 0
            lanes |= 1 << lane
            for side in range(2):
                work.waiting[side, lane] |= (traits_of(work, cell, side) & WINS != 0) << height
    return lanes


@inline
def _count_lane(work: Record, side: int, own: int, theirs: int, weight: float) -> None:
    lowest = (own | theirs) & -(own | theirs)
    live, inputs = own & ~(theirs << 1), work.lane_inputs
    due = live & _EVEN_HEIGHTS << ((work.area - work.lane_length + side) & 1)
    if own & theirs & lowest:
        inputs[_SHARED + side] += weight * (due & lowest != 0)
    elif own & lowest:
        inputs[(_DUE if due & lowest else _NOT_DUE) + side] += weight
    inputs[_UNDERCUT + side] += weight * (live != own)
    inputs[_STACKED + side] += weight * (live & own >> 1 != 0)
    inputs[_DUE_LATER + side] += weight * (due & ~lowest != 0)


@kernel(types.boolean(WORK))
def survey_lanes(work: Record) -> bool:
    """Fill `work.lane_inputs`, and say whether there is any threat."""
    for index in range(LANE_INPUTS):
        work.lane_inputs[index] = 0
    lanes, free = _gather_threats(work), work.area
    if not lanes:
        return False
    while lanes:
        lane = lowest_bit_index(lanes)
        lanes &= lanes - 1
        white, black = work.waiting[WHITE, lane], work.waiting[BLACK, lane]
        shunned = shunned_below(work, white | black)
        free -= shunned
        weight = _SCALE * (0.25 + 0.75 * shunned / work.lane_length)  # a low threat counts for more
        _count_lane(work, WHITE, white, black, weight)
        _count_lane(work, BLACK, black, white, weight)
    winner = winner_by_waiting(work, work.lane_count)
    if winner != NOBODY:
        work.lane_inputs[_WINS + winner] = _SCALE
        work.lane_inputs[_WINS_SOON + winner] = _SCALE * work.ply / max(free, work.ply)
    return True
