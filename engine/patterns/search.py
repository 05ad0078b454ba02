"""The guided search. Its estimates may be wrong, but a win or loss that it reports is proved."""

from numba import types

from engine.compiled.jit import Record, inline, kernel
from engine.compiled.machine import prefetch
from engine.patterns.board import EVERY_CELL, can_land, list_cells, needed_block, prospects
from engine.patterns.forcing import forcing_win, plain_win
from engine.patterns.network import doubt_of, estimate, play, take_back
from engine.patterns.ordering import (
    is_unlikely,
    list_candidates,
    must_defend,
    next_move,
    note_result,
    rank_moves,
    reduction,
)
from engine.patterns.views import WINS
from engine.patterns.workspace import TABLE_SIZE, WORK
from engine.search.constants import (
    CELL_BITS,
    CELL_MASK,
    CERTAIN,
    NO_CELL,
    NOT_FOUND,
    PROVED,
    TOO_MANY,
    WIN,
)
from engine.search.inlined import count_node

_INT = types.int64
_LOWER, _UPPER = 1, 2
_DEPTH_STEPS = 4  # in a ply, as the table stores them
_MOST_STEPS = 511
_SOON = 8  # plies to a win that the search has seen, but without trying every defence
SLOWNESS_COST = 0.6  # of a win that comes only as the board fills


@inline
def worth(work: Record, score: int) -> int:
    """A score on the scale of estimates. The quicker win takes a match, so it is worth more."""
    if abs(score) < CERTAIN:
        return score
    end = WIN - abs(score) if abs(score) >= PROVED else min(work.ply + _SOON, work.area)
    size = int(CERTAIN * (1 - SLOWNESS_COST * end / work.area))
    return size if score > 0 else -size


@inline
def _key(work: Record, phase: int) -> int:
    return int(work.key ^ work.phase_keys[phase] ^ work.salt)


@inline
def _remember(work: Record, key: int, depth: float, score: int, bounds: int, cell: int) -> None:
    # | score | depth: 9 bits | bounds: 2 bits | cell: 9 bits |
    slot, steps = key & (TABLE_SIZE - 1), min(int(max(depth, 0) * _DEPTH_STEPS), _MOST_STEPS)
    work.table[slot, 0] = key
    work.table[slot, 1] = score << 20 | steps << 11 | bounds << CELL_BITS | cell


@inline
def _settles(entry: int, depth: float, alpha: int, beta: int) -> bool:
    score, bounds = entry >> 20, entry >> CELL_BITS & 3
    deep_enough = entry >> 11 & _MOST_STEPS >= int(depth * _DEPTH_STEPS)
    if bounds & _LOWER and score >= beta:
        return deep_enough or score >= PROVED
    if bounds & _UPPER and score <= alpha:
        return deep_enough or score <= -PROVED
    return deep_enough and bounds == _LOWER | _UPPER


@inline
def _window(bound: int, sign: int, margin: int, summed: int, done: int, branches: int) -> int:
    """Past this score of one direction, the average of all is expected to be past `bound`."""
    others = (branches - done - 1) * (bound - sign * margin)
    edge = bound * branches - summed - others
    return edge if abs(bound) < CERTAIN and abs(edge) < CERTAIN else sign * WIN


@inline
def _prepare(work: Record, cell: int, after: int) -> None:
    slot = (_key(work, after) ^ work.keys[work.ply & 1, cell]) & (TABLE_SIZE - 1)
    prefetch(work.table, 2 * slot)
    play(work, cell)


