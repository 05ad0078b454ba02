"""The small changes to a design that are most likely to mend it."""

from dataclasses import replace

from engine.rules.formats import PAIRS, THREES, Format, problems
from engine.rules.gravity import Gravity

MOST_TRIED = 6

# Changes to the width, the height and the target, the likeliest first.
_FEWER_DRAWS = ((0, 0, -1), (1, 1, 0), (2, 2, 0), (0, 0, -2), (2, 0, 0), (0, 2, 0), (-1, -1, 0))
_LESS_LEAD = ((0, 0, 1), (-1, -1, 0), (1, 1, 1), (2, 2, 1), (1, 0, 0), (0, -1, 0), (0, 1, 0))


def neighbours(format: Format, *, is_drawn_out: bool) -> list[Format]:
    width, height, target, gravity = format.width, format.height, format.target, format.gravity
    designs = [
        (width + wider, height + higher, target + longer, gravity, format.spell)
        for wider, higher, longer in (_FEWER_DRAWS if is_drawn_out else _LESS_LEAD)
    ]
    # A fixed gravity takes most of the first move's advantage away, which no change of size does.
    if not gravity.is_fixed:
        other = target - 1 if is_drawn_out or target > 4 else target + 1
        designs[2:2] = [(width, height, each, Gravity.DOWN, PAIRS) for each in (target, other)]
    # So do threes, which leave a long target hard to reach.
    if in_threes(format):
        designs[:0] = [(width, height, each, gravity, THREES) for each in (target, target - 1)]
    return [Format(*design) for design in designs if not problems(*design)][:MOST_TRIED]


def in_threes(format: Format) -> Format | None:
    """The same board, if its gravity turns after each pair."""
    return replace(format, spell=THREES) if format.gravity.turns and format.spell == PAIRS else None
