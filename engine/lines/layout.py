"""A format's cells, lines and feature numbers, and the tables that the kernels read."""

from collections.abc import Callable
from functools import lru_cache
from itertools import count, takewhile
from typing import Any

import numpy as np

from engine.compiled.jit import Record
from engine.lines import crossings
from engine.lines import workspace as ws
from engine.rules.formats import Format
from engine.rules.gravity import Direction, Gravity
from engine.rules.squares import COORDINATES, LINE_STEPS, all_squares
from engine.search.constants import ANYWHERE
from engine.search.limits import Slopes
from engine.search.phases import phase_tables

# A side's half of a cell's tally, and of the worth: | lines that lack two pieces | heat or worth |
MAKER_SHIFT = 20
CELL_FEATURES = 4  # a piece of either side, a threat of either side
SITUATIONS = 2 * 2 * 4 * 16  # a threat's owner, the mover, the direction, the threat's support

# By the number of pieces that an open line lacks.
_HEAT = {1: 400, 2: 200, 3: 36, 4: 8}
_WORTH = {1: 110, 2: 36, 3: 9, 4: 2}
_FIXED_WORTH = {1: 15, 2: 20, 3: 7, 4: 2}
_LOWEST, USUAL_WEIGHT, _HIGHEST = 7, 4, 1  # of a line, by its height
# A waiting threat's extra worth, on a row of the right parity and of the wrong. High ones fade.
_THREAT_WORTH, _FADING = (160, 110), 0.9


