"""What a run of rounds adds up to.

A finished round is one number: the ply on which it was won, which is odd if White won, or 0 for
a draw.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median_low

from engine.rules.formats import Format
from engine.rules.match import Leg, match_result
from engine.rules.position import Position, Result

_Z_95 = 1.96
_IN_ORDER = (Result.WHITE, Result.DRAW, Result.BLACK)


def ending_of(position: Position) -> int:
    return position.ply if position.winning_line else 0


def result_of(ending: int) -> Result:
    if not ending:
        return Result.DRAW
    return Result.WHITE if ending % 2 else Result.BLACK


def _rounds_for(variance: float, margin: float) -> float:
    return variance * (_Z_95 / margin) ** 2 if margin else math.inf


@dataclass(frozen=True)
class Figures:
    """Of at least one round. Taken two at a time, the rounds are also matches."""

    format: Format
    endings: Sequence[int]

    @property
    def rounds(self) -> int:
        return len(self.endings)

    def count(self, result: Result) -> int:
        return sum(result_of(ending) is result for ending in self.endings)

    def share(self, result: Result) -> float:
        return self.count(result) / self.rounds

    @property
    def percentages(self) -> dict[str, int]:
        """White, draw and Black. They add up to 100: the largest remainders are rounded up."""
        exact = {str(result): 100 * self.share(result) for result in _IN_ORDER}
        whole = {name: math.floor(value) for name, value in exact.items()}
        by_remainder = sorted(exact, key=lambda name: whole[name] - exact[name])
        for name in by_remainder[: 100 - sum(whole.values())]:
            whole[name] += 1
        return whole

    @property
    def margin(self) -> int:
        """In points, of the least certain percentage, by Agresti and Coull's 95% interval."""
        rounds = self.rounds + 4
        shares = ((self.share(result) * self.rounds + 2) / rounds for result in Result)
        return round(100 * _Z_95 * max(math.sqrt(each * (1 - each) / rounds) for each in shares))

    @property
    def whites_lead(self) -> float:
        return self.share(Result.WHITE) - self.share(Result.BLACK)

    def rounds_to_know_lead(self, within: float) -> float:
        """How many rounds like these would make the lead's 95% interval so narrow."""
        return _rounds_for(1 - self.share(Result.DRAW) - self.whites_lead**2, within)

    def rounds_to_know_draws(self, within: float) -> float:
        return _rounds_for(self.share(Result.DRAW) * (1 - self.share(Result.DRAW)), within)

    @property
    def balance(self) -> float:
        """1 if each side wins half of the rounds. Draws and a lead for either side take it to 0."""
        return 2 * min(self.share(Result.WHITE), self.share(Result.BLACK))

    @property
    def typical_plies(self) -> int:
        return median_low(ending or self.format.area for ending in self.endings)

    @property
    def matches(self) -> list[Result]:
        """Each match's result, naming the players by their colours in its first round."""
        legs = [Leg.after(result_of(ending), ending) for ending in self.endings]
        pairs = zip(legs[::2], legs[1::2], strict=False)
        return [match_result(first, second.swapped) for first, second in pairs]

    def match_percentage(self, *results: Result) -> int:
        matches = self.matches
        return round(100 * sum(map(matches.count, results)) / len(matches)) if matches else 0
