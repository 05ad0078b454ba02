"""Bit tricks on a board with gravity down. Each works on one board or on a vector of them.

A column takes height + 1 bits. The spare "guard" bit on top is always clear,
which stops a line from wrapping round an edge. On 7×6:

    6 13 20 27 34 41 48   guards
    5 12 19 26 33 40 47   late row
    4 11 18 25 32 39 46
    3 10 17 24 31 38 45   late row
    2  9 16 23 30 37 44
    1  8 15 22 29 36 43   late row
    0  7 14 21 28 35 42   floor

So a step is 1 going up, height + 1 across, and height or height + 2 on the diagonals.
"""

from engine.compiled.jit import Record, inline
from engine.compiled.vectors import Lanes, where


@inline
def playable(empty: Lanes) -> Lanes:
    """The lowest empty square of each column."""
    return empty & ~(empty << 1)


@inline
def upward_from(work: Record, squares: Lanes) -> Lanes:
    """In each column, the lowest of `squares` and everything above it."""
    return ((work.guards - squares) | squares) & work.board


@inline
def column_of(work: Record, square: Lanes) -> Lanes:
    guard = (work.board + square) & work.guards
    return guard - (guard >> work.height)


@inline
def line_starts(squares: Lanes, step: int) -> Lanes:
    """The first square of each run of four along `step`."""
    pairs = squares & (squares >> step)
    return pairs & (pairs >> (2 * step))


@inline
def line_squares(starts: Lanes, step: int) -> Lanes:
    """All four squares of each line that begins on one of `starts`."""
    pairs = starts | (starts << step)
    return pairs | (pairs << (2 * step))


@inline
def starts_touching(squares: Lanes, step: int) -> Lanes:
    """Where a line along `step` must begin to include one of `squares`."""
    pairs = squares | (squares >> step)
    return pairs | (pairs >> (2 * step))


@inline
def _completions(pieces: Lanes, step: int) -> Lanes:
    before, after = pieces << step, pieces >> step
    two_before = before & (pieces << (2 * step))
    two_after = after & (pieces >> (2 * step))
    return (two_before & (after | (pieces << (3 * step)))) | (
        two_after & (before | (pieces >> (3 * step)))
    )


@inline
def threats_of(work: Record, pieces: Lanes, empty: Lanes) -> Lanes:
    """The empty squares that would complete a four."""
    height = work.height
    return empty & (
        ((pieces << 1) & (pieces << 2) & (pieces << 3))
        | _completions(pieces, height)
        | _completions(pieces, height + 1)
        | _completions(pieces, height + 2)
    )


@inline
def safe_moves(empty: Lanes, enemy_threats: Lanes) -> Lanes:
    """The moves that do not lose at once."""
    moves = playable(empty)
    blocks = moves & enemy_threats
    moves = where(blocks, blocks, moves) & ~(enemy_threats >> 1)
    return where(blocks & (blocks - 1), 0, moves)


@inline
def mirrored(work: Record, bits: Lanes) -> Lanes:
    """The board, guard bits included, flipped from left to right."""
    stride = work.height + 1
    flipped = bits & 0
    for column in range(work.width):
        flipped = (flipped << stride) | ((bits >> (column * stride)) & ((1 << stride) - 1))
    return flipped
