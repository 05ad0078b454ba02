"""A move made with no look ahead: near the play, where the board looks busy."""

import math
from collections.abc import Sequence
from itertools import compress
from random import Random

import numpy as np

from engine import workbench
from engine.rules.position import Position
from engine.rules.squares import COORDINATES, Square
from engine.search.limits import Slopes

_FOCUS = 1.2
_NEAR = 2  # squares from a piece, where a move can be anywhere on the board


def good_looking(
    position: Position, moves: Sequence[Square], overlooked: Slopes, rng: Random
) -> Square:
    # The more squares there are, the more it must focus to look like a player at all.
    focus = len(moves) ** 0.5 * _FOCUS
    near = _near_the_play(position, moves) or moves
    looks = workbench.searcher().first_impressions(position, near, overlooked)
    # A square on no open line builds nothing and blocks nothing.
    weights = [math.exp(look * focus) if look else 0 for look in looks]
    return rng.choices(near, weights if any(weights) else None)[0]


def _near_the_play(position: Position, moves: Sequence[Square]) -> list[Square]:
    if not position.pieces:
        return list(moves)
    format = position.format
    reach = format.target - 1 if format.gravity.is_fixed else _NEAR
    places, pieces = (np.array([COORDINATES[s] for s in each]) for each in (moves, position.landed))
    distances = abs(places[:, np.newaxis] - pieces).max(axis=2).min(axis=1)
    return list(compress(moves, distances <= reach))
