"""How the weights should change, so that the network foretells what the search finds."""

import math

from numba import types

from engine.compiled.jit import Record, inline, kernel
from engine.compiled.spans import as_floats, read_64, write
from engine.compiled.vectors import Lanes, load, store, total, where
from engine.patterns.board import pattern_row, prospects
from engine.patterns.network import (
    POLICY_ONE,
    POOL_SCALE,
    active,
    estimate,
    play,
    policy_score,
    policy_weights,
    quantised,
    settle,
    support_row,
    take_back,
)
from engine.patterns.ordering import list_candidates
from engine.patterns.training.chance import roll
from engine.patterns.training.notebook import MAX_GAMES, MAX_MOVES, NOTEBOOK
from engine.patterns.views import Integers
from engine.patterns.workspace import (
    BIAS_ROW,
    CEILING,
    DOUBT_ROW,
    FULLNESS_ROW,
    HALF,
    HEAD_ROWS,
    LANE_INPUTS,
    LANE_ROWS,
    ONE,
    PLACE_ROWS,
    POLICY_ROWS,
    SPAN,
    VALUE_ROW,
    WIDTH,
    WORK,
)
from engine.search.constants import CERTAIN

_INT, _FLOAT = types.int64, types.float64
_DOUBT_WEIGHT = 0.2
_ONE_SAMPLE_IN = 3  # of a game's positions, which are too alike to take them all at once


@inline
def _add(table: Lanes, row: int, lanes: Lanes) -> None:
    store(table, row, load(table, row) + lanes)


@inline
def _policy_errors(work: Record, book: Record, phase: int, best: int, weight: float) -> Lanes:
    """Note each candidate's error under a softmax. Gives the gradient of the policy's weights."""
    count = list_candidates(work, phase, prospects(work, phase)[1])
    listed, errors = work.listed[work.ply], book.policy_gradients
    weights, top, odds = quantised(policy_weights(work, phase)), -math.inf, 0.0
    for index in range(count):
        errors[listed[index]] = policy_score(work, listed[index], weights) / POLICY_ONE
        top = max(top, errors[listed[index]])
    for index in range(count):
        errors[listed[index]] = math.exp(errors[listed[index]] - top)
        odds += errors[listed[index]]
    gradient = load(book.pool_gradients, 0) * 0
    for index in range(count):
        cell = listed[index]
        errors[cell] = (errors[cell] / odds - (cell == best)) * weight
        gradient += as_floats(active(load(work.sums, cell))) * (errors[cell] / ONE)
    return gradient


@inline
def _through_the_head(work: Record, book: Record, at: int, policy_weight: float) -> float:
    """Gives the error of the value."""
    phase, gradients = book.phase[at] + 0, book.head_gradients
    head, value = phase * HEAD_ROWS, estimate(work, phase) / CERTAIN
    hidden, error = load(work.hidden, 0), value - book.target[at]
    doubt_error = (work.doubt - abs(value - book.found[at])) * _DOUBT_WEIGHT
    _add(gradients, head + VALUE_ROW, hidden * error)
    _add(gradients, head + DOUBT_ROW, hidden * doubt_error)

    policy = _policy_errors(work, book, phase, book.best[at] + 0, policy_weight)
    start = (head + POLICY_ROWS) * HALF
    write(gradients, start, read_64(gradients, start) + policy)
    for unit in range(HALF):
        start += WIDTH
        write(gradients, start, read_64(gradients, start) + policy * work.hidden[0, unit])
        book.hidden_gradients[0, unit] = total(policy * read_64(work.heads, start))

    back = load(book.hidden_gradients, 0) + load(work.heads, head + VALUE_ROW) * error
    back = where(hidden, back + load(work.heads, head + DOUBT_ROW) * doubt_error, 0)
    _add(gradients, head + BIAS_ROW, back)
    _add(gradients, head + FULLNESS_ROW, back * (work.ply / work.area))
    for index in range(LANE_INPUTS if work.lane_count else 0):
        _add(gradients, head + LANE_ROWS + index, back * work.lane_inputs[index])
    for index in range(WIDTH):
        _add(gradients, head + index, back * work.pooled[work.ply, index])
        book.pool_gradients[0, index] = total(back * load(work.heads, head + index))
    return float(error)


@inline
def _through_the_cells(work: Record, book: Record, phase: int) -> None:
    pooled, policy = load(book.pool_gradients, 0) * (POOL_SCALE * ONE), policy_weights(work, phase)
    for cell in range(work.spans * SPAN):
        if work.support[cell]:
            sums = as_floats(load(work.sums, cell))
            back = where(sums * (CEILING - sums), pooled + policy * book.policy_gradients[cell], 0)
            book.policy_gradients[cell] = 0
            _add(book.row_gradients, PLACE_ROWS + cell, back)
            _add(book.row_gradients, support_row(work.support[cell]), back)
            for slant in range(4):
                for side in range(2):
                    facts = work.facts[work.views[cell, slant, side]]
                    _add(book.row_gradients, pattern_row(facts, slant, side), back)


@kernel(_FLOAT(WORK, NOTEBOOK, _INT[::1], _INT, _FLOAT))
def gather_gradients(
    work: Record, book: Record, games: Integers, samples: int, policy_weight: float
) -> float:
    """Add up the gradients of about so many positions. Gives the value's mean squared error."""
    taken, squares = 0, 0.0
    for index in range(len(games)):
        game = games[index]
        start, end = book.starts[game % MAX_GAMES], book.starts[(game + 1) % MAX_GAMES]
        for move in range(start, end - 1):
            at = move % MAX_MOVES
            if book.is_sample[at] and roll(work, _ONE_SAMPLE_IN) == 0:
                settle(work)
                squares += _through_the_head(work, book, at, policy_weight) ** 2
                _through_the_cells(work, book, book.phase[at] + 0)
                taken += 1
            play(work, book.played[at] + 0)
        while work.ply:
            take_back(work)
        if taken >= samples:
            break
    return squares / max(taken, 1)
