"""Squares by name: a column letter from the left, then a row number from the base."""

from functools import cache
from string import ascii_lowercase

from engine.rules.formats import MAX_SIDE, Format

Square = str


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


def neighbour(format: Format, square: Square, step: tuple[int, int]) -> Square | None:
    """The square one step away, or None past the edge."""
    column, row = COORDINATES[square]
    column, row = column + step[0], row + step[1]
    return square_at(column, row) if format.contains(column, row) else None
