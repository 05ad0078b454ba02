"""The ideas that a puzzle's main line turns on, found with the plain rules."""

from enum import StrEnum
from itertools import accumulate

from engine.coaching.reasons.codes import Code
from engine.coaching.reasons.plans import plan_of
from engine.coaching.solutions import Tree, each_draw, ends, length_of
from engine.rules.gravity import Gravity
from engine.rules.position import Position
from engine.rules.squares import Square
from engine.rules.threats import blocking_moves


class Theme(StrEnum):
    WIN_IN_TWO = "win-in-two"
    DOUBLE_THREAT = "double-threat"
    STACKED_THREATS = "stacked-threats"
    SUPPORT = "support"
    FORCING = "forcing"
    BLOCK = "block"
    QUIET_MOVE = "quiet-move"
    ZUGZWANG = "zugzwang"
    ODD_AND_EVEN = "odd-and-even"
    NEXT_DIRECTION = "next-direction"
    ANY_DIRECTION = "any-direction"


# A puzzle's line is read as a review reads one, so the two name an idea alike.
_THEMES = {
    Code.DOUBLE_THREAT: [Theme.DOUBLE_THREAT],
    Code.FORK: [Theme.DOUBLE_THREAT],
    Code.STACKED_THREATS: [Theme.STACKED_THREATS, Theme.SUPPORT],
    Code.FORCING_SEQUENCE: [Theme.FORCING],
    Code.ZUGZWANG: [Theme.ZUGZWANG, Theme.SUPPORT],
    Code.ODD_THREAT: [Theme.ZUGZWANG, Theme.ODD_AND_EVEN],
    Code.EVEN_THREAT: [Theme.ZUGZWANG, Theme.ODD_AND_EVEN],
    Code.NEXT_DIRECTION: [Theme.NEXT_DIRECTION],
}


def threatens(position: Position, move: Square) -> bool:
    """Whether the move gives the opponent a square to block."""
    return any(blocking_moves(drawn) for drawn in each_draw(position.play(move)))


def themes_of(position: Position, solution: Tree) -> list[Theme]:
    """Under random gravity each direction has a line of its own, and a theme is true of all."""
    found = set.intersection(*(_along(end, position.ply) for end in ends(position, solution)))
    if position.format.gravity is Gravity.RANDOM:
        found.add(Theme.ANY_DIRECTION)
    if length_of(solution) > 2 and not threatens(position, next(iter(solution))):
        found.add(Theme.QUIET_MOVE)
    return [theme for theme in Theme if theme in found]


def _along(end: Position, start: int) -> set[Theme]:
    position, line = end.rewound(start), end.landed[start:]
    steps = list(zip(accumulate(line, Position.play, initial=position), line, strict=False))
    build_up = steps[:-1:2]  # the solver's moves before the one that completes the line
    found = {theme for reason in plan_of(position, line) for theme in _THEMES.get(reason.code, ())}
    if len(build_up) == 1:
        found.add(Theme.WIN_IN_TWO)
    if any(move in blocking_moves(at) for at, move in build_up):
        found.add(Theme.BLOCK)
    return found
