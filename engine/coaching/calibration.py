"""Turning a search's score into the result that it foretells, which differs from format to format.

A score only ranks moves. It may not know that White nearly always wins, and a pattern model's is
lower for a slow win than for a quick one. So the computer plays itself for a moment, and a logistic
curve is fitted from the scores that it saw to the results that followed.
"""

from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from engine.coaching.trial_games import trial_games
from engine.models import AnyModel
from engine.rules.formats import Format
from engine.rules.position import Position
from engine.search.constants import CERTAIN

Numbers = NDArray[np.floating]

MOST_SECONDS = 1.2  # a hint must not keep another waiting for long

_MOST_GAMES = 300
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
        signs = _signs(position.format, np.array([position.ply]), np.array([score / CERTAIN]))
        return _SURE * float(np.tanh(signs[0] @ self.weights))


@lru_cache(maxsize=64)
def calibration(format: Format, model: AnyModel | None, seconds: float) -> Calibration:
    """It takes up to `seconds` of CPU time, the first time that a process is asked."""
    rows: list[Numbers] = [np.empty((0, len(_USUAL)))]
    results: list[Numbers] = [np.empty(0)]
    shares: list[Numbers] = [np.empty(0)]
    for game in islice(trial_games(format, model, seconds), _MOST_GAMES):
        rows.append(_signs(format, game.plies, game.leads))
        results.append(_colours(game.plies) * float(game.result))
        # One game's positions tell much the same story.
        shares.append(np.full(len(game.plies), 4 / max(len(game.plies), 4)))
    return Calibration(_fitted(np.vstack(rows), np.hstack(results), np.hstack(shares)))


def _colours(plies: NDArray[np.int64]) -> NDArray[np.int64]:
    """1 where White is to move, and -1 where Black is."""
    return 1 - plies % 2 * 2


def _signs(format: Format, plies: NDArray[np.int64], leads: Numbers) -> Numbers:
    """For each position: the lead and the mover's colour, early and late, and having the move."""
    late, colours = plies / format.area, _colours(plies)
    early = 1 - late
    return np.column_stack(
        (leads * early, leads * late, colours * early, colours * late, np.ones(len(plies)))
    )


def _fitted(rows: Numbers, results: Numbers, shares: Numbers) -> Numbers:
    weights = _USUAL.copy()
    for _ in range(_NEWTON_STEPS):
        foretold = np.tanh(rows @ weights)
        gradient = rows.T @ (shares * (foretold - results)) + _FIRMNESS * (weights - _USUAL)
        curvature = rows.T * (shares * (1 - foretold**2)) @ rows + np.diag(_FIRMNESS)
        weights -= np.linalg.solve(curvature, gradient).clip(-1, 1)
    weights[:2] = weights[:2].clip(min=_LEAST_SLOPE)  # a better score never means a worse chance
    return weights
