"""A format: the width, height, target and gravity of a game, and how often gravity turns."""

import re
from dataclasses import dataclass
from typing import Self

from common.quoting import quoted
from engine.rules.errors import FormatError
from engine.rules.gravity import Gravity

MIN_SIDE, MAX_SIDE = 3, 20
MIN_TARGET, MAX_TARGET = 3, 10
PAIRS, THREES = 2, 3  # the moves in a spell, for which a direction lasts

_WRITTEN = re.compile(
    r"([0-9]{1,4}) ?[x×] ?([0-9]{1,4})(?: ?- ?| )([0-9]{1,4})(?: ?- ?| )([a-z]{1,20})"
    r"(?:(?: ?- ?| )(.{0,20}))?"
)


@dataclass(frozen=True, slots=True)
class Format:
    width: int
    height: int
    target: int
    gravity: Gravity
    spell: int = PAIRS

    def __post_init__(self) -> None:
        found = problems(self.width, self.height, self.target, self.gravity, self.spell)
        for field, message in found.items():
            raise FormatError(message, field)

    @classmethod
    def parse(cls, text: str) -> Self:
        match = _WRITTEN.fullmatch(" ".join(text.lower().split()))
        if not match:
            raise FormatError(f"{quoted(text)} is not a format. Write one like 7x6-4-down.")
        width, height, target, name, suffix = match.groups()
        try:
            gravity = Gravity(name)
        except ValueError:
            message = f"{quoted(name)} is not a gravity. Choose from {', '.join(Gravity)}."
            raise FormatError(message, "gravity") from None
        if suffix not in (None, str(THREES)):
            message = (
                f"A format cannot end in {quoted('-' + suffix)}. The only suffix is -3, which "
                "turns clockwise, anticlockwise or random gravity every third move."
            )
            raise FormatError(message, "spell")
        return cls(int(width), int(height), int(target), gravity, THREES if suffix else PAIRS)

    def __str__(self) -> str:
        suffix = "" if self.spell == PAIRS else f"-{self.spell}"
        return f"{self.width}x{self.height}-{self.target}-{self.gravity}{suffix}"

    @property
    def area(self) -> int:
        return self.width * self.height

    def contains(self, column: int, row: int) -> bool:
        return 0 <= column < self.width and 0 <= row < self.height

    def spell_of(self, ply: int) -> int:
        """Which spell, from 0, holds the move that is made after `ply` others."""
        return ply // self.spell

    def spells_shown(self, ply: int, *, is_played_out: bool = False) -> int:
        """How many spells have shown their direction after `ply` moves, the next move's too."""
        return self.spell_of(ply - is_played_out) + 1


def problems(
    width: int, height: int, target: int, gravity: Gravity, spell: int = PAIRS
) -> dict[str, str]:
    """Why these parts make no format, by field. Empty when they do."""
    found = {
        field: f"The {field} must be from {MIN_SIDE} to {MAX_SIDE}, not {size}."
        for field, size in (("width", width), ("height", height))
        if not MIN_SIDE <= size <= MAX_SIDE
    }
    has_board = not found
    shorter, longer = sorted((width, height))
    if not MIN_TARGET <= target <= MAX_TARGET:
        found["target"] = f"The target must be from {MIN_TARGET} to {MAX_TARGET}, not {target}."
    elif has_board and target > longer:
        found["target"] = (
            f"A line of {target} does not fit on a {width}×{height} board. "
            f"The target can be at most the longer side, {longer}."
        )
    if has_board and gravity.is_rotating and longer > 2 * shorter:
        found["gravity"] = (
            f"{gravity.capitalize()} gravity needs the longer side to be at most twice the "
            f"shorter, and {longer} is more than twice {shorter}."
        )
    if spell not in (PAIRS, THREES):
        found["spell"] = f"Gravity turns every {PAIRS} or {THREES} moves, not every {spell}."
    elif spell == THREES and not gravity.turns:
        found["spell"] = (
            f"Gravity {gravity} never turns, so it cannot turn every third move. "
            "Only clockwise, anticlockwise and random take -3."
        )
    return found


FOUR_IN_A_ROW = Format(7, 6, 4, Gravity.DOWN)
