"""The referee: a position is a value, and a move gives a new one or a named error."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from random import Random
from typing import Self

from engine.rules.codes import Code
from engine.rules.errors import IllegalMove, RulesError
from engine.rules.formats import Format
from engine.rules.gravity import Direction, Gravity, reveal
from engine.rules.squares import (
    COORDINATES,
    Ray,
    Square,
    all_lines,
    all_squares,
    neighbour,
    rays,
    square_at,
)


class Side(StrEnum):
    WHITE = "white"
    BLACK = "black"

    @property
    def other(self) -> "Side":
        return Side.BLACK if self is Side.WHITE else Side.WHITE

    @staticmethod
    def to_move_after(plies: int) -> "Side":
        return Side.BLACK if plies % 2 else Side.WHITE


class Result(StrEnum):
    WHITE = "white"
    BLACK = "black"
    DRAW = "draw"


@dataclass(frozen=True, slots=True)
class Position:
    format: Format
    directions: tuple[Direction, ...] = ()  # random gravity only: one for each spell
    moves: tuple[Square, ...] = ()  # the squares picked
    landed: tuple[Square, ...] = ()  # where each piece stopped
    pieces: Mapping[Square, Side] = field(default_factory=dict, hash=False)
    winning_line: tuple[Square, ...] = ()

    @classmethod
    def after(
        cls, format: Format, moves: Iterable[Square], directions: Iterable[Direction] = ()
    ) -> Self:
        position = cls(format, tuple(directions))
        for move in moves:
            position = position.play(move)
        return position

    @property
    def ply(self) -> int:
        return len(self.pieces)

    @property
    def turn(self) -> Side:
        return Side.to_move_after(self.ply)

    @property
    def result(self) -> Result | None:
        if self.winning_line:
            return Result(self.pieces[self.winning_line[0]])
        return Result.DRAW if self.ply == self.format.area else None

    @property
    def direction(self) -> Direction | None:
        """The next move's direction. None under `off`, and after the end."""
        return None if self.result else self.direction_at(self.ply)

    @property
    def revealed(self) -> tuple[Direction, ...]:
        """The random directions that the players have seen."""
        shown = self.format.spells_shown(self.ply, is_played_out=bool(self.result))
        return self.directions[:shown]

    @property
    def left_in_spell(self) -> int | None:
        """The moves left in this direction, the next included. None if gravity will not turn."""
        if self.result or not self.format.gravity.turns:
            return None
        return self.format.spell - self.ply % self.format.spell

    @property
    def next_opener(self) -> Side | None:
        """Who moves first in the next direction."""
        left = self.left_in_spell
        return Side.to_move_after(self.ply + left) if left else None

    @property
    def needs_direction(self) -> bool:
        """Whether random gravity has yet to draw the next move's direction."""
        is_drawn = self.format.spell_of(self.ply) < len(self.directions)
        return self.format.gravity is Gravity.RANDOM and not self.result and not is_drawn

    @property
    def is_dead(self) -> bool:
        """Whether play goes on though every line holds pieces of both sides."""
        owners = (set(map(self.pieces.get, line)) for line in all_lines(self.format))
        return not self.result and all(sides.issuperset(Side) for sides in owners)

    def direction_at(self, ply: int) -> Direction | None:
        """The direction of the move made after `ply` others."""
        spell = self.format.spell_of(ply)
        if self.format.gravity is Gravity.RANDOM:
            if spell >= len(self.directions):
                raise RulesError(Code.NO_DIRECTION, spell=spell + 1)
            return self.directions[spell]
        cycle = self.format.gravity.cycle
        return cycle[spell % len(cycle)] if cycle else None

    def with_next_direction(self, rng: Random) -> Self:
        """Draw random gravity's direction for the next move, if it has none yet."""
        if not self.needs_direction:
            return self
        spells = self.format.spells_shown(self.ply)
        return replace(self, directions=reveal(self.directions, spells, rng))

    def as_seen(self) -> Self:
        """Without any direction that the players have not been shown."""
        return replace(self, directions=self.revealed)

    def rewound(self, ply: int) -> Self:
        """The position after the first `ply` moves. Directions are not drawn again."""
        if ply == self.ply:
            return self
        return self.after(self.format, self.moves[:ply], self.directions)

    def landing(self, pick: Square) -> Square:
        """Where a piece would stop if the next move picked this square."""
        if self.result:
            raise self._refusal(Code.ROUND_OVER)
        if pick not in COORDINATES or not self.format.contains(*COORDINATES[pick]):
            size = {"width": self.format.width, "height": self.format.height}
            raise self._refusal(Code.NOT_ON_THIS_BOARD, word=pick, **size)
        direction = self.direction
        if direction and self.format.gravity.is_fixed:
            square = self._lane_entry(pick, direction)
        elif pick in self.pieces:
            raise self._refusal(Code.SQUARE_TAKEN, square=pick)
        else:
            square = pick
        while direction and (ahead := self._free_neighbour(square, direction)):
            square = ahead
        return square

    def play(self, pick: Square) -> Self:
        square, side = self.landing(pick), self.turn
        return type(self)(
            self.format,
            self.directions,
            (*self.moves, pick),
            (*self.landed, square),
            {**self.pieces, square: side},
            self.line_through(square, side),
        )

    def empty_squares(self) -> list[Square]:
        return [square for square in all_squares(self.format) if square not in self.pieces]

    def landings(self) -> list[Square]:
        """Every square on which the next piece can stop. Picking one leaves the piece there."""
        if self.result:
            return []
        direction = self.direction
        return [square for square in self.empty_squares() if self.is_supported(square, direction)]

    def is_supported(self, square: Square, direction: Direction | None) -> bool:
        """Whether the edge or a piece would stop a piece on this square."""
        return direction is None or not self._free_neighbour(square, direction)

    def line_through(self, square: Square, side: Side) -> tuple[Square, ...]:
        """The squares of every winning line that `side` makes with a piece on `square`."""
        line: list[Square] = []
        for behind, ahead in rays(self.format.width, self.format.height, square):
            before, after = self._run(behind, side), self._run(ahead, side)
            if before + 1 + after >= self.format.target:
                line += [*reversed(behind[:before]), square, *ahead[:after]]
        return tuple(dict.fromkeys(line))

    def _run(self, ray: Ray, side: Side) -> int:
        """How many of the ray's squares, from its first, hold the side's pieces."""
        for count, square in enumerate(ray):
            if self.pieces.get(square) is not side:
                return count
        return len(ray)

    def _free_neighbour(self, square: Square, direction: Direction) -> Square | None:
        ahead = neighbour(self.format, square, direction.step)
        return None if ahead in self.pieces else ahead

    def _lane_entry(self, pick: Square, direction: Direction) -> Square:
        column, row = COORDINATES[pick]
        if is_a_column := direction in (Direction.DOWN, Direction.UP):
            row = self.format.height - 1 if direction is Direction.DOWN else 0
        else:
            column = self.format.width - 1 if direction is Direction.LEFT else 0
        entry = square_at(column, row)
        if entry in self.pieces:
            code = Code.COLUMN_FULL if is_a_column else Code.ROW_FULL
            raise self._refusal(code, column=pick[0], row=row + 1)
        return entry

    def _refusal(self, code: Code, **facts: object) -> IllegalMove:
        return IllegalMove(code, self.ply + 1, **facts)
