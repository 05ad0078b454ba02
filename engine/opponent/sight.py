"""The squares that complete a line, and along which slopes, found for the whole board at once.

A side's pieces are the bits of one integer, column after column. A spare bit above each column
stays empty, so that no line runs from the top of one column into the next:

    3 7 11     <- spare
    2 6 10
    1 5  9
    0 4  8
"""

from collections import defaultdict

from engine.rules.position import Position, Side
from engine.rules.squares import COORDINATES, LINE_STEPS, Square, square_at


def completions(position: Position, side: Side) -> dict[Square, set[int]]:
    """For each empty square that would win for `side`, the slopes of the lines that it makes."""
    format, found = position.format, defaultdict(set)
    stride = format.height + 1
    places = (COORDINATES[square] for square, owner in position.pieces.items() if owner is side)
    pieces = sum(1 << column * stride + row for column, row in places)
    for across, up in LINE_STEPS:
        squares = _gaps(pieces, across * stride + up, format.target)
        while squares:
            bit = squares.bit_length() - 1
            squares ^= 1 << bit
            place = divmod(bit, stride)
            if format.contains(*place) and square_at(*place) not in position.pieces:
                found[square_at(*place)].add(across * up)
    return dict(found)


def _gaps(pieces: int, step: int, target: int) -> int:
    """The bits with `target - 1` pieces in a row around them, counting both sides."""
    behind, ahead = [-1], [-1]  # at index n: the bits that have n pieces in a row on that side
    for distance in range(step, step * target, step):
        behind.append(behind[-1] & pieces << distance)
        ahead.append(ahead[-1] & pieces >> distance)
    gaps = 0
    for before, after in zip(behind, reversed(ahead), strict=True):
        gaps |= before & after
    return gaps
