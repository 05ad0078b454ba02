"""Accuracy: how near a side's own moves came to the best ones, as a percentage."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any

from engine.coaching.assessment import Assessment, Mark
from engine.rules.position import Side
from games.models import Round

FEWEST_MOVES = 3

_EASED, _LEAST_KEPT = 0.25, 0.5


def by_side(round: Round, moves: Sequence[dict[str, Any]]) -> dict[Side, int | None]:
    """From a whole review's `moves`. None for a side that made too few moves of its own."""
    return {side: of(own_moves(round, moves, side)) for side in Side}


def own_moves(round: Round, moves: Sequence[dict[str, Any]], side: Side) -> dict[int, Assessment]:
    """By ply from 0, leaving out moves that were set up or that followed a hint."""
    hinted, landed = (
        {(hint["ply"] - 1, hint["square"]) for hint in round.hints},
        round.position.landed,
    )
    return {
        ply: Assessment.from_json(move)
        for ply, move in enumerate(moves)
        if ply >= round.given_moves
        and Side.to_move_after(ply) is side
        and (ply, landed[ply]) not in hinted
    }


def of(moves: dict[int, Assessment]) -> int | None:
    return round(100 * fmean(map(credit, moves.values()))) if len(moves) >= FEWEST_MOVES else None


def credit(move: Assessment) -> float:
    """From 0 for a move that changed the result to 1 for the best."""
    played, best = move.played, move.best
    if move.mark is Mark.BEST:
        return 1
    if move.mark.is_mistake:
        return 0
    if move.is_eased:
        return _EASED
    if move.is_proved:  # the same result, but a slower win or a quicker loss
        shorter, longer = sorted((played.moves, best.moves))
        return _LEAST_KEPT + (1 - _LEAST_KEPT) * shorter / longer
    return max(1 - (best.expectation - played.expectation), _LEAST_KEPT)
