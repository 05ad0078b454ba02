"""Matches between two players, with each opening played from both sides."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from random import Random

from engine.rules.formats import Format
from engine.rules.gravity import Gravity, reveal
from engine.rules.match import Leg, match_result
from engine.rules.position import Position, Result, Side
from engine.rules.squares import COORDINATES, Square

Player = Callable[[Position], Square]

_Z_95 = 1.96
_WHITES_POINTS: dict[Result | None, float] = {Result.WHITE: 1, Result.DRAW: 0.5, Result.BLACK: 0}


@dataclass
class Tally:
    """Results from the first player's view."""

    points: list[float] = field(default_factory=list)  # two games for each opening

    def add_pair(self, as_white: float, as_black: float) -> None:
        self.points += [as_white, as_black]

    def add_rounds(self, as_white: Position, as_black: Position) -> None:
        self.add_pair(_WHITES_POINTS[as_white.result], 1 - _WHITES_POINTS[as_black.result])

    @property
    def white_wins(self) -> int:
        return self.points[::2].count(1) + self.points[1::2].count(0)

    @property
    def games(self) -> int:
        return len(self.points)

    @property
    def score(self) -> float:
        return sum(self.points) / self.games if self.points else 0.5

    @property
    def standard_error(self) -> float:
        """Of the score, taken over pairs, since the two games of a pair share an opening."""
        pairs = [(a + b) / 2 for a, b in zip(self.points[::2], self.points[1::2], strict=True)]
        if len(pairs) < 2:
            return 0.5
        spread = sum((pair - self.score) ** 2 for pair in pairs) / (len(pairs) - 1)
        return math.sqrt(spread / len(pairs))

    @property
    def elo(self) -> float:
        """The first player's lead in Elo points, with one drawn game added to keep it finite."""
        score = (sum(self.points) + 0.5) / (self.games + 1)
        return 400 * math.log10(score / (1 - score))

    def __str__(self) -> str:
        wins, draws, losses = (self.points.count(points) for points in (1, 0.5, 0))
        return (
            f"{self.score:.1%} ± {_Z_95 * self.standard_error:.1%} "
            f"(+{wins} ={draws} -{losses}; White won {self.white_wins} of {self.games})"
        )


class MatchTally(Tally):
    """Results of matches. Both rounds of a match carry its points."""

    def add_rounds(self, as_white: Position, as_black: Position) -> None:
        one, other = (Leg.after(end.result or Result.DRAW, end.ply) for end in (as_white, as_black))
        points = _WHITES_POINTS[match_result(one, other.swapped)]
        self.add_pair(points, points)

    def __str__(self) -> str:
        wins, ties, losses = (self.points[::2].count(points) for points in (1, 0.5, 0))
        margin = _Z_95 * self.standard_error
        return (
            f"{self.score:.1%} ± {margin:.1%} (won {wins}, tied {ties} and lost {losses} matches)"
        )


def random_opening(format: Format, plies: int, rng: Random) -> Position:
    """A few random moves, off the rim when gravity is off. Directions are drawn to the end."""
    is_random = format.gravity is Gravity.RANDOM
    position = Position(
        format, reveal((), format.spells_shown(format.area), rng) if is_random else ()
    )
    for _ in range(plies):
        moves = position.landings()
        if format.gravity is Gravity.OFF:
            moves = [move for move in moves if _is_inner(format, move)] or moves
        position = position.play(rng.choice(moves))
    return position


def reshuffled(position: Position, rng: Random) -> Position:
    """With the random directions that are still to come drawn afresh."""
    if position.format.gravity is not Gravity.RANDOM:
        return position
    return replace(position, directions=reveal(position.revealed, len(position.directions), rng))


def play_out(position: Position, white: Player, black: Player) -> Position:
    while not position.result:
        position = position.play((white if position.turn is Side.WHITE else black)(position))
    return position


def play_pair(opening: Position, first: Player, second: Player, tally: Tally) -> None:
    tally.add_rounds(play_out(opening, first, second), play_out(opening, second, first))


def _is_inner(format: Format, square: Square) -> bool:
    column, row = COORDINATES[square]
    across, up = format.width // 5, format.height // 5
    return across <= column < format.width - across and up <= row < format.height - up
