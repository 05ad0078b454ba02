"""Self-play: games against itself, kept with TD(λ) targets and the search's best moves."""

import math

import numpy as np
from numba import types
from numpy.typing import NDArray

from engine.compiled.jit import Record, inline, kernel
from engine.patterns.board import EVERY_CELL, list_cells, needed_block, prospects
from engine.patterns.forcing import plain_win
from engine.patterns.network import POLICY_ONE, play, take_back
from engine.patterns.root import deepen, list_root
from engine.patterns.search import search, worth
from engine.patterns.training.chance import roll, with_direction
from engine.patterns.training.notebook import MAX_GAMES, MAX_MOVES, NOTEBOOK
from engine.patterns.views import WINS
from engine.patterns.workspace import CELL, GAP, SCORE, WORK
from engine.search.constants import CERTAIN, MAX_PLIES, NO_CELL, WIN

_INT, _FLOAT = types.int64, types.float64
_WARMTH = 2.0  # an experiment follows the policy, but this much less strictly
_FINE = 1 << 20


@inline
def _experiment(work: Record, count: int) -> int:
    """One of the root's moves, drawn by the policy."""
    chosen, weights = work.root[0, CELL], 0.0
    for rank in range(count):
        weight = math.exp(-work.root[rank, GAP] / (POLICY_ONE * _WARMTH))
        weights += weight
        if roll(work, _FINE) * weights < weight * _FINE:
            chosen = work.root[rank, CELL]
    return int(chosen)


@inline
def _opening_move(work: Record, phase: int) -> int:
    if work.ply and roll(work, 4):
        count = list_root(work, phase)
        return int(work.root[roll(work, count), CELL])
    return int(work.listed[work.ply, roll(work, list_cells(work, EVERY_CELL, work.reach[phase]))])


@kernel(_INT(WORK, _INT, _INT))
def think(work: Record, phase: int, nodes: int) -> int:
    """Search about so many nodes. Gives the number of moves in `work.root`."""
    count = list_root(work, phase)
    work.node_limit, work.stopped = work.nodes + nodes, 0
    work.next_check = work.node_limit + 1
    deepen(work, phase, count, MAX_PLIES)
    work.stopped = 0
    return count


@kernel(types.void(WORK, NOTEBOOK, _INT, _INT, _INT, _FLOAT))
def self_play(
    work: Record, book: Record, phase: int, opening: int, nodes: int, daring: float
) -> None:
    """Play on from the loaded position, after `opening` random moves, until a result is proved."""
    first, start = work.ply, book.starts[book.games % MAX_GAMES]
    for ply in range(first):
        book.played[(start + ply) % MAX_MOVES] = work.played[ply]
        book.is_sample[(start + ply) % MAX_MOVES] = False
    while True:
        phase, at = with_direction(work, phase), (start + work.ply) % MAX_MOVES
        mine, theirs = prospects(work, phase)
        block = needed_block(work, phase) if theirs & WINS else NO_CELL
        book.phase[at], book.is_sample[at], score = phase, False, 0
        if work.ply == work.area or plain_win(work, mine, theirs) or block < 0:
            book.found[at] = worth(work, search(work, phase, 0.0, -WIN, int(WIN))) / CERTAIN
            book.played[at] = NO_CELL
            break
        if block:
            book.played[at] = book.best[at] = block
        elif work.ply < first + opening:
            book.played[at], book.best[at] = _opening_move(work, phase), NO_CELL
        else:
            count = think(work, phase, nodes)
            score, book.is_sample[at] = work.root[0, SCORE], True
            book.played[at] = book.best[at] = work.root[0, CELL]
            if abs(score) < CERTAIN and roll(work, _FINE) < daring * _FINE:
                book.played[at] = _experiment(work, count)
            book.samples += 1
        book.found[at] = worth(work, score) / CERTAIN
        play(work, book.played[at] + 0)
        phase = work.after[phase]
    book.games += 1
    book.starts[book.games % MAX_GAMES] = start + work.ply + 1
    while work.ply > first:
        take_back(work)


@kernel(types.void(NOTEBOOK, _INT, _FLOAT, _FLOAT[::1], _FLOAT))
def assign_targets(
    book: Record, first: int, trace: float, opinions: NDArray[np.float64], heed: float
) -> None:
    """For the latest game. A share `heed` of each target is a tutor's opinion of that ply."""
    start = book.starts[(book.games - 1) % MAX_GAMES]
    last, target = book.starts[book.games % MAX_GAMES] - start - 1, 0.0
    for ply in range(last, first - 1, -1):
        at = (start + ply) % MAX_MOVES
        # What followed an experiment says nothing about the position before it.
        follows = trace if ply < last and book.played[at] == book.best[at] else 0.0
        if ply < last and not book.is_sample[at] and book.played[at] == book.best[at]:
            follows = 1.0
        target = (1 - follows) * book.found[at] - follows * target
        if heed and book.is_sample[at]:
            target += heed * (opinions[ply] - target)
        book.target[at] = target
