"""A plan is how a line wins: what leads up to the finish, and then the finish.

It is read backwards from the winning move, with the plain rules.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, combinations

from engine.coaching.reasons.codes import Code, Reason, find
from engine.coaching.reasons.runs import gaps, open_runs, threats_made, winning_run
from engine.rules.gravity import Direction, Gravity
from engine.rules.position import Position, Side
from engine.rules.squares import COORDINATES, Square, neighbour
from engine.rules.threats import winning_moves, winning_squares

BLOWS = (Code.DOUBLE_THREAT, Code.STACKED_THREATS, Code.NEXT_DIRECTION, Code.FORK)
SQUEEZES = (Code.ODD_THREAT, Code.EVEN_THREAT, Code.ZUGZWANG)


def plan_of(position: Position, line: Sequence[Square]) -> list[Reason]:
    """How the side to move wins along `line`. Empty unless the last defence was hopeless."""
    steps = list(accumulate(line, Position.play, initial=position))
    if not steps[-1].winning_line or len(line) % 2 == 0:
        return []
    if len(line) == 1:
        return [Reason(Code.COMPLETES_LINE, position.turn, (line[0],))]
    return _Win(steps, tuple(line), position.turn).plan()


def theme(plan: Sequence[Reason]) -> Code | None:
    found = find(plan, *SQUEEZES) or find(plan, Code.FORCING_SEQUENCE, *BLOWS, Code.COMPLETES_LINE)
    return found.code if found else None


def depth(plan: Sequence[Reason]) -> int:
    """How many quiet moves the winner makes before there is anything to point at."""
    quiet = find(plan, Code.BUILD_UP)
    return quiet.counts[0] if quiet else 0


def height_of(position: Position, square: Square) -> int:
    """Under a fixed gravity: the square's place in its lane, counted from 1 where pieces stop."""
    format, (column, row) = position.format, COORDINATES[square]
    return {
        Gravity.DOWN: row + 1,
        Gravity.UP: format.height - row,
        Gravity.LEFT: column + 1,
        Gravity.RIGHT: format.width - column,
    }[format.gravity]


