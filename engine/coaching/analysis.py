"""Values for people to read: proofs where they can be had, and estimates elsewhere."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from engine import exact, workbench
from engine.coaching.calibration import MOST_SECONDS, calibration
from engine.coaching.values import Value
from engine.compiled.machine import now
from engine.models import AnyModel
from engine.rules.gravity import Gravity
from engine.rules.position import Position
from engine.rules.squares import Square
from engine.rules.threats import winning_moves
from engine.search.limits import Estimate, Limits
from engine.solver.scores import Outcome, OutOfTime

_QUESTIONS_TO_CALIBRATE = 8
_WINS_NOW = Value.proved(Outcome.WIN, 1)
_FOR_THE_OTHER_SIDE = {
    Outcome.WIN: Outcome.LOSS,
    Outcome.DRAW: Outcome.DRAW,
    Outcome.LOSS: Outcome.WIN,
}


@dataclass(frozen=True, slots=True)
class Analyst:
    """Each question takes about `seconds`, and uses no direction that is still to be drawn.

    The first estimate in a format takes about a second more, to calibrate it.
    """

    seconds: float
    model: AnyModel | None = None

    def values(
        self, position: Position, moves: Sequence[Square] | None = None
    ) -> dict[Square, Value]:
        """The value of each of `moves`, or of every move."""
        position, started = position.as_seen(), now()
        moves = position.landings() if moves is None else moves
        if position.is_dead:
            return dict.fromkeys(moves, Value.proved(Outcome.DRAW, exact.empty_count(position)))
        found = {move: _WINS_NOW for move in moves if position.line_through(move, position.turn)}
        proofs_end = started + exact.patience(position, self.seconds)
        for move in moves:
            if move not in found and (value := _proved(position, move, proofs_end)):
                found[move] = value
        if rest := [move for move in moves if move not in found]:
            limits = Limits(started + self.seconds)
            for estimate in workbench.searcher().rate(position, rest, self.model, limits):
                found[estimate.move] = self.valued(position, estimate)
        return found

    def best(self, position: Position) -> tuple[Square, Value]:
        position, deadline = position.as_seen(), now() + self.seconds
        return self.proved_best(position) or self._searched(position, position.landings(), deadline)

    def proved_best(self, position: Position) -> tuple[Square, Value] | None:
        """By the rules or the solver. It leaves time for a search if it fails."""
        position, started = position.as_seen(), now()
        if wins := winning_moves(position):
            return wins[0], _WINS_NOW
        if position.is_dead:
            return next(iter(self.values(position).items()))
        if not (patience := exact.patience(position, self.seconds)):
            return None
        return _proved_best(position, busiest_first(position), started + patience)

    def best_of(self, position: Position, moves: Sequence[Square]) -> tuple[Square, Value]:
        """By search alone. None of the moves may win at once."""
        return self._searched(position.as_seen(), moves, now() + self.seconds)

    def _searched(
        self, position: Position, moves: Sequence[Square], deadline: float
    ) -> tuple[Square, Value]:
        nudges = dict.fromkeys(moves, 0)
        estimate = workbench.searcher().best(position, nudges, self.model, Limits(deadline))
        return estimate.move, self.valued(position, estimate)

    def valued(self, position: Position, estimate: Estimate) -> Value:
        if not (estimate.is_win or estimate.is_loss):
            seconds = min(self.seconds * _QUESTIONS_TO_CALIBRATE, MOST_SECONDS)
            curve = calibration(position.format, self.model, seconds)
            return Value(curve.expectation(position, estimate.score))
        plies = estimate.final_ply - position.ply
        outcome = Outcome.WIN if estimate.is_win else Outcome.LOSS
        return Value.proved(outcome, plies, is_exact=plies <= 2)


def busiest_first(position: Position) -> list[Square]:
    moves = position.landings()
    looks = dict(zip(moves, workbench.searcher().first_impressions(position, moves), strict=True))
    return sorted(moves, key=looks.__getitem__, reverse=True)


def _proved(position: Position, move: Square, deadline: float) -> Value | None:
    solution = exact.solve(position.play(move), deadline) if now() < deadline else None
    if solution is None:
        return None
    is_exact = position.format.gravity is not Gravity.RANDOM
    return Value.proved(
        _FOR_THE_OTHER_SIDE[solution.outcome], solution.plies + 1, is_exact=is_exact
    )


def _proved_best(
    position: Position, moves: list[Square], deadline: float
) -> tuple[Square, Value] | None:
    with suppress(OutOfTime):
        score = exact.score(position, deadline)
        move = score is not None and exact.best_keeping_result(position, moves, score, deadline)
        if move and (value := _proved(position, move, deadline)):
            return move, value
    return None
