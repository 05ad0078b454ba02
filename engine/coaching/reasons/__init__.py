"""Why a move is good or bad.

`glance` and `plans` find reasons with the plain rules, `codes` holds them, and `wording` says them.
Nothing here needs the compiled engine.
"""

from engine.coaching.reasons import glance, wording
from engine.rules.position import Position
from engine.rules.squares import Square


def describe(position: Position, move: Square) -> list[str]:
    """What the move does at once, for better or worse."""
    return [wording.in_brief(each, position.format) for each in glance.at_once(position, move)]
