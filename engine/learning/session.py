"""One attempt to improve a format's model: train a challenger, then test it."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from engine.learning.duel import paired_games
from engine.learning.trainer import Trainer
from engine.opponent.sparring import Tally
from engine.rules.formats import Format
from engine.rules.position import Position
from engine.search.model import Model

_MATCH_SHARE, _LONGEST_MATCH = 0.2, 12
_FEWEST_GAMES, _MOST_GAMES = 20, 4000
_CONFIDENCE = 1.64  # standard errors: an equal model gets through one time in twenty
_ROUNDS_IN_A_BATCH = 4


@dataclass(frozen=True)
class Attempt:
    challenger: Model
    match: Tally
    rounds_used: int

    @property
    def is_better(self) -> bool:
        return self.match.score - _CONFIDENCE * self.match.standard_error > 0.5


def attempt(
    format: Format,
    champion: Model | None,
    seconds: float,
    rounds: Sequence[Position] = (),
    report: Callable[[Trainer], None] = lambda trainer: None,
    seed: int | None = None,
) -> Attempt:
    """`seconds` covers both the training and the match."""
    end = time.monotonic() + seconds
    match_starts = end - min(seconds * _MATCH_SHARE, _LONGEST_MATCH)
    trainer, used = Trainer(format, champion, seed), 0
    while True:
        batch = rounds[used : used + _ROUNDS_IN_A_BATCH]
        trainer.step(batch)
        used += len(batch)
        report(trainer)
        if time.monotonic() >= match_starts:
            break

    challenger, match = trainer.model, Tally()
    for as_white, as_black in paired_games(format, challenger, champion, Random(seed)):
        match.add_pair(as_white, as_black)
        if match.games >= (_FEWEST_GAMES if time.monotonic() >= end else _MOST_GAMES):
            break
    return Attempt(challenger, match, used)
