"""The Swap2 opening: one player places three stones, and the other may take either side."""

from itertools import product
from random import Random

from engine import workbench
from engine.compiled.machine import now
from engine.models import AnyModel
from engine.rules.formats import Format
from engine.rules.position import Position
from engine.rules.squares import square_at
from engine.search.limits import Estimate, Limits

FIRST_STONES = 3
_PROPOSALS = 24
_PATCH = 5  # squares each way, in which the three stones lie


def propose(format: Format, model: AnyModel | None, seconds: float, rng: Random) -> Position:
    """The most even of several openings, since the opponent will take the better side."""
    deadline = now() + seconds
    leads: dict[Position, int] = {}
    while not leads or (len(leads) < _PROPOSALS and now() < deadline):
        position = _by_an_edge(format, rng)
        leads[position] = abs(judge(position, model, seconds / (_PROPOSALS + 1)).score)
    return min(leads, key=leads.__getitem__)


def judge(position: Position, model: AnyModel | None, seconds: float) -> Estimate:
    """The mover's best move. A score below zero says to take the other side instead."""
    moves = dict.fromkeys(position.landings(), 0)
    return workbench.searcher().best(position, moves, model, Limits(now() + seconds))


def _by_an_edge(format: Format, rng: Random) -> Position:
    """In the middle, the first player's lead is too great."""
    left = rng.randint(0, max(format.width - _PATCH, 0))
    patch = product(range(left, left + _PATCH), range(_PATCH))
    squares = [square_at(*point) for point in patch if format.contains(*point)]
    return Position.after(format, rng.sample(squares, FIRST_STONES))