@kernel(_INT(WORK, _INT, types.float64, _INT, _INT))
def search(work: Record, phase: int, depth: float, alpha: int, beta: int) -> int:
    """The mover's score, failing soft. Meaningless once `work.stopped` is set."""
    ply: int = work.ply
    if ply == work.area:
        return 0

    branches = work.branch_count[phase] + 0
    if branches:
        # Average over the directions. The result is proved only if all of them agree.
        summed, lowest, highest = 0, WIN, -WIN
        margin = int(work.luck_doubts * doubt_of(work))
        for index in range(branches):
            low = _window(alpha, -1, margin, summed, index, branches)
            high = _window(beta, 1, margin, summed, index, branches)
            score = search(work, work.branches[phase, index], depth, low, high)
            if -PROVED < score <= low:
                return alpha
            if high <= score < PROVED:
                return beta
            lowest, highest = min(lowest, score), max(highest, score)
            summed += worth(work, score)
        if lowest < PROVED and highest > -PROVED:
            return int(summed / branches)
        return lowest if lowest >= PROVED else highest

    count_node(work)
    mine, theirs = prospects(work, phase)
    end, after = plain_win(work, mine, theirs), work.after[phase]
    if end and (WIN - end > alpha or end <= ply + 3):
        return WIN - end
    if theirs & WINS:
        block = needed_block(work, phase)
        if block == TOO_MANY:
            return ply + 2 - WIN
        _prepare(work, block, after)
        score = -search(work, after, depth - work.block_cost, -beta, -alpha)
        take_back(work)
        return score
    if alpha >= WIN - ply - 3:
        return WIN - ply - 3  # no win from here can be quicker than the one in hand

    key, hinted = _key(work, phase), NO_CELL
    if work.table[key & (TABLE_SIZE - 1), 0] == key:
        entry: int = work.table[key & (TABLE_SIZE - 1), 1]
        if _settles(entry, depth, alpha, beta):
            return entry >> 20
        hinted = entry & CELL_MASK

    guess, is_defending = estimate(work, phase), must_defend(work, theirs)
    doubt = doubt_of(work)
    if depth <= 0 and guess >= beta:
        return guess
    is_test = beta == alpha + 1 and abs(beta) < CERTAIN
    if is_test and guess - doubt * (work.lead_doubts + work.lead_doubts_a_ply * depth) >= beta:
        return guess
    best, best_cell, floor = -WIN, NO_CELL, alpha
    end = NOT_FOUND if hinted else forcing_win(work, phase, mine)
    if end:
        best, alpha = WIN - end, max(alpha, WIN - end)  # a quiet move may win sooner still
        if best >= beta or depth <= 0:
            _remember(work, key, depth, best, _LOWER, NO_CELL)
            return best
    lag = doubt * (work.lag_doubts + work.lag_doubts_a_ply * depth)
    if depth <= 0 or (is_test and guess + lag <= alpha):
        return guess

    # A loss is proved only when every move has been tried, and that is done only when asked.
    proves = alpha < -CERTAIN
    is_whole = is_defending or proves or not work.is_free
    deeper = depth - (work.defence_cost if is_defending else 1)
    count, taken, top, rank = -1, 0, 0.0, 0
    while True:
        cell, gap = hinted, 0.0
        if rank or not hinted or not can_land(work, hinted, work.reach[phase]):
            if count < 0:
                if rank:
                    estimate(work, phase)
                if proves and not is_defending:
                    count = list_cells(work, EVERY_CELL, work.reach[phase])
                else:
                    count = list_candidates(work, phase, theirs)
                rank_moves(work, phase, count)
            if taken == count:
                break
            cell, appeal = next_move(work, count)
            top = top if taken else appeal
            taken, gap = taken + 1, top - appeal
            if cell == hinted:
                continue
            if rank and is_unlikely(work, depth, rank, gap) and (best > -PROVED or not proves):
                is_whole = False
                break

        _prepare(work, cell, after)
        score = WIN
        if rank:
            cut = reduction(work, depth, rank, gap)
            score = -search(work, after, deeper - cut, -alpha - 1, -alpha)
            if score > alpha and cut > 0.25 and deeper > 0:
                score = -search(work, after, deeper, -alpha - 1, -alpha)
        if not rank or alpha < score < beta:
            score = -search(work, after, deeper, -beta, -alpha)
        take_back(work)
        if work.stopped:
            return 0
        rank += 1
        if score > best:
            best, best_cell, alpha = score, cell, max(alpha, score)
        note_result(work, cell, depth, 1 if score >= beta else -1)
        if score >= beta:
            work.killers[ply] = cell
            break

    if not is_whole:
        best = max(best, -CERTAIN)
    bounds = (_LOWER if best > floor else 0) | (_UPPER if best < beta else 0)
    _remember(work, key, depth, best, bounds, best_cell if best > floor else hinted)
    return best
