"""BitBully, as a peer and as an independent judge of Four in a Row moves."""

from bitbully.bitbully_core import BitBullyCore, BoardCore
from bitbully_databases import BitBullyDatabases

from engine.rules.position import Position, Result
from engine.rules.squares import COORDINATES, Square
from engine.solver.scores import best_score


class BitBully:
    def __init__(self, *, with_book: bool) -> None:
        book = [BitBullyDatabases.get_database_path("12-ply-dist")] if with_book else []
        self.core = BitBullyCore(*book)

    @staticmethod
    def board(position: Position) -> BoardCore:
        board = BoardCore()
        board.setBoard([COORDINATES[square][0] for square in position.landed])
        return board

    def score(self, position: Position) -> int:
        return int(self.core.mtdf(self.board(position), 0))

    def score_of_move(self, position: Position, move: Square) -> int:
        after = position.play(move)
        if after.result:
            return 0 if after.result is Result.DRAW else best_score(42 - position.ply)
        return -self.score(after)


def sign(score: int) -> int:
    return (score > 0) - (score < 0)
