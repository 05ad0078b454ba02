"""Fit `engine.patterns.tuning` by self-play at Gomoku, and test the result against the present one.

Each step plays one opening from both sides between two tunings that differ a little in every
number, and moves towards the winner's (SPSA). Both get the same CPU time for a move.
"""

import argparse
import time
from dataclasses import asdict
from random import Random

import numpy as np

from benchmarks.gomocup import GOMOKU, opening_near_an_edge
from engine.compiled.machine import now
from engine.opponent.sparring import Tally, play_pair
from engine.patterns.searcher import GuidedSearcher
from engine.patterns.tuning import Tuning
from engine.rules.position import Position
from engine.rules.squares import Square
from engine.rules.threats import winning_moves
from engine.search.limits import Limits
from engine.starting_models.shelf import starting_model

_SPREAD = 0.35  # of each number, or of `_SMALLEST` if that is more
_SMALLEST = 0.4
_STEP = 0.06  # of the spread, for a point won


class Contestant:
    def __init__(self, seconds: float) -> None:
        self.searcher, self.seconds = GuidedSearcher(), seconds

    def tuned(self, tuning: Tuning) -> "Contestant":
        self.searcher.tune(tuning)
        self.searcher.forget()
        return self

    def __call__(self, position: Position) -> Square:
        model = starting_model(GOMOKU)
        assert model
        if wins := winning_moves(position):
            return wins[0]
        moves = dict.fromkeys(position.landings(), 0)
        return self.searcher.best(position, moves, model, Limits(now() + self.seconds)).move


def fit(one: Contestant, other: Contestant, seconds: float, rng: Random) -> Tuning:
    numbers, end = np.array(list(asdict(Tuning()).values())), time.monotonic() + seconds
    while time.monotonic() < end:
        change = (
            _SPREAD * np.maximum(abs(numbers), _SMALLEST) * rng.choices((-1, 1), k=len(numbers))
        )
        rivals = one.tuned(Tuning(*numbers + change)), other.tuned(Tuning(*numbers - change))
        play_pair(opening_near_an_edge(rng), *rivals, tally := Tally())
        numbers += _STEP * change * (sum(tally.points) - 1)
    return Tuning(*numbers.round(2).tolist())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=10, help="of fitting")
    parser.add_argument("--games", type=int, default=1000, help="of testing")
    parser.add_argument("--seconds", type=float, default=0.003, help="for each move")
    options = parser.parse_args()
    one, other, rng, tally = (
        Contestant(options.seconds),
        Contestant(options.seconds),
        Random(1),
        Tally(),
    )
    print(fitted := fit(one, other, options.minutes * 60, rng), flush=True)
    while tally.games < options.games:
        play_pair(opening_near_an_edge(rng), one.tuned(fitted), other.tuned(Tuning()), tally)
    print(f"Against the present tuning: {tally}")


if __name__ == "__main__":
    main()
