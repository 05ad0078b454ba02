"""A match: two rounds in which each player starts once."""

from dataclasses import dataclass

from engine.rules.position import Result, Side


@dataclass(frozen=True, slots=True)
class Leg:
    """One finished round of a match."""

    result: Result
    moves: int  # the winner's own, or 0 after a draw

    @classmethod
    def after(cls, result: Result, plies: int, given: int = 0) -> "Leg":
        """`plies` includes the `given` ones, which count for neither player."""
        moves = 0 if result == Result.DRAW else moves_made(Side(result), plies, given)
        return cls(result, moves)

    @property
    def swapped(self) -> "Leg":
        """In the colours that the players have in the other round."""
        return Leg(swapped(self.result), self.moves)


def moves_made(side: Side, plies: int, given: int = 0) -> int:
    """How many of the first `plies` moves this side made itself."""
    return sum(Side.to_move_after(ply) is side for ply in range(given, plies))


def swapped(result: Result) -> Result:
    return {Result.WHITE: Result.BLACK, Result.BLACK: Result.WHITE}.get(result, Result.DRAW)


def match_result(first: Leg, second: Leg) -> Result:
    """Both legs must name the players by the same colours, and so does the answer."""
    wins = sorted((leg.moves, leg.result) for leg in (first, second) if leg.result != Result.DRAW)
    if not wins or (first.result == swapped(second.result) and first.moves == second.moves):
        return Result.DRAW
    return wins[0][1]


def decided_result(first: Leg, plies: int, given: int = 0) -> Result | None:
    """The match's result, if no end of a second round that has `plies` moves can change it.

    A resignation could end the round at once, and no later win is quicker than that.
    """
    result, *others = {match_result(first, Leg.after(each, plies, given)) for each in Result}
    return None if others else result
