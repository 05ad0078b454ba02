"""The same game seen in a mirror, or with the board turned."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from engine.rules.formats import Format
from engine.rules.position import Position
from engine.rules.squares import COORDINATES, Square, square_at


class _Symmetry(NamedTuple):
    across: int  # -1 swaps left and right
    up: int  # -1 swaps top and base
    swaps_axes: bool

    def axes(self, x: int, y: int) -> tuple[int, int]:
        return (y, x) if self.swaps_axes else (x, y)

    def square(self, format: Format, square: Square) -> Square:
        column, row = COORDINATES[square]
        columns, rows = range(format.width)[:: self.across], range(format.height)[:: self.up]
        return square_at(*self.axes(columns[column], rows[row]))

    def turns(self, one: Format, into: Format) -> bool:
        steps = (direction.step for direction in one.gravity.cycle)
        return (
            self.axes(one.width, one.height) == (into.width, into.height)
            and (one.target, one.spell) == (into.target, into.spell)
            and one.gravity.turns == into.gravity.turns
            and [self.axes(x * self.across, y * self.up) for x, y in steps]
            == [direction.step for direction in into.gravity.cycle]
        )


_SYMMETRIES = [_Symmetry(*each) for each in product((1, -1), (1, -1), (False, True))]


def images(position: Position, format: Format) -> Iterator[list[Square]]:
    """Where its pieces landed, for each way in which it is also a position of `format`."""
    for symmetry in _SYMMETRIES:
        if symmetry.turns(position.format, format):
            yield [symmetry.square(position.format, square) for square in position.landed]
