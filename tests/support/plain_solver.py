"""Minimax on the plain rules, with no knowledge of the game: what the solvers must agree with."""

from dataclasses import replace

from engine.rules.gravity import possible_after
from engine.rules.position import Side


def plain_score(position, lucky=Side.WHITE):
    """On the solver's scale. Random directions fall as well as they can for `lucky`."""
    seen = {}

    def can_get(position, score):
        """Whether the side to move can make sure of this score, or a better one."""
        empty = position.format.area - position.ply
        if position.result:
            return score <= (-((empty + 2) // 2) if position.winning_line else 0)
        if score > (empty + 1) // 2:  # better than winning at once
            return False
        if (key := (frozenset(position.pieces.items()), position.directions, score)) not in seen:
            if drawn := _with_each_direction(position):
                fate = any if position.turn is lucky else all
                seen[key] = fate(can_get(each, score) for each in drawn)
            else:
                replies = map(position.play, position.landings())
                seen[key] = not all(can_get(reply, 1 - score) for reply in replies)
        return seen[key]

    score = 0
    while can_get(position, score + 1):
        score += 1
    while not can_get(position, score):
        score -= 1
    return score


def _with_each_direction(position):
    """Nothing, unless random gravity is about to draw one."""
    if not position.needs_direction:
        return []
    ways = possible_after(position.directions)
    return [replace(position, directions=(*position.directions, way)) for way in ways]
