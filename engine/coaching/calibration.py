"""Turning a search's score into the result that it foretells, which differs from format to format.

A score only ranks moves. It may not know that White nearly always wins, and a pattern model's is
lower for a slow win than for a quick one. So the computer plays itself for a moment, and a logistic
curve is fitted from the scores that it saw to the results that followed.
"""

import time
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import islice
from random import Random

import numpy as np
from numpy.typing import NDArray

from engine import workbench
from engine.models import AnyModel
from engine.opponent.sparring import random_opening
from engine.rules.formats import Format
from engine.rules.position import Position, Result, Side
from engine.rules.threats import winning_moves
from engine.search.constants import CERTAIN
from engine.search.limits import Limits

Numbers = NDArray[np.float64]

MOST_SECONDS = 1.2  # a hint must not keep another waiting for long

# Games that are alike tell little. One depth of search, or one opening, may favour either side.
_NODES = (300, 600, 1200, 2400)
_OPENING_PLIES = (1, 2, 3, 4)
_MOST_GAMES = 300
_NOISE = 60
# The weights of `_signs` that are assumed until games say otherwise, and how firmly, in games.
_USUAL = np.array([1.3, 1.3, 0, 0, 0])
_FIRMNESS = np.array([0.5, 0.5, 5, 5, 4])
_LEAST_SLOPE = 0.2
_NEWTON_STEPS = 12
_SURE = 0.99  # an estimate is never a proof


@dataclass(frozen=True, slots=True)
class Calibration:
    weights: Numbers

    def expectation(self, position: Position, score: int) -> float:
        """The mover's expected result, from -1 to 1."""
        if abs(score) >= CERTAIN:
            return _SURE if score > 0 else -_SURE
        return _SURE * float(np.tanh(self.weights @ _signs(position, score)))


@lru_cache(maxsize=64)
def calibration(format: Format, model: AnyModel | None, seconds: float) -> Calibration:
    """It takes up to `seconds` of CPU time, the first time that a process is asked."""
    rng, deadline = Random(0), time.thread_time() + seconds
    rows, results, shares = [np.zeros_like(_USUAL)], [0.0], [0.0]
    games = iter(partial(_play, format, model, rng, deadline), None)
    for seen, for_white in islice(games, _MOST_GAMES):
        for position, score in seen:
            rows.append(_signs(position, score))
            results.append(for_white if position.turn is Side.WHITE else -for_white)
            shares.append(4 / max(len(seen), 4))  # one game's positions tell much the same story
    return Calibration(_fitted(np.array(rows), np.array(results), np.array(shares)))


def _signs(position: Position, score: int) -> Numbers:
    """The score and the mover's colour, each early and late, and having the move."""
    late = position.ply / position.format.area
    lead, colour = score / CERTAIN, 1 if position.turn is Side.WHITE else -1
    return np.array([lead * (1 - late), lead * late, colour * (1 - late), colour * late, 1])


def _play(
    format: Format, model: AnyModel | None, rng: Random, deadline: float
) -> tuple[list[tuple[Position, int]], float] | None:
    """The scores of one game, and its result for White. None if time ran out."""
    limits = Limits(nodes=rng.choice(_NODES))
    position = random_opening(format, rng.choice(_OPENING_PLIES), rng)
    seen: list[tuple[Position, int]] = []
    while not position.result:
        if time.thread_time() > deadline:
            return None
        view, mover = position.as_seen(), 1 if position.turn is Side.WHITE else -1
        if winning_moves(view):
            return seen, mover
        nudges = {move: round(rng.gauss(0, _NOISE)) for move in view.landings()}
        best = workbench.searcher().best(view, nudges, model, limits)
        if abs(best.score) >= CERTAIN:
            return seen, mover if best.score > 0 else -mover
        seen.append((position, best.score))
        position = position.play(best.move)
    return seen, {Result.WHITE: 1, Result.DRAW: 0, Result.BLACK: -1}[position.result]


def _fitted(rows: Numbers, results: Numbers, shares: Numbers) -> Numbers:
    weights = _USUAL.copy()
    for _ in range(_NEWTON_STEPS):
        foretold = np.tanh(rows @ weights)
        gradient = rows.T @ (shares * (foretold - results)) + _FIRMNESS * (weights - _USUAL)
        curvature = rows.T * (shares * (1 - foretold**2)) @ rows + np.diag(_FIRMNESS)
        weights -= np.linalg.solve(curvature, gradient).clip(-1, 1)
    weights[:2] = weights[:2].clip(min=_LEAST_SLOPE)  # a better score never means a worse chance
    return weights
