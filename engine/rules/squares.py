"""Squares by name: a column letter from the left, then a row number from the base."""

from functools import cache, lru_cache
from string import ascii_lowercase

from engine.rules.formats import MAX_SIDE, Format

Square = str
LINE_STEPS = ((1, 0), (0, 1), (1, 1), (1, -1))


def square_at(column: int, row: int) -> Square:
    return f"{ascii_lowercase[column]}{row + 1}"


COORDINATES: dict[Square, tuple[int, int]] = {
    square_at(column, row): (column, row) for column in range(MAX_SIDE) for row in range(MAX_SIDE)
}


@cache
def all_squares(format: Format) -> tuple[Square, ...]:
    """Every square of the board, row by row from the base."""
    return tuple(
        square_at(column, row) for row in range(format.height) for column in range(format.width)
    )


@lru_cache(maxsize=32)
def all_lines(format: Format) -> tuple[tuple[Square, ...], ...]:
    """Every straight run of the target's length."""
    last = format.target - 1
    return tuple(
        tuple(square_at(column + far * across, row + far * up) for far in range(format.target))
        for column, row in map(COORDINATES.__getitem__, all_squares(format))
        for across, up in LINE_STEPS
        if format.contains(column + last * across, row + last * up)
    )


def neighbour(format: Format, square: Square, step: tuple[int, int]) -> Square | None:
    """The square one step away, or None past the edge."""
    column, row = COORDINATES[square]
    column, row = column + step[0], row + step[1]
    return square_at(column, row) if format.contains(column, row) else None
