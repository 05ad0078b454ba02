"""Which weights are learned as one.

Each half row that the network reads is the sum of up to three learned half rows, from the general
to the particular. What is learned of an open three thus serves every slant and both sides at once,
and the details follow as more games are played. Stored models rely on this numbering.
"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from engine.models.patterns import PatternModel
from engine.patterns.layout import Layout, layout_of
from engine.patterns.views import Integers
from engine.patterns.workspace import (
    HALF,
    HEAD_ROWS,
    LANE_ROWS,
    ONE,
    PATTERN_ROWS,
    PLACE_ROWS,
    POLICY_ROWS,
    SUPPORT_ROWS,
    WIDTH,
)
from engine.rules.formats import Format
from engine.rules.gravity import Gravity
from engine.search.phases import phase_numbers

LEVELS = 3
NO_TIE = 0  # a learned half row that stays zero
_FAR_FROM_THE_EDGE = 5


@dataclass(frozen=True)
class Ties:
    rows: Integers  # by row and half: the learned half rows that add up to it
    heads: Integers  # by head row
    count: int


class _Numbering:
    def __init__(self) -> None:
        self.count = NO_TIE + 1

    def __call__(self, *keys: Integers | int) -> Integers:
        """A new number for each combination of the keys, in the shape that they broadcast to."""
        columns = np.broadcast_arrays(*keys)
        codes = np.ravel_multi_index(columns, [column.max() + 1 for column in columns])
        found, numbers = np.unique(codes, return_inverse=True)
        self.count += len(found)
        return np.asarray(numbers + self.count - len(found))


@lru_cache(maxsize=16)
def ties_of(format: Format) -> Ties:
    layout, number = layout_of(format), _Numbering()
    rows = np.full((layout.row_count, 2, LEVELS), NO_TIE)
    _tie_patterns(rows[PATTERN_ROWS:].reshape(-1, 4, 2, 2, LEVELS), layout, number)
    _tie_places(rows, layout, number)
    heads = _tie_heads(format, number)
    return Ties(rows.reshape(-1, LEVELS), heads.reshape(-1, LEVELS), number.count)


def whole_weights(model: PatternModel) -> NDArray[np.float16]:
    """With zeros for the lanes, in a model of file version 2, which then plays as it did."""
    return np.pad(model.weights, ((0, ties_of(model.format).count - len(model.weights)), (0, 0)))


@lru_cache(maxsize=16)
def network_of(model: PatternModel) -> tuple[NDArray[np.int16], NDArray[np.float32]]:
    """The rows and the heads that a model's learned weights add up to."""
    ties, weights = ties_of(model.format), whole_weights(model).astype(np.float32)
    rows = np.rint(weights[ties.rows].sum(axis=1) * ONE).astype(np.int16)
    return rows.reshape(-1, WIDTH), weights[ties.heads].sum(axis=1)


def movers_rows(mover: Integers) -> Integers:
    """A head's rows as the mover sees them, to whom the first half of the pool is its own."""
    row = np.arange(HEAD_ROWS)
    other_half = np.where(row < WIDTH, row ^ HALF, row)
    other_half[POLICY_ROWS:] = POLICY_ROWS + (row[: HEAD_ROWS - POLICY_ROWS] ^ 1)
    return np.where(mover, other_half, row)


def _tie_patterns(rows: Integers, layout: Layout, number: _Numbering) -> None:
    pattern, slant, side, half = np.ix_(*(np.arange(size) for size in rows.shape[:-1]))
    is_own = side ^ half
    rows[..., 0] = number(is_own, layout.patterns.grades[pattern])
    rows[..., 1] = number(is_own, layout.patterns.shapes[pattern], slant // 2)
    if layout.format.gravity is not Gravity.OFF:
        rows[..., 2] = number(is_own, pattern, slant)


def _tie_places(rows: Integers, layout: Layout, number: _Numbering) -> None:
    format, cells, halves = layout.format, np.array(list(layout.squares))[:, None], np.arange(2)
    row, column = np.divmod(cells - layout.stride - 1, layout.stride)
    inset = np.minimum((column, row), (format.width - 1 - column, format.height - 1 - row))
    inset = np.sort(inset.clip(max=_FAR_FROM_THE_EDGE), axis=0)
    places = rows[PLACE_ROWS:PATTERN_ROWS]
    places[cells, halves, 0] = number(*inset)
    if format.gravity is not Gravity.OFF:
        places[cells, halves, 1] = number(cells, halves)
        rows[SUPPORT_ROWS:PLACE_ROWS, :, 0] = number(np.arange(16)[:, None], halves)
    if format.gravity.is_fixed:
        height = row if format.gravity.cycle[0].step[1] else column
        places[cells, halves, 2] = number(height, halves)


def _tie_heads(format: Format, number: _Numbering) -> Integers:
    phases, gravity = phase_numbers(format), format.gravity
    heads = np.full((len(phases), HEAD_ROWS, LEVELS), NO_TIE)
    played = [
        (at, phase.mover, phase.reach, phase.left) for phase, at in phases.items() if phase.left
    ]
    at, mover, reach, left = np.array(played).T[..., None]
    row, lane_row = np.split(np.arange(HEAD_ROWS), [LANE_ROWS])
    heads[at, row, 0] = number(movers_rows(mover)[:, row])
    if gravity is not Gravity.OFF:
        heads[at, row, 1] = number(row, mover, reach, left)
    if gravity is Gravity.RANDOM:
        heads[at, row, 2] = number(row, at)
    if gravity.is_fixed:  # last, because file version 2 ends before them
        heads[at, lane_row, 0] = number(movers_rows(mover)[:, lane_row])
        heads[at, lane_row, 1] = number(lane_row, mover)
    return heads
