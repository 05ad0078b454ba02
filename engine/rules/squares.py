"""Squares by name: a column letter from the left, then a row number from the base."""

from functools import cache, lru_cache
from string import ascii_lowercase

from engine.rules.formats import MAX_SIDE, Format

Square = str
Ray = tuple[Square, ...]
LINE_STEPS = ((1, 0), (0, 1), (1, 1), (1, -1))


def square_at(column: int, row: int) -> Square:
    return f"{ascii_lowercase[column]}{row + 1}"


COORDINATES: dict[Square, tuple[int, int]] = {
    square_at(column, row): (column, row) for column in range(MAX_SIDE) for row in range(MAX_SIDE)
}
_NAMES = {place: square for square, place in COORDINATES.items()}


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


@lru_cache(maxsize=4096)
def rays(width: int, height: int, square: Square) -> tuple[tuple[Ray, Ray], ...]:
    """For each line through the square, those behind it and those ahead, as far as the edge."""
    column, row = COORDINATES[square]

    def ray(across: int, up: int) -> Ray:
        places = ((column + far * across, row + far * up) for far in range(1, MAX_SIDE))
        return tuple(_NAMES[x, y] for x, y in places if 0 <= x < width and 0 <= y < height)

    return tuple((ray(-across, -up), ray(across, up)) for across, up in LINE_STEPS)


def neighbour(format: Format, square: Square, step: tuple[int, int]) -> Square | None:
    """The square one step away, or None past the edge."""
    column, row = COORDINATES[square]
    column, row = column + step[0], row + step[1]
    return square_at(column, row) if format.contains(column, row) else None
