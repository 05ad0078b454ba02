"""A format's cells, and the tables that the guided search reads."""

from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.compiled.jit import Record
from engine.patterns.views import ANY_TRAIT, TRAIT_BITS, patterns_of
from engine.patterns.workspace import MAX_CELLS, PATTERN_ROWS, SPAN
from engine.rules.formats import MAX_TARGET, Format
from engine.rules.gravity import Direction, Gravity
from engine.rules.position import Position
from engine.rules.squares import COORDINATES, LINE_STEPS, all_squares
from engine.search.constants import ANYWHERE
from engine.search.phases import phase_tables


class Layout:
    def __init__(self, format: Format) -> None:
        self.format = format
        self.stride = format.width + 1
        self.cells = {square: self._cell(*COORDINATES[square]) for square in all_squares(format)}
        self.squares = {cell: square for square, cell in self.cells.items()}
        self.patterns = patterns_of(format.target)
        self.row_count = PATTERN_ROWS + 8 * len(self.patterns.grades)
        self._slants = [across + up * self.stride for across, up in LINE_STEPS]
        self._steps = [each.step[0] + each.step[1] * self.stride for each in Direction]

    @cached_property
    def _fields(self) -> dict[str, NDArray[Any]]:
        """Only a search needs them."""
        fields = self._geometry() | self._lanes() | phase_tables(self.format) | self._empty_board()
        return {name: np.asarray(value) for name, value in fields.items()}

    def install(self, work: Record) -> None:
        """Make the workspace an empty board of this format."""
        for name, value in self._fields.items():
            if value.ndim:
                work[name][: len(value)] = value
            else:
                work[name] = value

    def cells_of(self, position: Position) -> NDArray[np.int64]:
        return np.array([self.cells[square] for square in position.landed], np.int64)

    def _cell(self, column: int, row: int) -> int:
        return (row + 1) * self.stride + column + 1

    def _geometry(self) -> dict[str, Any]:
        target, is_free = self.format.target, self.format.gravity is Gravity.OFF
        offsets, rests = np.zeros((2, 4, 2 * MAX_TARGET), np.int64)
        bits = np.arange(2 * target)
        is_ahead, distances = bits // target, bits % target + 1
        offsets[:, bits] = np.outer(self._slants, (2 * is_ahead - 1) * distances)
        for index, step in enumerate([] if is_free else self._steps):
            is_straight = np.abs(self._slants)[:, None] == abs(step)
            rests[is_straight & (offsets == -step)] = 1 << index
        # A square that lies ahead sees the viewer behind it.
        first_bits = (1 - is_ahead) * target
        shares_a_line = np.zeros(2 * MAX_CELLS, np.uint8)
        shares_a_line[MAX_CELLS + offsets] = 1
        return {
            "area": self.format.area,
            "spans": max(self.squares) // SPAN + 1,
            "is_free": is_free,
            "steps": self._steps,
            "offsets": offsets,
            "rests": rests,
            "seen_as": 1 << first_bits + distances - 1,
            "hidden_by": (1 << target) - (1 << distances - 1) << first_bits,
            "shares_a_line": shares_a_line,
            "facts": self.patterns.facts,
        }

    def _lanes(self) -> dict[str, Any]:
        if not self.format.gravity.is_fixed:
            return {"lane_count": 0}
        across, up = self.format.gravity.cycle[0].step
        length = self.format.height if up else self.format.width
        lane_of, height_of = np.zeros((2, MAX_CELLS), np.int64)
        for square, cell in self.cells.items():
            lane_of[cell], along = COORDINATES[square][:: 1 if up else -1]
            height_of[cell] = along if across + up < 0 else length - 1 - along
        return {
            "lane_count": self.format.area // length,
            "lane_length": length,
            "lane_of": lane_of,
            "height_of": height_of,
        }

    def _empty_board(self) -> dict[str, Any]:
        views = np.zeros((MAX_CELLS, 4, 2), np.int64)
        support = np.zeros(MAX_CELLS, np.int64)
        for cell in self.squares:
            for slant, step in enumerate(self._slants):
                back, ahead = (1 << self._sight(cell, way) for way in (-step, step))
                views[cell, slant] = back | ahead << self.format.target
            edges = [cell + step not in self.squares for step in self._steps]
            support[cell] = ANYWHERE
            if self.format.gravity is not Gravity.OFF:
                support[cell] += sum(edge << index for index, edge in enumerate(edges))
        traits = (self.patterns.facts[views[..., 0]] & ANY_TRAIT).sum(axis=1)
        return {
            "views": views,
            "support": support,
            "traits": traits | traits << TRAIT_BITS,
            **dict.fromkeys(("ply", "key", "pooled_to", "summed_to"), 0),
        }

    def _sight(self, cell: int, step: int) -> int:
        far = 0
        while far < self.format.target - 1 and cell + (far + 1) * step in self.squares:
            far += 1
        return far


@lru_cache(maxsize=16)
def layout_of(format: Format) -> Layout:
    return Layout(format)
