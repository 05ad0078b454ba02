"""What a piece on an empty cell would build, as one of the network's features.

For each side, a cell's *shape* has a byte for each slant. The byte adds up the side's open lines
through the cell: 25 for one that lacks two pieces, 5 for three and 1 for four. Those sums fall
into eight *grades*, and the cell's *crossing* is its three best grades, whatever their slants.
"""

from bisect import bisect_right
from itertools import product

SHAPE_BY_LACKING = {2: 25, 3: 5, 4: 1}
GRADE_BITS = 3
NO_CROSSING = 0

# With a target of five: a hemmed-in piece, a free one; a closed two, a split two, an open two;
# a closed three, an open three.
_GRADE_STARTS = (1, 3, 5, 10, 15, 25, 50)
_FREE_PIECE, _CLOSED_TWO = 2, 3


def _number_crossings() -> list[int]:
    every = product(range(1 << GRADE_BITS), repeat=4)
    bests = [tuple(sorted(grades, reverse=True)[:3]) for grades in every]
    # Weaker ones are everywhere: they would cost time, and tell little that the lines do not.
    telling = {best for best in bests if best[0] >= _CLOSED_TWO or best[1] >= _FREE_PIECE}
    numbers = {best: number for number, best in enumerate(sorted(telling), NO_CROSSING + 1)}
    return [numbers.get(best, NO_CROSSING) for best in bests]


GRADE_OF_BYTE = [bisect_right(_GRADE_STARTS, byte) for byte in range(256)]
CROSSING_OF_GRADES = _number_crossings()  # by the four grades, GRADE_BITS each
