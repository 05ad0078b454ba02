import json
import time
from argparse import ArgumentParser
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from computer.management.arguments import positive_seconds
from engine.rules.formats import MAX_SIDE, MAX_TARGET, MIN_SIDE, MIN_TARGET, Format, problems
from engine.rules.gravity import Gravity
from engine.rules.position import Position
from engine.solver import exact
from engine.solver.scores import Outcome
from games.formats.known_results import TABLE, KnownResult, representative

_FAMILIES = {
    Gravity.DOWN: "Down or up. For left or right, swap the width and height.",
    Gravity.OFF: "Swapping the width and height changes nothing.",
    Gravity.CLOCKWISE: "Clockwise or anticlockwise.",
}
_SMALL_SIDES, _SMALL_TARGETS = range(3, 8), range(3, 6)
_GLANCE = 0.1  # seconds for a larger format, where only a quick win can be found
_PAGE = """# Who wins the small formats

With perfect play from the empty board. `W7` means that White wins with their seventh piece, `B18`
that Black wins with their eighteenth, and `=` a draw. `?` was not finished in {seconds:g} s, and a
blank is no format. Columns are widths; rows are heights. `random` has no certain result.

`python manage.py solve_formats --seconds {seconds:g} --page docs/players/solved-formats.md`
writes this page and the designer's table, which also holds quick wins on larger boards: {count}
results in all.
"""


class Command(BaseCommand):
    help = "Solve the small formats from the empty board, for the designer and the docs."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--seconds", type=positive_seconds, default=10, help="for each format")
        parser.add_argument("--page", type=Path, help="also write a Markdown page here")

    def handle(self, *args: Any, seconds: float, page: Path | None, **options: Any) -> None:
        table = {}
        for format in _formats():
            patience = seconds if _is_small(format) else _GLANCE
            if found := exact.solve(Position(format), time.monotonic() + patience):
                table[str(format)] = 0 if found.outcome is Outcome.DRAW else found.plies
                self.stdout.write(f"{format}: {KnownResult(table[str(format)])}")
        TABLE.write_text(json.dumps(table, separators=(",", ":")) + "\n")
        if page:
            head = _PAGE.format(seconds=seconds, count=len(table))
            page.write_text("\n".join([head, *_sections(table)]))


def _formats() -> Iterator[Format]:
    sides, targets = range(MIN_SIDE, MAX_SIDE + 1), range(MIN_TARGET, MAX_TARGET + 1)
    for gravity, target, width, height in product(_FAMILIES, targets, sides, sides):
        if not problems(width, height, target, gravity):
            format = Format(width, height, target, gravity)
            if format == representative(format) and (_is_small(format) or target <= 4):
                yield format


def _is_small(format: Format) -> bool:
    return max(format.width, format.height) in _SMALL_SIDES and format.target in _SMALL_TARGETS


def _sections(table: dict[str, int]) -> Iterator[str]:
    for gravity, title in _FAMILIES.items():
        yield f"## Gravity {gravity}\n\n{title}\n"
        for target in _SMALL_TARGETS:
            yield f"| Target {target} | {' | '.join(map(str, _SMALL_SIDES))} |"
            yield "|---" * (len(_SMALL_SIDES) + 1) + "|"
            for height in _SMALL_SIDES:
                cells = (_cell(table, width, height, target, gravity) for width in _SMALL_SIDES)
                yield f"| **{height}** | {' | '.join(cells)} |"
            yield ""


def _cell(table: dict[str, int], width: int, height: int, target: int, gravity: Gravity) -> str:
    if problems(width, height, target, gravity):
        return ""
    plies = table.get(str(representative(Format(width, height, target, gravity))))
    if not plies:
        return "?" if plies is None else "="
    return f"{KnownResult(plies).winner[0]}{KnownResult(plies).moves}"