class _Win:
    """`steps[i]` is the position before `line[i]`. The winner's moves have the even indexes."""

    def __init__(self, steps: list[Position], line: tuple[Square, ...], side: Side) -> None:
        self.steps, self.line, self.side = steps, line, side
        self.last = len(line) - 1

    def plan(self) -> list[Reason]:
        if (finish := self._finish()) is None:
            return []
        if finish.code in SQUEEZES:
            return [*self._up_to_threat(finish.squares[0]), finish]
        index = self.last - 2
        if fork := self._fork(index):
            return [*self._lead(self.line.index(fork.moves[0])), fork]
        if self._brings_about(finish, index):
            finish = replace(finish, moves=(self.line[index],))
        made = {self._made_at(square): square for square in finish.squares}
        if not finish.moves:
            return [*self._up_to_threat(made[max(made)]), finish]
        if 0 in made and not self._forcing(index):
            return [*self._up_to_threat(made[0]), finish]
        return [*self._lead(index), finish]

    def _finish(self) -> Reason | None:
        """Why the loser's last move could not help."""
        cornered, (defence, square) = self.steps[self.last - 1], self.line[-2:]
        way, side = self.steps[self.last].direction, self.side
        if winning_moves(cornered):
            return None
        ready = [s for s in winning_squares(cornered, side) if cornered.is_supported(s, way)]
        run = winning_run(cornered, square, side)
        if way and square in ready and not cornered.is_supported(square, cornered.direction):
            return Reason(Code.NEXT_DIRECTION, side, (square,), run=run, directions=(way,))
        if square in ready and len(ready) > 1:
            other = defence if defence in ready else next(s for s in ready if s != square)
            return Reason(Code.DOUBLE_THREAT, side, tuple(sorted((other, square))), run=run)
        if square in ready or way is None:
            return None
        if defence in ready:
            return Reason(Code.STACKED_THREATS, side, (defence, square), run=run)
        if ready or not all(self._gives_way(cornered, move, way) for move in cornered.landings()):
            return None
        return self._squeeze(cornered, square, defence)

    def _gives_way(self, position: Position, move: Square, way: Direction) -> bool:
        above = neighbour(position.format, move, (-way.step[0], -way.step[1]))
        is_free = above is not None and above not in position.pieces
        return bool(above and is_free and position.line_through(above, self.side))

    def _squeeze(self, position: Position, square: Square, beneath: Square) -> Reason:
        format, reason = position.format, Reason(Code.ZUGZWANG, self.side, (square, beneath))
        if not format.gravity.is_fixed:
            return reason
        length = format.height if format.gravity in (Gravity.DOWN, Gravity.UP) else format.width
        height = height_of(position, square)
        elsewhere = format.area - position.ply - (length - height + 2)
        reason = replace(reason, counts=(elsewhere,))
        # Odd squares fall to White and even ones to Black only if the other lanes pair off.
        if (format.area - length) % 2 or (height % 2 == 1) != (self.side is Side.WHITE):
            return reason
        return replace(reason, code=Code.ODD_THREAT if height % 2 else Code.EVEN_THREAT)

    def _brings_about(self, finish: Reason, index: int) -> bool:
        """Whether that move made one of the finish's winning squares, or put it within reach."""
        before, after, way = *self.steps[index : index + 2], self.steps[self.last].direction
        return any(
            self._made_at(square) == index
            or before.is_supported(square, way) != after.is_supported(square, way)
            for square in finish.squares
        )

    def _made_at(self, square: Square) -> int:
        """The index of the move that made this a winning square, or -1 if it was one already."""
        found = (i for i, step in enumerate(self.steps) if step.line_through(square, self.side))
        return next(found) - 1

    def _up_to_threat(self, square: Square) -> list[Reason]:
        index = self._made_at(square)
        run = winning_run(self.steps[index + 1], square, self.side)
        if index < 0:
            return [Reason(Code.THREAT, self.side, (square,), run=run)]
        made = Reason(Code.THREAT, self.side, (square,), (self.line[index],), run)
        return [*self._lead(index), made]

    def _lead(self, end: int) -> list[Reason]:
        """What the winner does before the move with this index."""
        if end == 0:
            return []
        if self._forcing(end):
            return [
                Reason(Code.FORCING_SEQUENCE, self.side, self.line[1:end:2], self.line[:end:2]),
            ]
        quiet = sum(not (self._forces(i) or self._is_forced(i)) for i in range(0, end, 2))
        return [Reason(Code.BUILD_UP, self.side, moves=self.line[:1], counts=(quiet,))]

    def _forcing(self, end: int) -> bool:
        return all(map(self._forces, range(0, end, 2)))

    def _forces(self, index: int) -> bool:
        """Whether the reply to that move has to be the block that it is."""
        after, reply = self.steps[index + 1], self.line[index + 1]
        way = self.steps[index + 2].direction
        return bool(after.line_through(reply, self.side)) and after.is_supported(reply, way)

    def _is_forced(self, index: int) -> bool:
        return bool(self.steps[index].line_through(self.line[index], self.side.other))

    def _fork(self, blow: int) -> Reason | None:
        """With gravity off: the last quiet move before the blow, if it prepared two such blows."""
        if self.steps[0].format.gravity is not Gravity.OFF:
            return None
        earlier = range(blow - 2, -1, -2)
        index = next((i for i in earlier if not self._is_forced(i)), 0 if blow else None)
        if index is None or self._forces(index):
            return None
        move, after = self.line[index], self.steps[index + 1]
        needs: dict[Square, set[Square]] = {}
        for run in open_runs(after, move, self.side):
            for square in missing if len(missing := gaps(after, run, move)) == 2 else ():
                if len(made := threats_made(after, square, self.side)) > 1:
                    needs[square] = {square, *made}
        for first, second in combinations(sorted(needs), 2):
            if not needs[first] & needs[second] and self.line[blow] in (first, second):
                return Reason(Code.FORK, self.side, (first, second), (move,))
        return None
