import json
import time
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from computer.management.arguments import positive_seconds
from engine import exact
from engine.rules.errors import FormatError
from engine.rules.formats import MAX_SIDE, MAX_TARGET, MIN_SIDE, MIN_TARGET, Format
from engine.rules.position import Position
from engine.solver.scores import Outcome
from games.formats import known_results
from games.formats.known_results import KnownResult, representative

_FAMILIES = {
    "down": "Down or up. For left or right, swap the width and height.",
    "off": "Swapping the width and height changes nothing.",
    "clockwise": "Clockwise or anticlockwise, turning after each pair of moves.",
    "clockwise-3": "Clockwise or anticlockwise, turning every third move.",
}
_SMALL_SIDES, _SMALL_TARGETS = range(3, 8), range(3, 6)
_GLANCE = 0.1  # seconds for a larger format, where only a quick win can be found
_PAGE = """# Who wins the small formats

With perfect play from the empty board. `W7` means that White wins with their seventh piece, `B18`
that Black wins with their eighteenth, and `=` a draw. `?` has not been solved, and a blank is no
format. Columns are widths; rows are heights. `random` has no certain result.

`python manage.py solve_formats --page docs/players/solved-formats.md` tries the unsolved formats
for 10 s each, or for `--seconds`. It writes this page and the designer's table, which also holds
quick wins on larger boards: {count} results in all.
"""


class Command(BaseCommand):
    help = "Solve the small formats from the empty board, for the designer and the docs."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--seconds", type=positive_seconds, default=10, help="for each format")
        parser.add_argument("--gravities", nargs="+", choices=_FAMILIES, default=list(_FAMILIES))
        parser.add_argument("--page", type=Path, help="also write a Markdown page here")

    def handle(self, *args: Any, seconds: float, page: Path | None, **options: Any) -> None:
        table = dict(known_results.table())
        for format in _formats(options["gravities"]):
            deadline = time.monotonic() + (seconds if _is_small(format) else _GLANCE)
            if str(format) not in table and (found := exact.solve(Position(format), deadline)):
                table[str(format)] = 0 if found.outcome is Outcome.DRAW else found.plies
                self.stdout.write(f"{format}: {KnownResult(format, table[str(format)])}")
        known_results.TABLE.write_text(json.dumps(table, separators=(",", ":")) + "\n")
        if page:
            page.write_text("\n".join([_PAGE.format(count=len(table)), *_sections(table)]))


def _format(width: int, height: int, target: int, gravity: str) -> Format | None:
    with suppress(FormatError):
        return Format.parse(f"{width}x{height}-{target}-{gravity}")
    return None


def _formats(gravities: list[str]) -> Iterator[Format]:
    sides, targets = range(MIN_SIDE, MAX_SIDE + 1), range(MIN_TARGET, MAX_TARGET + 1)
    for gravity, target, width, height in product(gravities, targets, sides, sides):
        format = _format(width, height, target, gravity)
        if format and format == representative(format) and (_is_small(format) or target <= 4):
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
                cells = (
                    _cell(table, _format(width, height, target, gravity)) for width in _SMALL_SIDES
                )
                yield f"| **{height}** | {' | '.join(cells)} |"
            yield ""


def _cell(table: dict[str, int], format: Format | None) -> str:
    if not format:
        return ""
    plies = table.get(str(representative(format)))
    if not plies:
        return "?" if plies is None else "="
    known = KnownResult(format, plies)
    return f"{known.winner[0].upper()}{known.moves}"
