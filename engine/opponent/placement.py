"""Which level gives a player an even game, going by their results."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from engine.opponent.levels import LEVELS

FIRST_LEVEL = 3
RESULTS_HEEDED = 30
_ODDS_OF_A_STEP = 70 / 30  # how a level fares against the one below
_FADING = 0.92  # each later result leaves this much of a result's weight
_MOST_UP, _MOST_DOWN = 2, 1
_INERTIA = 0.05  # keeps the level where it is while results say little


class Showing(NamedTuple):
    opponent_level: int
    points: float  # the player's: 1, 0.5 or 0


def next_level(current: int, showings: Sequence[Showing]) -> int:
    """The nearby level that best explains the results, which come latest first.

    One result is all the evidence at first, so a newcomer moves quickly. Later it takes a run.
    """

    def fit(level: int) -> float:
        recent = enumerate(showings[:RESULTS_HEEDED])
        evidence = sum(_FADING**age * _log_likelihood(level, showing) for age, showing in recent)
        return evidence - _INERTIA * (level - current) ** 2

    # A win never moves a player down, and beating a weak level does not lift them far above it.
    opponent, points = showings[0]
    highest = max(current, min(current, opponent) + _MOST_UP) if points > 0 else current
    lowest = min(current, max(current, opponent) - _MOST_DOWN) if points < 1 else current
    return max((level for level in LEVELS if lowest <= level <= highest), key=fit)


def _log_likelihood(level: int, showing: Showing) -> float:
    expected = 1 / (1 + _ODDS_OF_A_STEP ** (showing.opponent_level - level))
    return showing.points * math.log(expected) + (1 - showing.points) * math.log(1 - expected)
