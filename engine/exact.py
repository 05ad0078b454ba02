"""Proved results and proved moves, from whichever solver suits the format."""

import math
from collections.abc import Sequence

from engine import workbench
from engine.rules.gravity import Gravity
from engine.rules.position import Position, Result, Side
from engine.rules.squares import Square
from engine.solver.scores import OutOfTime, Probe, Solution, best_score, exact_score, worst_score
from engine.solver.solver import fits, has_book

_STRIDE = 4  # for the bitboard solver; the general one's cost grows faster with depth
_BOOK_SECONDS = 5.0  # a proof needs far less; this is for very slow machines
_PROOF_SHARE = 0.4


def empty_count(position: Position) -> int:
    return position.format.area - position.ply


def is_within_reach(position: Position) -> bool:
    """Whether a proof is likely enough, in under a second, to be worth trying."""
    format = position.format
    most_empty = 44 if fits(format) else 34 if format.gravity.is_fixed else 22
    return empty_count(position) <= most_empty


def patience(position: Position, seconds: float) -> float:
    """How long to try for a proof, out of `seconds`. With the book it always comes."""
    if has_book(position.format):
        return _BOOK_SECONDS
    return seconds * _PROOF_SHARE if is_within_reach(position) else 0


def probe(
    position: Position, deadline: float, *, use_book: bool = True, lucky: Side = Side.WHITE
) -> Probe:
    if position.result:
        # The side to move has lost, or the board is full.
        final = 0 if position.result is Result.DRAW else -best_score(empty_count(position) + 1)
        return lambda goal: final
    if fits(position.format):
        solver = workbench.bitboard_solver(position.format)
        return solver.probe(position, deadline, use_book=use_book)
    return workbench.searcher().probe(position, deadline, lucky)


def score(position: Position, deadline: float = math.inf, *, use_book: bool = True) -> int | None:
    """The mover's exact score, or None if it hangs on random directions. May raise OutOfTime.

    Under random gravity, a win's or a loss's length is the longest that the directions can make it.
    """
    if position.result:
        return probe(position, deadline)(0)
    stride = _STRIDE if fits(position.format) else 1
    if position.format.gravity is not Gravity.RANDOM:
        ask = probe(position, deadline, use_book=use_book)
        return exact_score(ask, empty_count(position), stride)

    def with_luck_against_the_winner(goal: int) -> int:
        lucky = position.turn.other if goal > 0 else position.turn
        found = probe(position, deadline, lucky=lucky)(goal)
        # Failing to prove one side's win says nothing of the other's, who has different luck.
        return max(found, 0) if goal > 0 else min(found, 0)

    if decided := exact_score(with_luck_against_the_winner, empty_count(position), stride):
        return decided
    can_lose = probe(position, deadline, lucky=position.turn.other)(0) < 0
    is_open = can_lose or probe(position, deadline, lucky=position.turn)(1) >= 1
    return None if is_open else 0


def solve(
    position: Position, deadline: float = math.inf, *, use_book: bool = True
) -> Solution | None:
    """The result for the side to move. None if time runs out, or the result is not certain."""
    try:
        found = score(position, deadline, use_book=use_book)
    except OutOfTime:
        return None
    return None if found is None else Solution.from_score(found, empty_count(position))


def achieves(position: Position, move: Square, goal: int, deadline: float) -> bool:
    """Whether the move surely scores at least `goal`. May raise OutOfTime."""
    return -probe(position.play(move), deadline, lucky=position.turn.other)(1 - goal) >= goal


def best_keeping_result(
    position: Position, moves: Sequence[Square], best: int, deadline: float
) -> Square | None:
    """The first of the best `moves`, if it has the same outcome as the position's score `best`.

    In a lost position, a move that loses at once counts as worse than one that does not.
    """
    floor = min(best, 1) if best >= 0 else min(best, worst_score(empty_count(position)) + 1)
    for goal in range(best, floor - 1, -1):
        for move in moves:
            if achieves(position, move, goal, deadline):
                return move
    return None
