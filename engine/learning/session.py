"""One attempt to improve a format's model: train a challenger, then test it."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from engine.learning.duel import openings, quick_player
from engine.models import AnyModel
from engine.models.patterns import PatternModel
from engine.opponent.sparring import MatchTally, Tally, play_pair
from engine.patterns.training.trainer import PatternTrainer
from engine.rules.position import Position

_MATCH_SHARE, _LONGEST_MATCH = 0.2, 12
_FEWEST_GAMES, _MOST_GAMES = 20, 4000
_CONFIDENCE = 1.64  # standard errors: an equal model gets through one time in twenty
_ROUNDS_IN_A_BATCH = 4


@dataclass(frozen=True)
class Attempt:
    challenger: PatternModel
    match: Tally
    rounds_used: int

    @property
    def is_better(self) -> bool:
        return self.match.score - _CONFIDENCE * self.match.standard_error > 0.5


def attempt(
    start: PatternModel,
    champion: AnyModel,
    seconds: float,
    rounds: Sequence[Position] = (),
    report: Callable[[PatternTrainer], None] = lambda trainer: None,
    seed: int | None = None,
) -> Attempt:
    """The challenger goes on from `start`. `seconds` covers both its training and the matches."""
    end = time.monotonic() + seconds
    match_starts = end - min(seconds * _MATCH_SHARE, _LONGEST_MATCH)
    trainer, used = PatternTrainer(start.format, start, seed), 0
    while True:
        batch = rounds[used : used + _ROUNDS_IN_A_BATCH]
        trainer.step(batch)
        used += len(batch)
        report(trainer)
        if time.monotonic() >= match_starts:
            break

    challenger, match = trainer.model, MatchTally()
    new, old = quick_player(challenger), quick_player(champion)
    for opening in openings(start.format, Random(seed)):
        # Both rounds have the same random directions, so that luck tells less.
        play_pair(opening, new, old, match)
        if match.games >= (_FEWEST_GAMES if time.monotonic() >= end else _MOST_GAMES):
            break
    return Attempt(challenger, match, used)
