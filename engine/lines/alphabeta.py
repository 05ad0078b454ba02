"""The selective search. Its estimates may be wrong, but a win or loss that it reports is proved."""

from numba import types

from engine.compiled.jit import Record, inline, kernel
from engine.lines.board import lift, list_moves, needed_block, pick_move, winning_cell
from engine.lines.evaluation import evaluate, play
from engine.lines.forcing import forcing_win
from engine.lines.workspace import TABLE_SIZE, WORK
from engine.search.constants import CELL_BITS, CELL_MASK, CERTAIN, NO_CELL, PROVED, TOO_MANY, WIN
from engine.search.inlined import count_node

_INT = types.int64
_LEAF = 0
_MARGIN = 700  # how far a learned estimate is trusted; the plain one is too rough to prune by
_LOWER, _UPPER = 1, 2
_FIRST = 1 << 40  # sorts a move ahead of all others
_LOOK_AHEAD_DEPTH = 3  # from this depth, moves are ordered by the evaluation of their results


@inline
def reduction(depth: int, rank: int) -> int:
    """How much less deeply to search a move that is late in the order."""
    if depth < 3 or rank < 2:
        return 0
    return min(1 + (rank >= 6) + (depth >= 7 and rank >= 4), depth - 2)


@inline
def _remember(work: Record, key: int, depth: int, score: int, bounds: int, cell: int) -> None:
    # | score | depth: 9 bits | bounds: 2 bits | cell: 9 bits |
    slot = key & (TABLE_SIZE - 1)
    work.table[slot, 0] = key
    work.table[slot, 1] = score << 20 | depth << 11 | bounds << CELL_BITS | cell


@inline
def _settles(entry: int, depth: int, alpha: int, beta: int) -> bool:
    score, bounds = entry >> 20, entry >> CELL_BITS & 3
    deep_enough = entry >> 11 & 511 >= depth
    if bounds & _LOWER and score >= beta:
        return deep_enough or score >= PROVED
    if bounds & _UPPER and score <= alpha:
        return deep_enough or score <= -PROVED
    return deep_enough and bounds == _LOWER | _UPPER


@kernel(_INT(WORK, _INT, _INT, _INT, _INT))
def search(work: Record, phase: int, depth: int, alpha: int, beta: int) -> int:
    """The mover's score, failing soft. Meaningless once `work.stopped` is set."""
    ply = work.ply
    if ply == work.area or work.potential == 0:
        return 0

    branches = work.branch_count[phase] + 0
    if branches:
        # Average over the directions. The result is proved only if all of them agree.
        summed, lowest, highest = 0, WIN, -WIN
        for index in range(branches):
            doubt = (branches - index - 1) * CERTAIN
            low, high = alpha * branches - summed - doubt, beta * branches - summed + doubt
            low = low if -CERTAIN < low < CERTAIN else -WIN
            high = high if -CERTAIN < high < CERTAIN else WIN
            score = search(work, work.branches[phase, index], depth, low, high)
            if score <= low and score > -PROVED:
                return alpha
            if score >= high and score < PROVED:
                return beta
            lowest, highest = min(lowest, score), max(highest, score)
            summed += max(-CERTAIN, min(score, CERTAIN))
        if lowest >= PROVED:
            return lowest
        return highest if highest <= -PROVED else int(summed / branches)

    count_node(work)
    side, after = ply & 1, work.after[phase]
    if winning_cell(work, side, work.reach[phase]):
        return WIN - ply - 1
    block = needed_block(work, phase)
    if block == TOO_MANY:
        return ply + 2 - WIN
    if block:
        play(work, block)
        score = -search(work, after, depth, -beta, -alpha)
        lift(work)
        return score

    if depth <= 0:
        score = evaluate(work, phase)
        if score < beta and work.forcing_depth:
            end = forcing_win(work, phase, work.forcing_depth, 12)
            if end:
                return WIN - end
        return score

    key, hinted = work.key ^ work.phase_keys[phase] ^ work.salt, NO_CELL
    if depth > 1 and work.table[key & (TABLE_SIZE - 1), 0] == key:
        entry = work.table[key & (TABLE_SIZE - 1), 1]
        hinted = entry & CELL_MASK
        if _settles(entry, depth, alpha, beta):
            return entry >> 20
    if work.forcing_depth:
        end = forcing_win(work, phase, work.forcing_depth + 2 * depth, 16 * depth)
        if end and WIN - end > alpha:
            return WIN - end

    if work.has_model and depth <= 2 and beta == alpha + 1 and abs(beta) < CERTAIN:
        # Far enough ahead that a shallow search is unlikely to change the verdict.
        score = evaluate(work, phase)
        if score - _MARGIN * depth >= beta:
            return score

    moves, count = work.moves[ply], list_moves(work, phase)
    for index in range(count):
        cell = moves[index] & CELL_MASK
        moves[index] += _FIRST if cell == hinted else work.history[side, cell] << CELL_BITS
    shortlist = min(count, work.breadth)

    best, best_cell, floor = -WIN, NO_CELL, alpha
    look_ahead_at = (1 if hinted else 0) if depth >= _LOOK_AHEAD_DEPTH else -1
    for rank in range(count):
        if rank >= shortlist and (best > -PROVED or alpha >= -CERTAIN):
            # A loss is proved only when every move has been tried.
            best = max(best, -CERTAIN)
            break
        if rank == look_ahead_at:
            for index in range(rank, shortlist):
                cell = pick_move(work, index, count)
                play(work, cell)
                glance = -search(work, after, int(_LEAF), -WIN, int(WIN))
                lift(work)
                moves[index] = glance + WIN << CELL_BITS | cell
        looked_ahead = 0 <= look_ahead_at <= rank < shortlist
        cell = pick_move(work, rank, shortlist if looked_ahead else count)
        looks_poor = looked_ahead and (moves[rank] >> CELL_BITS) - WIN < alpha - 2 * _MARGIN

        play(work, cell)
        if rank and depth > 1:
            shallow = depth - 1 - reduction(depth, rank)
            if work.has_model and looks_poor:
                shallow = max(shallow - 2, 0)
            score = -search(work, after, shallow, -alpha - 1, -alpha)
            needs_full = score > alpha and (shallow < depth - 1 or score < beta)
        else:
            needs_full = True
        if needs_full:
            score = -search(work, after, depth - 1, -beta, -alpha)
        lift(work)
        if work.stopped:
            return 0
        if score > best:
            best, best_cell = score, cell
            alpha = max(alpha, score)
            if alpha >= beta:
                work.history[side, cell] += (1000 - work.history[side, cell]) * depth >> 8
                break

    if depth > 1:
        bounds = (_LOWER if best > floor else 0) | (_UPPER if best < beta else 0)
        _remember(work, key, depth, best, bounds, best_cell)
    return best
