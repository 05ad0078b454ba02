"""Who wins under a fixed gravity if both sides only wait: an estimate, as new threats may come.

Nobody wants to play just under a threat. Once every other square is full, the side to move must
give up a threat of its own, which opens that lane again, or play under its opponent's and lose.

Each search lists the threats in `work.waiting`: by side and lane, a bit for each one's height.
"""

from engine.compiled.jit import Record, inline
from engine.compiled.machine import lowest_bit_index
from engine.search.constants import BLACK, WHITE

NOBODY = -1


@inline
def shunned_below(work: Record, threats: int) -> int:
    """How many squares of a lane stay empty, given its threats as a bit for each height."""
    return work.lane_length + 1 - lowest_bit_index(threats) if threats else 0


@inline
def winner_by_waiting(work: Record, lanes: int) -> int:
    """WHITE, BLACK or NOBODY. It uses up `work.waiting`."""
    while True:
        shunned = 0
        for lane in range(lanes):
            shunned += shunned_below(work, work.waiting[WHITE, lane] | work.waiting[BLACK, lane])
        if not shunned:
            return NOBODY
        side = (work.area - shunned) & 1
        opened, spent = NOBODY, 0
        for lane in range(lanes):
            own, theirs = work.waiting[side, lane], work.waiting[1 - side, lane]
            both = own | theirs
            lowest = both & -both
            if lowest & own & ~theirs:
                if own & lowest << 1:
                    return side  # the block supports the next threat
                # After the block, this side blocks any threat right above.
                pair = lowest | lowest << 1
                freed = shunned_below(work, both) - shunned_below(work, both & ~pair)
                if opened == NOBODY or freed & 1:  # an odd number passes the turn
                    opened, spent = lane, pair
        if opened == NOBODY:
            return 1 - side
        work.waiting[WHITE, opened] &= ~spent
        work.waiting[BLACK, opened] &= ~spent
