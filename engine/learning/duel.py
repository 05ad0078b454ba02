"""The match that a new model must win: many quick games at a fixed, shallow depth."""

from collections.abc import Iterator
from random import Random

from numba import types

from engine.compiled.jit import Record, inline, kernel
from engine.learning.chance import is_quiet, random_move, with_direction
from engine.rules.formats import Format
from engine.rules.position import Position
from engine.search.alphabeta import search
from engine.search.board import lift
from engine.search.evaluation import play
from engine.search.model import Model
from engine.search.searcher import Limits, Searcher
from engine.search.workspace import MAX_CELLS, PROVED, WIN, WORK

_DEPTH = 2
_OPENING_PLIES = (2, 6)
_INT = types.int64


@inline
def _forget_earlier_games(work: Record) -> None:
    """They would break ties between moves, so that the two games of a pair differed by luck."""
    work.salt += 1
    for side in range(2):
        for cell in range(MAX_CELLS):
            work.history[side, cell] = 0


@kernel(types.float64(WORK, WORK, _INT, _INT, _INT))
def _play_game(white: Record, black: Record, phase: int, opening: int, seed: int) -> float:
    """White's points. Both workspaces start and end on the empty board."""
    _forget_earlier_games(white)
    _forget_earlier_games(black)
    white.dice, points = seed, 0.5
    while white.ply < white.area and white.potential:
        phase, ply = with_direction(white, phase), white.ply
        mover = black if ply & 1 else white
        if ply < opening and is_quiet(white, phase):
            cell = random_move(white, phase)
        else:
            score = search(mover, phase, _DEPTH, -WIN, WIN)
            if abs(score) >= PROVED:
                points = 1.0 if (score > 0) == (ply & 1 == 0) else 0.0
                break
            cell = mover.choice[ply]
        play(white, cell)
        play(black, cell)
        phase = white.after[phase]
    while white.ply:
        lift(white)
        lift(black)
    return points


def paired_games(
    format: Format, challenger: Model, champion: Model | None, rng: Random
) -> Iterator[tuple[float, float]]:
    """Without end: the challenger's points from one opening, as White and then as Black."""
    new, old = Searcher(), Searcher()
    phase = new.load(Position(format), challenger, Limits())
    old.load(Position(format), champion, Limits())
    while True:
        start = phase, rng.randint(*_OPENING_PLIES), rng.getrandbits(62)
        yield _play_game(new.work, old.work, *start), 1 - _play_game(old.work, new.work, *start)
