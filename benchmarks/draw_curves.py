"""Draw `learning_curves.json`, which `benchmarks.learning` writes, for the docs."""

import json
import math
from collections.abc import Iterator
from pathlib import Path

CURVES = Path(__file__).with_name("learning_curves.json")
PICTURE = Path(__file__).parent.parent / "docs/contributors/learning-curves.svg"
_COLOURS = ("#156378", "#b4531a", "#4a7c2a", "#7a4aa0", "#555")


def x_of(seconds: float) -> float:
    return round(60 + 76 * math.log2(seconds / 1.5), 1)


def y_of(score: float) -> float:
    return round(280 - (score - 0.3) * 340, 1)


def shapes(curves: dict[str, list[list[float]]]) -> Iterator[str]:
    yield '<rect width="720" height="330" fill="#fff"/>'
    for percent in range(30, 101, 10):
        yield f'<path d="M56 {y_of(percent / 100)}H550" stroke="#ddd"/>'
        yield f'<text x="16" y="{y_of(percent / 100) + 4}">{percent}%</text>'
    for seconds in (2, 5, 10, 30, 60, 120):
        yield f'<text x="{x_of(seconds)}" y="296" text-anchor="middle">{seconds}</text>'
    yield '<text x="16" y="22">Score in matches against untrained, at 300 nodes a move</text>'
    yield '<text x="300" y="318" text-anchor="middle">CPU seconds of self-play</text>'
    for index, (name, points) in enumerate(curves.items()):
        colour = _COLOURS[index % len(_COLOURS)]
        line = " ".join(f"{x_of(seconds)},{y_of(score)}" for seconds, score in points)
        yield f'<polyline points="{line}" fill="none" stroke="{colour}" stroke-width="2.5"/>'
        yield f'<text x="570" y="{70 + 24 * index}" fill="{colour}" font-weight="600">{name}</text>'


if __name__ == "__main__":
    head = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 330" font-family="sans-serif"'
    body = "\n".join(shapes(json.loads(CURVES.read_text())))
    PICTURE.write_text(f'{head} font-size="13">\n{body}\n</svg>\n')
