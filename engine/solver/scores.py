"""Exact scores, and how yes-or-no searches close in on one.

A score is from the view of the side to move. It is 0 for a draw. For a win it
is the number of moves that the winner still had in hand, the winning one
included, so a quicker win scores more. A loss is the winner's score negated.
On 7×6 this is the scale of Pascal Pons' test sets.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

# Given a goal: a lower bound on the score that reaches it, or an upper bound that falls short.
Probe = Callable[[int], int]


class OutOfTime(Exception):
    """The deadline came before the proof."""


class Outcome(StrEnum):
    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"


@dataclass(frozen=True, slots=True)
class Solution:
    """A proved result for the side to move, and the moves by both sides until it comes."""

    outcome: Outcome
    plies: int

    @classmethod
    def from_score(cls, score: int, empty_squares: int) -> Self:
        if score > 0:
            return cls(Outcome.WIN, 2 * (best_score(empty_squares) - score) + 1)
        if score < 0:
            return cls(Outcome.LOSS, 2 * (score - worst_score(empty_squares)) + 2)
        return cls(Outcome.DRAW, empty_squares)


def best_score(empty_squares: int) -> int:
    return (empty_squares + 1) // 2


def worst_score(empty_squares: int) -> int:
    return -(empty_squares // 2)


def exact_score(probe: Probe, empty_squares: int, stride: int = 4) -> int:
    """Rule out quick wins for either side first: those searches are shallow and cheap.

    Each round looks `stride` moves a side deeper than the last.
    """
    lower, upper = worst_score(empty_squares), best_score(empty_squares)
    while lower < upper:
        if lower > 0 or upper < 0:
            goal = upper if lower > 0 else lower + 1
        elif upper >= -lower:
            goal = max(upper - stride + 1, 1)
        else:
            goal = min(lower + stride, 0)
        found = probe(goal)
        lower, upper = (found, upper) if found >= goal else (lower, found)
    return lower
