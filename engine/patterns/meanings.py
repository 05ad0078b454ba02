"""What each of a format's learned weights stands for, in terms that hold on any board.

Two weights with one *meaning* are the same weight of a general model. Every board is first turned
*upright*, so that a fixed gravity pulls down and a rotating one goes clockwise.
"""

from enum import IntEnum, auto

import numpy as np
from numpy.typing import NDArray

from engine.patterns.layout import Layout, layout_of
from engine.patterns.ties import LEVELS, NO_TIE, movers_rows, ties_of
from engine.patterns.views import Integers, code
from engine.patterns.workspace import BIAS_ROW, FULLNESS_ROW, HEAD_ROWS, PATTERN_ROWS, PLACE_ROWS
from engine.rules.formats import Format
from engine.rules.gravity import Direction, Gravity
from engine.rules.squares import COORDINATES, LINE_STEPS
from engine.search.phases import phase_numbers

NO_MEANING = 0  # of a weight that only one format can learn

_UPRIGHT = {
    Gravity.UP: ((1, 0), (0, -1)),
    Gravity.LEFT: ((0, 1), (1, 0)),
    Gravity.RIGHT: ((0, 1), (-1, 0)),
    Gravity.ANTICLOCKWISE: ((-1, 0), (0, 1)),
}
_NEAR_AN_EDGE, _FAR_FROM_AN_EDGE = 3, 5
_AREAS = (64, 128, 240)  # the pool grows with the board, so each class of size has its own bias


class _Kind(IntEnum):
    GRADE, SHAPE, PATTERN = auto(), auto(), auto()
    INSET, PLACE, HEIGHT, SUPPORT = auto(), auto(), auto(), auto()
    HEAD, PHASE = auto(), auto()

    def of(self, number: Integers, *details: Integers | int) -> Integers:
        """| details, 5 bits each | number: 16 bits | kind: 4 bits |"""
        packed = sum(np.int64(detail) << 5 * place for place, detail in enumerate(details))
        return np.asarray(packed << 20 | number << 4 | self.value)


def meanings_of(format: Format) -> NDArray[np.int64]:
    """By learned half row. Shipped general models rely on these numbers."""
    layout, ties = layout_of(format), ties_of(format)
    turn = np.array(_UPRIGHT.get(format.gravity, ((1, 0), (0, 1))))
    rows = np.full((layout.row_count, 2, LEVELS), NO_MEANING)
    _patterns(rows[PATTERN_ROWS:].reshape(-1, 4, 2, 2, LEVELS), layout, turn)
    _places(rows, layout, turn)
    meanings = np.full(ties.count, NO_MEANING)
    meanings[ties.rows] = rows.reshape(-1, LEVELS)
    meanings[ties.heads] = _heads(format, turn).reshape(-1, LEVELS)
    meanings[NO_TIE] = NO_MEANING
    return meanings


def _patterns(rows: Integers, layout: Layout, turn: Integers) -> None:
    pattern, slant, side, half = np.ix_(*(np.arange(size) for size in rows.shape[:-1]))
    patterns, is_own = layout.patterns, side ^ half
    grade, shape = patterns.grades[pattern], patterns.shapes[pattern]
    across, up = (each[slant] for each in turn @ np.transpose(LINE_STEPS))
    rows[..., 0] = _Kind.GRADE.of(grade, is_own)
    rows[..., 1] = _Kind.SHAPE.of(shape, is_own, slant // 2)
    if layout.format.gravity.is_fixed:
        # Below differs from above, but left does not differ from right.
        back, ahead = patterns.back[pattern], patterns.ahead[pattern]
        upward = np.where(up > 0, code(grade, back, ahead), code(grade, ahead, back))
        rows[..., 2] = _Kind.PATTERN.of(np.where(up, upward, shape), is_own, abs(across), abs(up))
    else:
        rows[..., 2] = _Kind.PATTERN.of(grade, is_own, abs(across), abs(up), across * up + 1)


def _places(rows: Integers, layout: Layout, turn: Integers) -> None:
    format, halves = layout.format, np.arange(2)
    cells = PLACE_ROWS + np.array(list(layout.squares))
    points = turn @ np.transpose([COORDINATES[square] for square in layout.squares.values()])
    before = (points - points.min(axis=1, keepdims=True))[..., None]
    after = (points.max(axis=1, keepdims=True) - points)[..., None]
    inset = np.sort(np.minimum(before, after).clip(max=_FAR_FROM_AN_EDGE), axis=0)
    rows[cells, :, 0] = _Kind.INSET.of(*inset)

    (left, below), (right, above) = before.clip(max=_NEAR_AN_EDGE), after.clip(max=_NEAR_AN_EDGE)
    if format.gravity.is_fixed:
        left, right = np.minimum(left, right), np.maximum(left, right)
        # Odd and even rows decide who must give way when the board fills.
        rows[cells, :, 2] = _Kind.HEIGHT.of(before[1] % 2, halves, *_parities(format, turn))
    rows[cells, :, 1] = _Kind.PLACE.of(left, right, below, above, halves)
    rows[:16, :, 0] = _Kind.SUPPORT.of(_turned(np.arange(16)[:, None], turn), halves)


def _heads(format: Format, turn: Integers) -> Integers:
    phases, row = phase_numbers(format), np.arange(HEAD_ROWS)
    heads = np.full((len(phases), HEAD_ROWS, LEVELS), NO_MEANING)
    facts = [(phase.mover, phase.reach, phase.left) for phase in phases]
    mover, reach, left = np.array(facts).T[..., None]
    size = np.isin(row, (BIAS_ROW, FULLNESS_ROW)) * np.searchsorted(_AREAS, format.area)
    heads[..., 0] = _Kind.HEAD.of(movers_rows(mover), size)
    gravity = format.gravity
    sort = _parities(format, turn) if gravity.is_fixed else (format.spell, gravity.is_rotating)
    heads[..., 1] = _Kind.PHASE.of(row, mover, _turned(reach, turn), left, *sort)
    return heads


def _parities(format: Format, turn: Integers) -> tuple[int, int]:
    """Of the upright height, and of the area."""
    return int(abs(turn[1] @ (format.width, format.height))) % 2, format.area % 2


def _turned(directions: Integers, turn: Integers) -> Integers:
    """Sets of directions, as bits."""
    steps = [direction.step for direction in Direction]
    upright = [steps.index(tuple(turn @ step)) for step in steps]
    return np.asarray(sum((directions >> old & 1) << new for old, new in enumerate(upright)))
