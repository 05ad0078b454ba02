"""A game with its variations."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import takewhile
from typing import Self

from engine.rules.codes import Code
from engine.rules.errors import RulesError
from engine.rules.position import Position

MOST_LINES = 40


@dataclass(frozen=True, slots=True)
class Tree:
    """Each line is a whole game from the empty board. The first is the main line."""

    lines: tuple[Position, ...]
    current: int  # the line being looked at
    ply: int  # how many of its moves are on the board

    def __post_init__(self) -> None:
        check_line_count(len(self.lines))

    @classmethod
    def of(cls, *lines: Position) -> Self:
        """Opened at the end of the main line."""
        return cls(lines, 0, lines[0].ply)

    @property
    def line(self) -> Position:
        return self.lines[self.current]

    @property
    def shown(self) -> Position:
        return self.line.rewound(self.ply).as_seen()

    def fork(self, index: int) -> tuple[int, int]:
        """The earlier line that a variation follows longest, and for how many moves."""
        shared = [shared_moves(self.lines[index], earlier) for earlier in self.lines[:index]]
        return shared.index(max(shared)), max(shared)


def shared_moves(one: Position, other: Position) -> int:
    pairs = zip(one.landed, other.landed, strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))


def without_repeats(lines: Iterable[Position]) -> list[Position]:
    """Each line that no earlier one contains."""
    kept: list[Position] = []
    for line in lines:
        if all(shared_moves(line, earlier) < line.ply for earlier in kept):
            kept.append(line)
    return kept


def check_line_count(count: int) -> None:
    if count > MOST_LINES:
        raise RulesError(Code.TOO_MANY_VARIATIONS, most=MOST_LINES)
