"""Short forced wins by plain search. It shares no code with the engine."""

from tests.support.claims import OTHER, Board


class Prover:
    def __init__(self, format):
        self.format, empty = format, Board(format, (), ())
        self.lines = {square: list(map(frozenset, empty.runs(square))) for square in empty.empty()}

    def keys(self, moves, directions, length):
        """The moves that win within `length`, whatever is replied and whatever is drawn."""
        board = Board(self.format, tuple(moves), tuple(directions))
        return {move for move in self._tries(board, length) if self._wins_by(board, move, length)}

    def _wins_by(self, board, move, length):
        if move in self._near(board, board.turn, 1):
            return True
        drawn = self._draws(board.with_move(move))
        return length > 1 and all(self._cannot_hold(each, length - 1) for each in drawn)

    def _cannot_hold(self, board, length):
        replies, urgent = self._landings(board), self._near(board, OTHER[board.turn], 1)
        if not replies or self._near(board, board.turn, 1).intersection(replies):
            return False
        if length == 1 and board.ways() == [None]:
            return len(urgent) > 1
        return all(
            self._tries(then, 1)
            or any(self._wins_by(then, move, length) for move in self._tries(then, length))
            for reply in sorted(replies, key=lambda square: square not in urgent)
            for then in self._draws(board.with_move(reply))
        )

    def _tries(self, board, length):
        """A move must be on a line that can be finished in time, unless it can support one."""
        wanted, way = self._near(board, board.turn, length), board.ways()[0]
        if way and wanted and length > 1:
            return sorted(self._landings(board), key=lambda square: square not in wanted)
        blocks = self._near(board, OTHER[board.turn], 1) if length > 1 else set()
        return sorted(square for square in wanted | blocks if board.rests(square, way))

    def _near(self, board, side, missing):
        """The empty squares of the side's open lines that lack at most so many pieces."""
        mine = set(board.moves[side == "black" :: 2])
        theirs = set(board.moves) - mine
        gaps = (
            line - mine for each in mine for line in self.lines[each] if theirs.isdisjoint(line)
        )
        return {square for gap in gaps if len(gap) <= missing for square in gap}

    def _landings(self, board):
        (way,) = board.ways()
        return [square for square in self.lines if board.rests(square, way)]

    def _draws(self, board):
        is_drawn = len(board.moves) // self.format.spell < len(board.directions)
        if self.format.gravity != "random" or is_drawn:
            return [board]
        return [Board(self.format, board.moves, (*board.directions, way)) for way in board.ways()]
