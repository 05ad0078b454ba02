"""Minimax on the plain rules, with no pruning at all: what the compiled solvers must agree with."""

from dataclasses import replace

from engine.rules.gravity import Gravity, possible_after
from engine.rules.position import Side


def plain_score(position, lucky=Side.WHITE, seen=None):
    """On the solver's scale. Random directions fall as well as they can for `lucky`."""
    seen = {} if seen is None else seen
    empty = position.format.area - position.ply
    if position.result:
        return -((empty + 2) // 2) if position.winning_line else 0
    key = frozenset(position.pieces.items()), position.directions
    if key not in seen:
        if (
            position.format.gravity is Gravity.RANDOM
            and len(position.directions) * 2 <= position.ply
        ):
            ways = possible_after(position.directions)
            drawn = [replace(position, directions=(*position.directions, way)) for way in ways]
            scores = [plain_score(each, lucky, seen) for each in drawn]
            seen[key] = max(scores) if position.turn is lucky else min(scores)
        else:
            seen[key] = max(
                -plain_score(position.play(m), lucky, seen) for m in position.landings()
            )
    return seen[key]
