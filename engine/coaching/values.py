"""What a move is worth to the side that makes it: a proof, or an estimate."""

from dataclasses import dataclass, replace
from typing import Any, Self

from engine.solver.scores import Outcome

_EXPECTATIONS = {Outcome.WIN: 1.0, Outcome.DRAW: 0.0, Outcome.LOSS: -1.0}


@dataclass(frozen=True, slots=True)
class Value:
    expectation: float  # from -1, a loss, to 1, a win
    outcome: Outcome | None = None  # only when proved
    plies: int = 0  # by both sides until the end, this move included
    is_exact: bool = False  # otherwise the end may come sooner

    @classmethod
    def proved(cls, outcome: Outcome, plies: int, *, is_exact: bool = True) -> Self:
        return cls(_EXPECTATIONS[outcome], outcome, plies, is_exact)

    @property
    def is_win(self) -> bool:
        return self.outcome is Outcome.WIN

    @property
    def is_loss(self) -> bool:
        return self.outcome is Outcome.LOSS

    @property
    def moves(self) -> int:
        """The winner's own moves until the end."""
        return (self.plies + 1) // 2

    @property
    def chance(self) -> float:
        """An estimate as a share, which never looks certain."""
        return min(max((self.expectation + 1) / 2, 0.01), 0.99)

    @property
    def rank(self) -> tuple[float, int]:
        """Sorts better values later: quicker wins, slower losses."""
        if self.outcome is Outcome.WIN:
            return 2, -self.plies
        return (-2, self.plies) if self.outcome is Outcome.LOSS else (self.expectation, 0)

    def covering(self, plies: int) -> Self:
        """The proof as it stands beside a line of this length: exact only if they agree."""
        if plies == self.plies:
            return self
        return replace(self, plies=max(plies, self.plies), is_exact=False)

    def __str__(self) -> str:
        """For logs and benchmarks. The site words a value itself."""
        if self.outcome is None:
            return f"about {self.chance:.0%}"
        if self.outcome is Outcome.DRAW:
            return "draws"
        verb = "wins" if self.outcome is Outcome.WIN else "loses"
        return f"{verb} {'in' if self.is_exact else 'within'} {self.moves}"

    def to_json(self) -> dict[str, Any]:
        return {
            "outcome": self.outcome,
            "moves": self.moves,
            "expectation": round(self.expectation, 3),
            "plies": self.plies,
            "exact": self.is_exact,
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        outcome = Outcome(data["outcome"]) if data["outcome"] else None
        return cls(data["expectation"], outcome, data["plies"], data["exact"])
