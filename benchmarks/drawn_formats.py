"""Formats drawn by seed from all the designer's choices, as people might invent them."""

import time
from collections.abc import Iterator
from concurrent.futures import Executor
from itertools import compress, islice
from random import Random

from engine import exact
from engine.laboratory import players
from engine.rules.formats import (
    MAX_SIDE,
    MAX_TARGET,
    MIN_SIDE,
    MIN_TARGET,
    PAIRS,
    THREES,
    Format,
    problems,
)
from engine.rules.gravity import Gravity
from engine.rules.position import Position
from engine.starting_models.shelf import starting_model
from games.formats.known_results import known_result

_SOLVING_SECONDS = 0.5
_ROUNDS_TRIED = 8  # a format is left out if the experts draw every one


def designs(seed: int) -> Iterator[Format]:
    rng = Random(seed)
    while True:
        width, height = rng.randint(MIN_SIDE, MAX_SIDE), rng.randint(MIN_SIDE, MAX_SIDE)
        target, gravity = rng.randint(MIN_TARGET, MAX_TARGET), rng.choice(list(Gravity))
        spell = rng.choice((PAIRS, THREES)) if gravity.turns else PAIRS
        if not problems(width, height, target, gravity, spell):
            yield Format(width, height, target, gravity, spell)


def is_a_contest(format: Format) -> bool:
    """Neither settled by the solver, nor nearly always drawn by experts."""
    start = players.resume(Position(format), "solving").as_seen()
    if known_result(format) or exact.solve(start, time.monotonic() + _SOLVING_SECONDS):
        return False
    return any(_has_a_winner(format, f"contest {number}") for number in range(_ROUNDS_TRIED))


def _has_a_winner(format: Format, seed: str) -> bool:
    position = players.resume(Position(format), seed)
    while not position.result and not position.is_dead:
        position = players.advance(position, players.EXPERT, starting_model(format), seed)
    return bool(position.winning_line)


def draw(count: int, seed: int, pool: Executor) -> list[Format]:
    contests: list[Format] = []
    candidates = designs(seed)
    while len(contests) < count:
        batch = list(islice(candidates, max(count - len(contests), 2)))
        contests += compress(batch, pool.map(is_a_contest, batch))
    return contests[:count]
