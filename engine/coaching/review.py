"""Judging the moves of a round, each by what could be known when it was made."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from engine.coaching import reasons
from engine.coaching.analysis import Analyst
from engine.coaching.values import Value
from engine.rules.gravity import Gravity
from engine.rules.position import Position, Side
from engine.rules.squares import Square
from engine.solver.scores import Outcome

REVIEW_SECONDS = 0.15  # for each question about a move

_DECISIVE = 0.5  # an estimate beyond this counts as winning or losing
_REAL_DROP = 0.3  # estimates wander, so a smaller loss is no mistake
_AS_GOOD = 0.03
_LINE_PLIES = 7


class Mark(StrEnum):
    BEST = "best"
    KEPT = "kept"
    MISSED_WIN = "missed_win"
    LOST = "lost"

    @property
    def is_mistake(self) -> bool:
        return self in (Mark.MISSED_WIN, Mark.LOST)


@dataclass(frozen=True, slots=True)
class Judgement:
    mark: Mark
    played: Value
    best: Value
    reasons: list[str]
    better_line: list[Square]  # after a mistake
    good_moves: list[Square]  # after a mistake: every move that would not have been one

    @property
    def is_proved(self) -> bool:
        return bool(self.played.outcome and self.best.outcome)

    def to_json(self) -> dict[str, Any]:
        return {
            "mark": self.mark,
            "proved": self.is_proved,
            "played": self.played.to_json(),
            "best": self.best.to_json(),
            "reasons": self.reasons,
            "better_line": self.better_line,
            "good_moves": self.good_moves,
        }


def judge(analyst: Analyst, position: Position, move: Square) -> Judgement:
    """`move` is the square on which the piece landed."""
    position = position.as_seen()
    better, best = analyst.best(position)
    played = best
    if move != better:
        # Estimates can be compared only when they come from one search.
        values = analyst.values(position, [move] if best.outcome else [better, move])
        played, best = values[move], values.get(better, best)
        best = max(best, played, key=lambda value: value.rank)
    mark = mark_of(played, best)
    if not mark.is_mistake:
        return Judgement(mark, played, best, reasons.describe(position, move), [], [])

    reply = _line(analyst, position, move, plies=2)[1:]
    why = reasons.of_mistake(position, move, better, reply[0] if reply else None)
    line = _line(analyst, position, better, _LINE_PLIES)
    others = analyst.values(position).items()
    good = {other for other, value in others if _keeps(value, best)} - {move}
    return Judgement(mark, played, best, why, line, sorted(good | {better}))


def mark_of(played: Value, best: Value) -> Mark:
    drop = best.expectation - played.expectation
    if _standing(played) < _standing(best) and drop >= _REAL_DROP:
        return Mark.LOST if _standing(played) < 0 else Mark.MISSED_WIN
    is_as_good = played.rank >= best.rank if best.outcome or played.outcome else drop <= _AS_GOOD
    return Mark.BEST if is_as_good else Mark.KEPT


def _keeps(value: Value, best: Value) -> bool:
    if best.outcome:
        return value.outcome in (best.outcome, Outcome.WIN)
    return value.outcome is not Outcome.LOSS and best.expectation - value.expectation < _REAL_DROP


def _standing(value: Value) -> int:
    return (value.expectation > _DECISIVE) - (value.expectation < -_DECISIVE)


def _line(analyst: Analyst, position: Position, first: Square, plies: int) -> list[Square]:
    """Best play after `first`. It stops where random gravity would have to draw."""
    start, position = position.ply, position.play(first)
    is_random = position.format.gravity is Gravity.RANDOM
    while not position.result and position.ply - start < plies:
        if is_random and position.turn is Side.WHITE:
            break
        position = position.play(analyst.best(position)[0])
    return list(position.landed[start:])
