"""Quick games of the computer against itself, with the scores that it saw along the way."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from random import Random

import numpy as np
from numpy.typing import NDArray

from engine import workbench
from engine.compiled.jit import new_record
from engine.models import AnyModel
from engine.models.patterns import PatternModel
from engine.opponent.sparring import random_opening
from engine.patterns.searcher import GuidedSearcher
from engine.patterns.training.notebook import NOTEBOOK_LAYOUT
from engine.patterns.training.selfplay import self_play
from engine.rules.formats import Format
from engine.rules.position import Side
from engine.rules.threats import winning_moves
from engine.search.constants import CERTAIN
from engine.search.limits import Limits

# Games that are alike tell little. One depth of search, or one opening, may favour either side.
_OPENING_PLIES = (0, 4)
_GUIDED_NODES = (60, 240)  # with fewer, a long game's result is no longer the one that experts get
_LINE_NODES = (300, 2400)
_NOISE = 60


@dataclass(frozen=True)
class Game:
    plies: NDArray[np.int64]  # at which there was a search
    leads: NDArray[np.floating]  # the mover's score at each, from -1 to 1
    result: int  # for White: 1, 0 or -1


def trial_games(format: Format, model: AnyModel | None, seconds: float) -> Iterator[Game]:
    """As many as so much CPU time allows."""
    rng, deadline = Random(0), time.thread_time() + seconds
    if isinstance(model, PatternModel):
        return _guided_games(model, rng, deadline)
    return iter(partial(_line_game, format, model, rng, deadline), None)


def _guided_games(model: PatternModel, rng: Random, deadline: float) -> Iterator[Game]:
    """They are played in compiled code, because a large board needs many of them."""
    searcher, book = GuidedSearcher(), new_record(NOTEBOOK_LAYOUT)
    while time.thread_time() < deadline:
        searcher.limit(Limits())
        phase = searcher.load(random_opening(model.format, 0, rng).as_seen(), model)
        searcher.forget()
        searcher.work["dice"], book["games"] = rng.getrandbits(62), 0
        opening, nodes = rng.randint(*_OPENING_PLIES), rng.randint(*_GUIDED_NODES)
        self_play(searcher.work, book, phase, opening, nodes, 0.0)
        last = int(book["starts"][1]) - 1
        plies = np.flatnonzero(book["is_sample"][:last])
        yield Game(plies, book["found"][plies], int(np.sign(book["found"][last])) * (-1) ** last)


def _line_game(format: Format, model: AnyModel | None, rng: Random, deadline: float) -> Game | None:
    """None if time ran out."""
    limits = Limits(nodes=rng.randint(*_LINE_NODES))
    position = random_opening(format, rng.randint(*_OPENING_PLIES), rng)
    first, result = position.ply, 0
    scores: list[int] = []
    while not position.result:
        if time.thread_time() > deadline:
            return None
        view, mover = position.as_seen(), 1 if position.turn is Side.WHITE else -1
        if winning_moves(view):
            result = mover
            break
        nudges = {move: round(rng.gauss(0, _NOISE)) for move in view.landings()}
        best = workbench.searcher().best(view, nudges, model, limits)
        if abs(best.score) >= CERTAIN:
            result = mover if best.score > 0 else -mover
            break
        scores.append(best.score)
        position = position.play(best.move)
    return Game(first + np.arange(len(scores)), np.array(scores) / CERTAIN, result)
