"""A match: two rounds in which each player starts once."""

from dataclasses import dataclass

from engine.rules.position import Result


@dataclass(frozen=True, slots=True)
class Leg:
    """One finished round of a match."""

    result: Result
    moves: int  # the winner's own, or 0 after a draw

    @classmethod
    def after(cls, result: Result, plies: int) -> "Leg":
        moves = {Result.WHITE: (plies + 1) // 2, Result.BLACK: plies // 2, Result.DRAW: 0}
        return cls(result, moves[result])

    @property
    def swapped(self) -> "Leg":
        """In the colours that the players have in the other round."""
        return Leg(swapped(self.result), self.moves)


def swapped(result: Result) -> Result:
    return {Result.WHITE: Result.BLACK, Result.BLACK: Result.WHITE}.get(result, Result.DRAW)


def match_result(first: Leg, second: Leg) -> Result:
    """Both legs must name the players by the same colours, and so does the answer."""
    wins = sorted((leg.moves, leg.result) for leg in (first, second) if leg.result != Result.DRAW)
    if not wins or (first.result == swapped(second.result) and first.moves == second.moves):
        return Result.DRAW
    return wins[0][1]
