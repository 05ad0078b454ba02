"""The test that a new model must pass: many quick matches, with a small search for each move."""

from collections.abc import Iterator
from random import Random

from engine.models import AnyModel
from engine.opponent.sparring import Player, random_opening
from engine.rules.formats import Format
from engine.rules.position import Position
from engine.rules.squares import Square
from engine.rules.threats import winning_moves
from engine.search.limits import Limits
from engine.searcher import Searcher

_LIMITS = Limits(nodes=300)
_OPENING_PLIES = (2, 4)


def quick_player(model: AnyModel | None) -> Player:
    """It plays the same move whenever it meets the same position."""
    searcher = Searcher()

    def move(position: Position) -> Square:
        position = position.as_seen()
        if wins := winning_moves(position):
            return wins[0]
        return searcher.best(position, dict.fromkeys(position.landings(), 0), model, _LIMITS).move

    return move


def openings(format: Format, rng: Random) -> Iterator[Position]:
    while True:
        yield random_opening(format, rng.randint(*_OPENING_PLIES), rng)
