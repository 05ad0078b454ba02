"""The eight gravities, and the direction that each gives a spell of moves."""

from collections.abc import Sequence
from enum import StrEnum
from random import Random


class Direction(StrEnum):
    DOWN = "down"
    LEFT = "left"
    UP = "up"
    RIGHT = "right"

    @property
    def step(self) -> tuple[int, int]:
        """The change in (column, row) as a piece travels one square."""
        return _STEPS[self]


class Gravity(StrEnum):
    OFF = "off"
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    CLOCKWISE = "clockwise"
    ANTICLOCKWISE = "anticlockwise"
    RANDOM = "random"

    @property
    def is_fixed(self) -> bool:
        return len(self.cycle) == 1

    @property
    def is_rotating(self) -> bool:
        return len(self.cycle) > 1

    @property
    def turns(self) -> bool:
        return self.is_rotating or self is Gravity.RANDOM

    @property
    def cycle(self) -> tuple[Direction, ...]:
        """The directions in the order they come. Empty for `off` and `random`."""
        return _CYCLES[self]


_STEPS = {
    Direction.DOWN: (0, -1),
    Direction.LEFT: (-1, 0),
    Direction.UP: (0, 1),
    Direction.RIGHT: (1, 0),
}
_CYCLES: dict[Gravity, tuple[Direction, ...]] = {
    Gravity.OFF: (),
    Gravity.RANDOM: (),
    Gravity.CLOCKWISE: (Direction.DOWN, Direction.LEFT, Direction.UP, Direction.RIGHT),
    Gravity.ANTICLOCKWISE: (Direction.DOWN, Direction.RIGHT, Direction.UP, Direction.LEFT),
    **{Gravity(direction.value): (direction,) for direction in Direction},
}
SPELLS_IN_A_CYCLE = len(Direction)


def current_cycle(revealed: Sequence[Direction]) -> tuple[Direction, ...]:
    """The directions that the latest random cycle has used so far."""
    start = max(len(revealed) - 1, 0) // SPELLS_IN_A_CYCLE * SPELLS_IN_A_CYCLE
    return tuple(revealed[start:])


def possible_after(revealed: Sequence[Direction]) -> tuple[Direction, ...]:
    """The directions that random gravity may take next. They are equally likely."""
    used = current_cycle(revealed)
    barred = used[-1:] if len(used) == SPELLS_IN_A_CYCLE else used
    return tuple(direction for direction in Direction if direction not in barred)


def reveal(revealed: Sequence[Direction], spells: int, rng: Random) -> tuple[Direction, ...]:
    """Extend random gravity's directions to cover so many spells.

    Drawing one at a time gives the same odds as shuffling a cycle ahead, and
    leaves no secret to keep.
    """
    directions = list(revealed)
    while len(directions) < spells:
        directions.append(rng.choice(possible_after(directions)))
    return tuple(directions)
