"""Who wins under a fixed gravity if both sides only wait: an estimate, as new threats may come.

Nobody wants to play just under a threat. Once every other square is full, the side to move must
give up a threat of its own, which opens that lane again, or play under its opponent's and lose.
"""

from numba import types

from engine.compiled.jit import Record, inline, kernel
from engine.compiled.machine import lowest_bit_index
from engine.lines.workspace import EMPTY, WORK
from engine.search.constants import BLACK, WHITE

NOBODY = -1


@inline
def _shunned(work: Record, threats: int) -> int:
    """How many squares of a lane stay empty, given its threats as a bit for each height."""
    return work.lane_length + 1 - lowest_bit_index(threats) if threats else 0


@inline
def _gather_threats(work: Record) -> None:
    for side in range(2):
        for lane in range(work.spot_count):
            work.waiting[side, lane] = 0
        for index in range(work.threat_count[side]):
            cell = work.threats[side, index] + 0
            if work.board[cell] == EMPTY:
                work.waiting[side, work.lane_of[cell]] |= 1 << work.height_of[cell]


@kernel(types.int64(WORK))
def zugzwang_winner(work: Record) -> int:
    """WHITE, BLACK or NOBODY."""
    _gather_threats(work)
    while True:
        shunned = 0
        for lane in range(work.spot_count):
            shunned += _shunned(work, work.waiting[WHITE, lane] | work.waiting[BLACK, lane])
        if not shunned:
            return NOBODY
        side = (work.area - shunned) & 1
        opened, spent = NOBODY, 0
        for lane in range(work.spot_count):
            own, theirs = work.waiting[side, lane], work.waiting[1 - side, lane]
            both = own | theirs
            lowest = both & -both
            if lowest & own & ~theirs:
                if own & lowest << 1:
                    return side  # the block supports the next threat
                # After the block, this side blocks any threat right above.
                pair = lowest | lowest << 1
                passes_the_turn = (_shunned(work, both) - _shunned(work, both & ~pair)) & 1
                if opened == NOBODY or passes_the_turn:
                    opened, spent = lane, pair
        if opened == NOBODY:
            return 1 - side
        work.waiting[WHITE, opened] &= ~spent
        work.waiting[BLACK, opened] &= ~spent