class Layout:
    """With `overlooked` diagonals, it is the board as a player sees it who forgets those lines."""

    def __init__(self, format: Format, overlooked: Slopes = frozenset()) -> None:
        self.format, self.overlooked = format, overlooked
        self.stride = format.width + 2
        self.cells = {square: self._cell(*COORDINATES[square]) for square in all_squares(format)}
        self.squares = {cell: square for square, cell in self.cells.items()}
        last = format.target - 1
        # A line is its first cell, its step, and which of LINE_STEPS that is.
        self.lines = [
            (
                min(self._cell(column, row), self._cell(column + last * across, row + last * up)),
                abs(across + up * self.stride),
                slant,
            )
            for slant, (across, up) in enumerate(LINE_STEPS)
            if across * up not in overlooked
            for column in range(format.width)
            for row in range(format.height)
            if format.contains(column + last * across, row + last * up)
        ]
        self.slots = 2 * format.target  # empty, blocked, or 1 to target - 1 pieces of one side
        self.cell_features = len(self.lines) * self.slots
        self.cell_count = self.stride * (format.height + 2)
        self.situation_features = self.cell_features + CELL_FEATURES * self.cell_count
        phases = phase_tables(format)
        fields = self._geometry() | self._line_tables() | phases | self._empty_board()
        self._fields = {name: np.asarray(value) for name, value in fields.items()}

    def install(self, work: Record) -> None:
        """Make the workspace an empty board of this format."""
        work["is_threat"][:] = 0
        for name, value in self._fields.items():
            if value.ndim:
                work[name][: len(value)] = value
            else:
                work[name] = value

    def _cell(self, column: int, row: int) -> int:
        return (row + 1) * self.stride + column + 1

    def _step(self, direction: Direction) -> int:
        return direction.step[0] + direction.step[1] * self.stride

    def _geometry(self) -> dict[str, Any]:
        gravity = self.format.gravity
        lines_at = np.zeros((self.cell_count, ws.WORKSPACE["lines_at"].shape[1]), np.uint16)
        counts = np.zeros(self.cell_count, np.uint16)
        for line, (start, step, _) in enumerate(self.lines):
            for cell in range(start, start + step * self.format.target, step):
                lines_at[cell, counts[cell]] = line
                counts[cell] += 1
        return {
            "area": self.format.area,
            "target": self.format.target,
            "is_fixed": gravity.is_fixed,
            "is_sliding": not gravity.is_fixed and gravity is not Gravity.OFF,
            "steps": [self._step(direction) for direction in Direction],
            "line_count": len(self.lines),
            "line_start": [line[0] for line in self.lines],
            "line_step": [line[1] for line in self.lines],
            "line_weight": [self._weight(*line[:2]) for line in self.lines],
            "line_shift": [8 * line[2] for line in self.lines],
            "shapes": np.zeros(self.cell_count, np.int64),
            "lines_at": lines_at,
            "lines_at_count": counts,
            "tally": counts.astype(np.int64) * _both_sides(self._tally, 0),
            "slots": self.slots,
            "cell_features": self.cell_features,
            "situation_features": self.situation_features,
        }

    def _weight(self, start: int, step: int) -> int:
        """Under a fixed gravity, low lines come into play first."""
        if not self.format.gravity.is_fixed:
            return 1
        fall, second = self._step(self.format.gravity.cycle[0]), start + step
        below, above = (
            sum(1 for _ in takewhile(self.squares.__contains__, count(second + way, way)))
            for way in (fall, -fall)
        )
        return round(_LOWEST + (_HIGHEST - _LOWEST) * below / (below + above))

    def _tally(self, pieces: int) -> int:
        lacking = self.format.target - pieces
        heat = _HEAT.get(lacking, 2 + pieces) if pieces else 1
        return heat + ((lacking == 2) << MAKER_SHIFT)

    def _worth(self, pieces: int) -> int:
        worth = _FIXED_WORTH if self.format.gravity.is_fixed else _WORTH
        lacking = self.format.target - pieces
        return (worth.get(lacking, 1) if pieces else 0) + ((lacking == 2) << MAKER_SHIFT)

    def _shape_of(self, pieces: int) -> int:
        return crossings.SHAPE_BY_LACKING.get(self.format.target - pieces, 0) if pieces else 0

    def _line_tables(self) -> dict[str, Any]:
        slot = [1] * ws.STATES
        slot[0] = 0
        for pieces in range(1, self.format.target):
            slot[pieces], slot[pieces << ws.STATE_BITS] = 2 * pieces, 2 * pieces + 1
        return {
            "slot": slot,
            "tally_change": _changes(self._tally),
            "worth_change": _changes(self._worth),
            "shape_change": _changes(self._shape_of),
            "grade": crossings.GRADE_OF_BYTE,
            "crossing": crossings.CROSSING_OF_GRADES,
            "potential_change": _changes(_potential),
        }

    def _empty_board(self) -> dict[str, Any]:
        spots = list(self.squares)
        board = np.full(self.cell_count, ws.WALL, np.uint8)
        board[spots] = ws.EMPTY
        support = np.full(self.cell_count, ANYWHERE, np.uint8)
        for index, direction in enumerate(Direction):
            support[np.roll(board, -self._step(direction)) == ws.WALL] |= 1 << index
        lane_of, height_of = np.zeros((2, self.cell_count), np.uint16)
        fall = length = 0
        threat_worth = np.zeros((2, ws.MAX_CELLS), np.int64)
        if self.format.gravity.is_fixed:
            fall = self._step(self.format.gravity.cycle[0])
            spots = [cell for cell in spots if board[cell + fall] == ws.WALL]
            for lane, cell in enumerate(spots):
                for height in range(length := self.format.area // len(spots)):
                    # If the other lanes fill up first, this side's turn brings a piece here.
                    heir = (self.format.area - length + height) % 2
                    lowness = (1 - _FADING * height / length) * (height > 0)
                    threat_worth[[heir, 1 - heir], cell] = np.multiply(_THREAT_WORTH, lowness)
                    lane_of[cell], height_of[cell] = lane, height
                    cell -= fall
        return {
            "board": board,
            "support": support,
            "spots": spots,
            "spot_count": len(spots),
            "lane_of": lane_of,
            "height_of": height_of,
            "lane_length": length,
            "fall": fall,
            "threat_worth": threat_worth,
            "line_state": np.zeros(len(self.lines), np.uint8),
            "threat_count": [0, 0],
            "potential": len(self.lines) * _both_sides(_potential, 0),
            "worth": 0,
            "ply": 0,
            "key": 0,
        }


def _potential(pieces: int) -> int:
    return 1 << pieces


def _both_sides(measure: Callable[[int], int], state: int) -> int:
    """A line's measure for White in the low 32 bits, and for Black in the high."""
    black, white = divmod(state, 1 << ws.STATE_BITS)
    return (0 if black else measure(white)) + ((0 if white else measure(black)) << 32)


def _changes(measure: Callable[[int], int]) -> list[list[int]]:
    """How a measure changes when each side adds a piece to a line in each state."""
    return [
        [
            _both_sides(measure, state + piece) - _both_sides(measure, state)
            for state in range(ws.STATES)
        ]
        for piece in (1, 1 << ws.STATE_BITS)
    ]


@lru_cache(maxsize=64)
def layout_of(format: Format, overlooked: Slopes = frozenset()) -> Layout:
    return Layout(format, overlooked)
