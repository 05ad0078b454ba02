"""Geometry for `charts/bars.html`."""

from collections.abc import Sequence
from dataclasses import dataclass

WIDTH, TOP, BASE = 600, 22, 150
_MOST_LABELS = 8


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
