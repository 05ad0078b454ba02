"""Who wins the formats that the solver has finished. `solve_formats` writes the table."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from engine.rules.formats import Format
from engine.rules.gravity import Gravity

TABLE = Path(__file__).with_name("known_results.json")
QUICK_WIN = 8  # the winner's own moves


@dataclass(frozen=True)
class KnownResult:
    plies: int  # of the perfect game; 0 for a draw

    @property
    def winner(self) -> str:
        return "White" if self.plies % 2 else "Black"

    @property
    def moves(self) -> int:
        return (self.plies + 1) // 2

    @property
    def is_quick_win(self) -> bool:
        return 0 < self.moves <= QUICK_WIN

    def __str__(self) -> str:
        if not self.plies:
            return "Solved: with perfect play this game is a draw."
        if self.is_quick_win:
            return (
                f"{self.winner} can force a win in {self.moves} moves, so this game is one-sided. "
                "A longer target makes it fairer."
            )
        return f"Solved: with perfect play {self.winner} wins, in {self.moves} moves."


def representative(format: Format) -> Format:
    """One format for each family whose members are turns or mirror images of each other."""
    width, height, gravity = format.width, format.height, format.gravity
    if gravity in (Gravity.LEFT, Gravity.RIGHT) or (gravity is Gravity.OFF and height > width):
        width, height = height, width
    if gravity.cycle:
        gravity = Gravity.DOWN if gravity.is_fixed else Gravity.CLOCKWISE
    return Format(width, height, format.target, gravity)


def known_result(format: Format) -> KnownResult | None:
    plies = _table().get(str(representative(format)))
    return None if plies is None else KnownResult(plies)


@cache
def _table() -> dict[str, int]:
    return dict(json.loads(TABLE.read_text()))
