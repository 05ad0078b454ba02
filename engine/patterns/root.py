"""What Python and self-play ask of the guided search."""

import numpy as np
from numba import types
from numpy.typing import NDArray

from engine.compiled.jit import Record, inline, kernel
from engine.patterns.board import prospects
from engine.patterns.network import POLICY_ONE, doubt_of, estimate, play, take_back
from engine.patterns.ordering import is_unlikely, list_candidates, next_move, rank_moves, reduction
from engine.patterns.search import search
from engine.patterns.workspace import CELL, GAP, NUDGE, SCORE, WORK
from engine.search.constants import CERTAIN, PROVED, WIN

NO_GAP = 100 * POLICY_ONE  # of a move that the policy was not asked about
_NEVER = 1 << 62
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
def _near(work: Record, after: int, depth: float, expected: int, margin: int) -> int:
    """The score of the move just played. The search is quicker if it lies near `expected`."""
    low, high = expected - margin, expected + margin
    while True:
        low = -WIN if low <= -CERTAIN else min(low, CERTAIN - 1)
        high = WIN if high >= CERTAIN else max(high, 1 - CERTAIN)
        score = -search(work, after, depth, -high, -low)
        if work.stopped or low < score < high:
            return score
        step = min(high - low, CERTAIN)
        low, high = (score - step, high) if score <= low else (low, score + step)


@inline
def _with_proof(known: int, found: int) -> int:
    """An earlier proof stands, unless the round is now seen to end sooner."""
    if known >= PROVED:
        return max(known, found)
    return min(known, found) if known <= -PROVED else found


@inline
def _find_best(work: Record, phase: int, count: int, depth: int, margin: int) -> None:
    """Bring the best move to the front. A pass that is stopped keeps what it has finished."""
    after, best, deeper = work.after[phase], -WIN, depth - 1.0
    for rank in range(count):
        move = work.root[rank]
        known, nudge, gap = move[SCORE], move[NUDGE], move[GAP] / POLICY_ONE
        is_unpromising = best > -CERTAIN and is_unlikely(work, depth + work.root_plies, rank, gap)
        if (is_unpromising and known < PROVED) or known <= min(best, -PROVED):
            continue
        alpha = best - nudge if abs(best) < CERTAIN else best
        play(work, move[CELL])
        if rank:
            cut = max(reduction(work, depth, rank, gap) - 1, 0)
            score = -search(work, after, deeper - cut, -alpha - 1, -alpha)
            if score > alpha:
                score = -search(work, after, deeper, -WIN, -alpha)
        else:
            score = _near(work, after, deeper, known, margin)
        take_back(work)
        if work.stopped:
            return
        # A score that fails to beat the best is only a ceiling, which proves a loss but no win.
        score = _with_proof(known, score if score > alpha else min(score, CERTAIN))
        if score > alpha or score <= -PROVED:
            move[SCORE] = score
        if score > alpha:
            best = score + nudge if abs(score) < CERTAIN else score
            _to_front(work, rank)


@inline
def _is_settled(work: Record, count: int, depth: int) -> bool:
    """Whether all moves but one lose soon, or a proved end is unlikely to come any sooner."""
    score = work.root[0, SCORE]
    if abs(score) >= PROVED:
        return bool(depth >= 2 * (WIN - abs(score) - work.ply) - 4)
    alternatives, soon = 0, work.ply + depth - WIN  # a loss that is further off may be the slowest
    for rank in range(1, count):
        alternatives += work.root[rank, SCORE] > soon
    return depth > 1 and not alternatives


@kernel(types.void(WORK, _INT, _INT, _INT))
def deepen(work: Record, phase: int, count: int, last: int) -> None:
    """Search `work.root` ever deeper, until the limits or depth `last`. The best move is first."""
    estimate(work, phase)
    margin, next_check = int(work.window_doubts * doubt_of(work)) + 1, work.next_check
    for depth in range(1, min(last, 2 * (work.area - work.ply)) + 1):
        # The first pass ignores the limits, so that there is always a move with a score.
        work.next_check = _NEVER if depth == 1 else min(next_check, work.next_check)
        _find_best(work, phase, count, depth, margin)
        if work.stopped or _is_settled(work, count, depth):
            break
    work.next_check = 0
