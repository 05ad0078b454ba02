"""What a search is told, and what it answers."""

import math
from dataclasses import dataclass

from engine.rules.squares import Square
from engine.search.constants import CERTAIN, PROVED, WIN

UNLIMITED = 1 << 62

# Kinds of line: 1 is the rising diagonal, -1 the falling one, and 0 a row or a column.
Slopes = frozenset[int]


@dataclass(frozen=True, slots=True)
class Limits:
    deadline: float = math.inf
    depth: int = UNLIMITED
    nodes: int = UNLIMITED
    threat_sequences: bool = True
    overlooked: Slopes = frozenset()  # then nothing is truly proved, and no model fits


@dataclass(frozen=True, slots=True)
class Estimate:
    move: Square
    score: int

    @property
    def is_win(self) -> bool:
        return self.score >= PROVED

    @property
    def is_loss(self) -> bool:
        return self.score <= -PROVED

    @property
    def final_ply(self) -> int:
        """For a win or a loss: the round ends by this ply."""
        return WIN - abs(self.score)

    @property
    def expectation(self) -> float:
        return max(-1, min(self.score / CERTAIN, 1))
