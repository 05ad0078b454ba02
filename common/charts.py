"""Geometry for `charts/bars.html` and `charts/trend.html`.

Across, a chart is laid out in percentages, so it fills any width while its text keeps its size.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean

WIDTH, TOP, BASE = 600, 22, 150
_MOST_LABELS = 5  # what a phone has room for
_MOST_GAPS = 4  # between gridlines


@dataclass(frozen=True)
class Bar:
    label: str
    value: int
    x: int
    width: int
    height: int
    is_labelled: bool

    @property
    def y(self) -> int:
        return BASE - self.height

    @property
    def middle(self) -> int:
        return self.x + self.width // 2

    @property
    def shares(self) -> dict[str, str]:
        across = {"x": self.x, "width": self.width, "middle": self.middle}
        return {name: f"{units / WIDTH:.2%}" for name, units in across.items()}


@dataclass(frozen=True)
class Dot:
    label: str
    value: int
    x: str
    y: int


@dataclass(frozen=True)
class Trend:
    dots: list[Dot]
    segments: list[tuple[Dot, Dot]]
    gridlines: list[tuple[int, int]]  # each value, and its height
    is_averaged: bool


def bars(points: Sequence[tuple[str, float]]) -> list[Bar]:
    tallest = max(1, *(value for _, value in points))
    pitch, every = WIDTH / len(points), -(-len(points) // _MOST_LABELS)
    width = min(round(pitch * 0.7), 56)
    return [
        Bar(
            label,
            round(value),
            x=round((index + 0.5) * pitch - width / 2),
            width=width,
            height=max(round(value / tallest * (BASE - TOP)), 1),
            is_labelled=(len(points) - 1 - index) % every == 0,
        )
        for index, (label, value) in enumerate(points)
    ]


def trend(
    points: Sequence[tuple[str, float]], ticks: Sequence[int] = (), *, average_of: int = 1
) -> Trend:
    """A dot for each of at least one point. The line follows the last `average_of` of them.

    `ticks` are the values that get a gridline, lowest first, and they set the range.
    """
    values = [value for _, value in points]
    ticks = ticks or _round_ticks(min(values), max(values))

    def height(value: float) -> int:
        return round(BASE - (value - ticks[0]) / (ticks[-1] - ticks[0]) * (BASE - TOP))

    def dot(index: int, value: float) -> Dot:
        across = index / (len(points) - 1) if len(points) > 1 else 0.5
        return Dot(points[index][0], round(value), f"{across:.2%}", height(value))

    averages = (fmean(values[: index + 1][-average_of:]) for index in range(len(values)))
    return Trend(
        dots=[dot(index, value) for index, value in enumerate(values)],
        segments=list(pairwise(dot(index, value) for index, value in enumerate(averages))),
        gridlines=[(tick, height(tick)) for tick in ticks],
        is_averaged=average_of > 1,
    )


def _round_ticks(least: float, most: float) -> range:
    steps = (digit * 10**power for power in range(10) for digit in (1, 2, 5))
    step = next(step for step in steps if most - least <= step * _MOST_GAPS)
    low = math.floor(least / step) * step
    return range(low, max(math.ceil(most / step) * step, low + step) + 1, step)
