"""Following a proof to its end: the winner hurries, and the loser holds out."""

from contextlib import suppress
from dataclasses import replace

from engine import exact, workbench
from engine.coaching.analysis import Analyst, busiest_first
from engine.coaching.assessment import Line
from engine.coaching.reasons import glance, plans
from engine.coaching.reasons.codes import Code, Reason
from engine.coaching.reasons.runs import threats_made
from engine.coaching.solutions import each_draw
from engine.compiled.machine import now
from engine.rules.position import Position, Side
from engine.rules.squares import Square
from engine.rules.threats import blocking_moves, winning_moves
from engine.search.limits import Limits
from engine.solver.scores import OutOfTime, best_score
from engine.solver.solver import has_book

# Searches along a line are limited by nodes, so that it comes out the same on a busy machine.
_DEFENCE_NODES = 4_000
_ATTACK_NODES = (1_500, 8_000, 60_000, 1_000_000)  # each is tried only if the last found no win
_PLAIN_PLIES = 7  # of a line that proves nothing


class Guide:
    """Finds lines from one position, all within about `seconds`."""

    def __init__(self, analyst: Analyst, position: Position, seconds: float) -> None:
        self.model, self.known = analyst.model, len(position.revealed)
        is_quick = has_book(position.format)
        self.deadline = now() + (exact.patience(position, seconds) if is_quick else seconds)

    def win(
        self, position: Position, first: Square | None = None, *, is_certain: bool = True
    ) -> Line | None:
        """A win for the side to move. Unless it is certain, it may need luck with gravity."""
        for start in each_draw(position):
            if line := self._followed(start, first):
                if first is None and plans.depth(line.reasons):
                    line = self._plainest(start, line)
                return self._supposing(line, start.turn, is_certain=is_certain)
        return None

    def pressure(self, position: Position, first: Square | None = None) -> Line:
        """Short of a win: good play, and the threat that its first move makes, if it makes one."""
        for start in each_draw(position):
            move = first or self.reply(start)
            if made := glance.threat(start, move):
                line = Line(self.plain(start, move), (made,), start.directions)
                return self._supposing(line, start.turn, is_certain=False)
        return Line(self.plain(start, move), (), start.directions)

    def plain(self, position: Position, first: Square) -> tuple[Square, ...]:
        """Good play from `first` on. It stops where random gravity would have to draw."""
        start, position = position.ply, position.play(first)
        while not position.result and position.ply - start < _PLAIN_PLIES and now() < self.deadline:
            if position.needs_direction:
                break
            position = position.play(self.reply(position))
        return position.landed[start:]

    def reply(self, position: Position) -> Square:
        """The best move, or in a lost position the most stubborn."""
        if wins := winning_moves(position):
            return wins[0]
        blocks = blocking_moves(position)
        moves = sorted(busiest_first(position), key=lambda move: move not in blocks)
        with suppress(OutOfTime):
            if move := self._proved(position, moves)[0]:
                return move
        limits = Limits(self.deadline, nodes=_DEFENCE_NODES)
        found = workbench.searcher().best(position, dict.fromkeys(moves, 0), self.model, limits)
        is_hopeless = found.is_loss and found.final_ply <= position.ply + 2
        return moves[0] if is_hopeless else found.move

    def _supposing(self, line: Line, side: Side, *, is_certain: bool) -> Line:
        """Own up to any random directions that the line had to choose."""
        if not (drawn := line.directions[self.known :]):
            return line
        note = Reason(Code.AS_GRAVITY_FALLS, side, directions=drawn, is_chance=not is_certain)
        return replace(line, reasons=(*line.reasons, note))

    def _followed(self, start: Position, first: Square | None) -> Line | None:
        position = start
        while not position.result:
            position = each_draw(position)[0]
            if position.turn is not start.turn:
                move: Square | None = self.reply(position)
            else:
                move = first if first and position is start else self._attack(position)
            if move is None:
                return None
            position = position.play(move)
        moves = position.landed[start.ply :]
        plan = plans.plan_of(replace(start, directions=position.directions), moves)
        return Line(moves, tuple(plan), position.directions) if plan else None

    def _plainest(self, position: Position, quickest: Line) -> Line:
        """Of the quickest wins, one that starts with a threat may show the point sooner."""
        found, goal = [quickest], goal_of(position, (len(quickest.moves) + 1) // 2)
        with suppress(OutOfTime):
            for move in busiest_first(position) if exact.is_within_reach(position) else ():
                if (
                    move != quickest.moves[0]
                    and threats_made(position, move, position.turn)
                    and exact.achieves(position, move, goal, self.deadline)
                ):
                    found += filter(None, [self._followed(position, move)])
        return min(found, key=lambda line: (plans.depth(line.reasons), len(line.moves)))

    def _attack(self, position: Position) -> Square | None:
        """The quickest winning move. Of several, one that makes a threat is easier to follow."""
        if wins := winning_moves(position):
            before = position.rewound(position.ply - 1)
            return max(wins, key=lambda move: before.is_supported(move, position.direction))
        moves = busiest_first(position)
        with suppress(OutOfTime):
            if exact.is_within_reach(position):
                moves.sort(key=lambda move: not threats_made(position, move, position.turn))
            move, score = self._proved(position, moves)
            if move:
                return move if score > 0 else None
        for nodes in _ATTACK_NODES:
            limits = Limits(self.deadline, nodes=nodes)
            found = workbench.searcher().best(position, dict.fromkeys(moves, 0), self.model, limits)
            if found.is_win:
                return found.move
            if found.is_loss or now() > self.deadline:
                break
        return None

    def _proved(self, position: Position, moves: list[Square]) -> tuple[Square | None, int]:
        """The first of the best moves, and its score. It leaves time for a search if it fails."""
        if not (patience := exact.patience(position, max(self.deadline - now(), 0))):
            return None, 0
        deadline = now() + patience
        if (score := exact.score(position, deadline)) is None:
            return None, 0
        return exact.best_keeping_result(position, moves, score, deadline), score


def goal_of(position: Position, length: int) -> int:
    """The score of a win within so many of the mover's own moves."""
    return max(best_score(exact.empty_count(position)) - length + 1, 1)
