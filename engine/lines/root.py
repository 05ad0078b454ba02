"""What Python asks of the search, in few calls, since each costs more than many nodes."""

import numpy as np
from numba import types
from numpy.typing import NDArray

from engine.compiled.jit import Record, inline, kernel
from engine.lines.alphabeta import reduction, search
from engine.lines.board import heat_of, lift
from engine.lines.evaluation import plain_value, play
from engine.lines.workspace import WORK
from engine.search.constants import CERTAIN, PROVED, WIN

CELL, SCORE, NUDGE = range(3)
_INT = types.int64


@kernel(types.void(WORK, _INT[::1]))
def set_up(work: Record, cells: NDArray[np.int64]) -> None:
    """Clear the board, and play these cells."""
    while work.ply:
        lift(work)
    for index in range(len(cells)):
        play(work, cells[index])


@kernel(types.void(WORK, _INT[:, ::1]))
def score_by_heat(work: Record, moves: NDArray[np.int64]) -> None:
    for rank in range(len(moves)):
        moves[rank, SCORE] = heat_of(work, moves[rank, CELL])


@inline
def nudged(score: int, nudge: int) -> int:
    """A nudge varies the choice between estimates. It leaves proofs alone."""
    return score + nudge if abs(score) <= CERTAIN else score


@inline
def _to_front(moves: NDArray[np.int64], rank: int) -> None:
    for row in range(rank, 0, -1):
        for field in range(3):
            moves[row, field], moves[row - 1, field] = moves[row - 1, field], moves[row, field]


@kernel(_INT(WORK, _INT, _INT, _INT[:, ::1]))
def score_all(work: Record, phase: int, depth: int, moves: NDArray[np.int64]) -> int:
    """Give every move its own score. Returns how many were done before the stop."""
    for rank in range(len(moves)):
        if abs(moves[rank, SCORE]) < PROVED:
            play(work, moves[rank, CELL])
            score = -search(work, work.after[phase], depth - 1, -WIN, WIN)
            lift(work)
            if work.stopped:
                return rank
            moves[rank, SCORE] = score
    return len(moves)


@kernel(types.void(WORK, _INT, _INT, _INT[:, ::1]))
def find_best(work: Record, phase: int, depth: int, moves: NDArray[np.int64]) -> None:
    """Bring the best move to the front. A pass that is stopped keeps what it has finished."""
    after, best = work.after[phase], -WIN
    for rank in range(len(moves)):
        if rank >= 2 * work.breadth and best > -CERTAIN:
            return
        score, nudge = moves[rank, SCORE], moves[rank, NUDGE]
        if abs(score) < PROVED:
            alpha = best - nudge if abs(best) < PROVED else best
            play(work, moves[rank, CELL])
            score = WIN
            if rank:
                shallow = depth - 1 - reduction(depth, rank // 2)
                score = -search(work, after, shallow, -alpha - 1, -alpha)
            if score > alpha:
                score = -search(work, after, depth - 1, -WIN, -alpha)
            lift(work)
            if work.stopped:
                return
            if score <= alpha and score > -PROVED:
                continue
            moves[rank, SCORE] = score
        if nudged(score, nudge) > best:
            best = nudged(score, nudge)
            _to_front(moves, rank)


@kernel(types.void(WORK, types.int64[::1], types.float64[::1]))
def value_along(work: Record, cells: NDArray[np.int64], values: NDArray[np.float64]) -> None:
    """Play these cells, and note the plain evaluation before each."""
    for index in range(len(cells)):
        values[index] = plain_value(work)
        play(work, cells[index])
