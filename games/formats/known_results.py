"""Who wins the formats that the solver has finished. `solve_formats` writes the table."""

import json
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from django.utils.translation import gettext, ngettext

from engine.rules.formats import Format
from engine.rules.gravity import Gravity
from engine.rules.position import Side

TABLE = Path(__file__).with_name("known_results.json")
QUICK_WIN = 8  # the winner's own moves


@dataclass(frozen=True)
class KnownResult:
    format: Format
    plies: int  # of the perfect game; 0 for a draw

    @property
    def winner(self) -> Side:
        return Side.to_move_after(self.plies - 1)

    @property
    def moves(self) -> int:
        return (self.plies + 1) // 2

    @property
    def is_quick_win(self) -> bool:
        return 0 < self.moves <= QUICK_WIN

    def __str__(self) -> str:
        if not self.plies:
            return gettext("Solved: with perfect play this game is a draw.")
        fact = self._win() % {"moves": self.moves}
        if self.is_quick_win and self.format.target < max(self.format.width, self.format.height):
            return f"{fact} " + gettext("A longer target makes it fairer.")
        return fact

    def _win(self) -> str:
        if self.is_quick_win and self.winner is Side.WHITE:
            return ngettext(
                "White can force a win in %(moves)d move, so this game is one-sided.",
                "White can force a win in %(moves)d moves, so this game is one-sided.",
                self.moves,
            )
        if self.is_quick_win:
            return ngettext(
                "Black can force a win in %(moves)d move, so this game is one-sided.",
                "Black can force a win in %(moves)d moves, so this game is one-sided.",
                self.moves,
            )
        if self.winner is Side.WHITE:
            return ngettext(
                "Solved: with perfect play White wins, in %(moves)d move.",
                "Solved: with perfect play White wins, in %(moves)d moves.",
                self.moves,
            )
        return ngettext(
            "Solved: with perfect play Black wins, in %(moves)d move.",
            "Solved: with perfect play Black wins, in %(moves)d moves.",
            self.moves,
        )


def representative(format: Format) -> Format:
    """One format for each family whose members are turns or mirror images of each other."""
    width, height, gravity = format.width, format.height, format.gravity
    if gravity in (Gravity.LEFT, Gravity.RIGHT) or (gravity is Gravity.OFF and height > width):
        width, height = height, width
    if gravity.cycle:
        gravity = Gravity.DOWN if gravity.is_fixed else Gravity.CLOCKWISE
    return replace(format, width=width, height=height, gravity=gravity)


def known_result(format: Format) -> KnownResult | None:
    plies = table().get(str(representative(format)))
    return None if plies is None else KnownResult(format, plies)


@cache
def table() -> dict[str, int]:
    return dict(json.loads(TABLE.read_text()))
