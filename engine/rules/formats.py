"""A format: the width, height, target and gravity of a game, and how often gravity turns."""

import re
from dataclasses import dataclass
from typing import Self

from engine.rules.codes import Code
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
        for error in found.values():
            raise error

    @classmethod
    def parse(cls, text: str) -> Self:
        match = _WRITTEN.fullmatch(" ".join(text.lower().split()))
        if not match:
            raise FormatError(Code.NOT_A_FORMAT, word=text)
        width, height, target, name, suffix = match.groups()
        try:
            gravity = Gravity(name)
        except ValueError:
            choices = ", ".join(Gravity)
            raise FormatError(Code.NOT_A_GRAVITY, "gravity", word=name, choices=choices) from None
        if suffix not in (None, str(THREES)):
            raise FormatError(Code.SUFFIX, "spell", word=f"-{suffix}")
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
) -> dict[str, FormatError]:
    """Why these parts make no format, by field. Empty when they do."""
    found: dict[str, FormatError] = {}

    def refuse(field: str, code: Code, **facts: object) -> None:
        found[field] = FormatError(code, field, **facts)

    for field, code, size in (("width", Code.WIDTH, width), ("height", Code.HEIGHT, height)):
        if not MIN_SIDE <= size <= MAX_SIDE:
            refuse(field, code, size=size, least=MIN_SIDE, most=MAX_SIDE)
    has_board = not found
    shorter, longer = sorted((width, height))
    if not MIN_TARGET <= target <= MAX_TARGET:
        refuse("target", Code.TARGET, target=target, least=MIN_TARGET, most=MAX_TARGET)
    elif has_board and target > longer:
        board = {"width": width, "height": height, "longer": longer}
        refuse("target", Code.TARGET_TOO_LONG, target=target, **board)
    if has_board and gravity.is_rotating and longer > 2 * shorter:
        refuse("gravity", Code.TOO_NARROW, gravity=gravity, longer=longer, shorter=shorter)
    if spell not in (PAIRS, THREES):
        refuse("spell", Code.SPELL, spell=spell)
    elif spell == THREES and not gravity.turns:
        refuse("spell", Code.NEVER_TURNS, gravity=gravity)
    return found


FOUR_IN_A_ROW = Format(7, 6, 4, Gravity.DOWN)
