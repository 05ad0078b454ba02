"""What Python and self-play ask of the guided search."""

import numpy as np
from numba import types
from numpy.typing import NDArray

from engine.compiled.jit import Record, inline, kernel
from engine.patterns.board import prospects
from engine.patterns.network import POLICY_ONE, estimate, play, take_back
from engine.patterns.ordering import is_unlikely, list_candidates, next_move, rank_moves, reduction
from engine.patterns.search import search
from engine.patterns.workspace import CELL, GAP, NUDGE, SCORE, WORK
from engine.search.root import nudged
from engine.search.workspace import CERTAIN, PROVED, WIN

NO_GAP = 100 * POLICY_ONE  # of a move that the policy was not asked about
_DEPTHS_PAST_A_WIN = 4  # a little deeper often finds a quicker one
_INT = types.int64


@kernel(types.void(WORK, _INT[::1]))
def set_up(work: Record, cells: NDArray[np.int64]) -> None:
    """Clear the board, and play these cells."""
    while work.ply:
        take_back(work)
    for index in range(len(cells)):
        play(work, cells[index])


@kernel(_INT(WORK, _INT))
def list_root(work: Record, phase: int) -> int:
    """Fill `work.root` with the moves worth a look, the likeliest first. Count them."""
    estimate(work, phase)
    count, top = list_candidates(work, phase, prospects(work, phase)[1]), 0.0
    rank_moves(work, phase, count)
    for rank in range(count):
        cell, appeal = next_move(work, count)
        top = top if rank else appeal
        move = work.root[rank]
        move[CELL], move[SCORE], move[NUDGE], move[GAP] = cell, 0, 0, (top - appeal) * POLICY_ONE
    return count


@inline
def _to_front(work: Record, rank: int) -> None:
    for row in range(rank, 0, -1):
        above, below = work.root[row - 1], work.root[row]
        for field in range(4):
            above[field], below[field] = below[field], above[field]


@kernel(_INT(WORK, _INT, _INT, _INT))
def score_all(work: Record, phase: int, count: int, depth: int) -> int:
    """Give every move its own score. Returns how many were done before the stop."""
    for rank in range(count):
        if abs(work.root[rank, SCORE]) < PROVED:
            play(work, work.root[rank, CELL])
            score = -search(work, work.after[phase], depth - 1.0, -WIN, WIN)
            take_back(work)
            if work.stopped:
                return rank
            work.root[rank, SCORE] = score
    return count


@inline
def _near(work: Record, after: int, depth: float, expected: int) -> int:
    """The score of the move just played. The search is quicker if it lies near `expected`."""
    low, high = expected - int(work.first_window), expected + int(work.first_window)
    while True:
        low, high = -WIN if low <= -CERTAIN else low, WIN if high >= CERTAIN else high
        score = -search(work, after, depth, -high, -low)
        if work.stopped or low < score < high:
            return score
        step = min(high - low, CERTAIN)
        low, high = (score - step, high) if score <= low else (low, score + step)


@inline
def _find_best(work: Record, phase: int, count: int, depth: int) -> None:
    """Bring the best move to the front. A pass that is stopped keeps what it has finished."""
    after, best, deeper = work.after[phase], -WIN, depth - 1.0
    for rank in range(count):
        move = work.root[rank]
        score, nudge, gap = move[SCORE], move[NUDGE], move[GAP] / POLICY_ONE
        if best > -CERTAIN and is_unlikely(work, depth + work.root_plies, rank, gap):
            continue
        if abs(score) < PROVED or (score > 0 and not rank):
            alpha = best - nudge if abs(best) <= CERTAIN else best
            play(work, move[CELL])
            if best == -WIN:
                score = max(_near(work, after, deeper, score), score if score >= PROVED else -WIN)
            else:
                cut = max(reduction(work, depth, rank, gap) - 1, 0)
                score = -search(work, after, deeper - cut, -alpha - 1, -alpha)
                if score > alpha:
                    score = -search(work, after, deeper, -WIN, -alpha)
            take_back(work)
            if work.stopped:
                return
            if -PROVED < score <= alpha:
                continue
            move[SCORE] = score
        if nudged(score, nudge) > best:
            best = nudged(score, nudge)
            _to_front(work, rank)


@inline
def _has_a_choice(work: Record, count: int) -> bool:
    for rank in range(1, count):  # noqa: SIM110 - Numba has no generator expressions
        if work.root[rank, SCORE] > -PROVED:
            return True
    return False


@kernel(types.void(WORK, _INT, _INT, _INT))
def deepen(work: Record, phase: int, count: int, last: int) -> None:
    """Search `work.root` ever deeper, until the limits or depth `last`. The best move is first."""
    depth, last = 0, min(last, 2 * (work.area - work.ply))
    while depth < last:
        depth += 1
        # The first pass ignores the limits, so that there is always a move with a score.
        next_check = work.next_check
        if depth == 1:
            work.next_check = 1 << 62
        _find_best(work, phase, count, depth)
        if depth == 1:
            work.next_check = next_check
        if work.stopped or (depth > 1 and not _has_a_choice(work, count)):
            return
        work.depth_done = depth
        if work.root[0, SCORE] >= PROVED:
            last = min(last, depth + _DEPTHS_PAST_A_WIN)
