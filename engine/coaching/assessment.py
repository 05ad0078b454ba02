"""What the engine found out about one move. This is what a review stores."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Self

from engine.coaching.reasons import plans
from engine.coaching.reasons.codes import WITHIN_SIGHT, Code, Reason, find
from engine.coaching.values import Value
from engine.rules.gravity import Direction
from engine.rules.squares import Square
from engine.solver.scores import Outcome

OVERSIGHTS = (Code.MISSED_BLOCK, Code.SUPPORTS, Code.GRAVITY_TURNS, Code.ONE_OF_TWO)
MERITS = (Code.OPEN_LINES, Code.TAKES_FIRST)

_DECISIVE = 0.5  # an estimate beyond this counts as winning or losing
_REAL_DROP = 0.3  # estimates wander, so a smaller loss is no mistake
_AS_GOOD = 0.03


class Mark(StrEnum):
    BEST = "best"
    KEPT = "kept"
    MISSED_WIN = "missed_win"
    LOST = "lost"

    @property
    def is_mistake(self) -> bool:
        return self in (Mark.MISSED_WIN, Mark.LOST)


def mark_of(played: Value, best: Value) -> Mark:
    drop = best.expectation - played.expectation
    if _lead(played) < _lead(best) and drop >= _REAL_DROP:
        return Mark.LOST if _lead(played) < 0 else Mark.MISSED_WIN
    is_as_good = played.rank >= best.rank if best.outcome or played.outcome else drop <= _AS_GOOD
    return Mark.BEST if is_as_good else Mark.KEPT


def _lead(value: Value) -> int:
    return (value.expectation > _DECISIVE) - (value.expectation < -_DECISIVE)


@dataclass(frozen=True, slots=True)
class Line:
    """Moves by both sides, and what they show."""

    moves: tuple[Square, ...] = ()
    reasons: tuple[Reason, ...] = ()
    directions: tuple[Direction, ...] = ()  # random gravity's, from the start of the round

    @property
    def is_plain(self) -> bool:
        """Whether it has something to point at, soon enough for a learner to have seen it."""
        pointed = any(reason.code not in MERITS for reason in self.reasons)
        return pointed and plans.depth(self.reasons) <= WITHIN_SIGHT

    def led_by(self, merit: Reason | None) -> Self:
        """A plan that is far off is easier to believe after something that can be seen now."""
        if self.is_plain or merit is None or merit.code not in MERITS:
            return self
        return replace(self, reasons=(merit, *self.reasons))


NO_LINE = Line()


@dataclass(frozen=True, slots=True)
class Assessment:
    mark: Mark
    played: Value
    best: Value
    sequel: Line = NO_LINE  # what the move does; after an error, the replies that punish it
    better_line: Line = NO_LINE  # after an error
    good_moves: tuple[Square, ...] = ()  # after an error: those that would not have been one

    @property
    def is_proved(self) -> bool:
        return bool(self.played.outcome and self.best.outcome)

    @property
    def better(self) -> Square | None:
        return next(iter(self.better_line.moves), None)

    @property
    def is_fatal(self) -> bool:
        """The move is proved to lose, and the position was not."""
        return self.played.is_loss and not self.best.is_loss

    @property
    def moves_thrown_away(self) -> int:
        """In a lost position: how much longer the best defence would have lasted."""
        return self.best.moves - self.played.moves if self.best.is_loss else 0

    @property
    def is_eased(self) -> bool:
        """The game was lost or nearly so, but the move made the win much easier."""
        if self.mark.is_mistake or not self.played.is_loss:
            return False
        return self.is_fatal or self.moves_thrown_away >= max(self.played.moves, 2)

    @property
    def missed_more(self) -> bool:
        """Whether the win that was missed is a plainer lesson than what the move allowed."""
        if not self.best.is_win or not plans.theme(self.better_line.reasons):
            return False
        if not self.sequel.reasons:
            return True
        return self.better_line.is_plain and not self.sequel.is_plain

    @property
    def kind(self) -> Code | None:
        """The kind of error, for counting and for choosing a study.

        A plan too far off to be seen names none: the move was bad, but not for overlooking that.
        """
        if find(self.sequel.reasons, Code.MISSED_WIN):
            return Code.MISSED_WIN
        if self.better and (seen := find(self.sequel.reasons, *OVERSIGHTS)):
            return seen.code  # even in a lost position
        if not (self.mark.is_mistake or self.is_eased):
            return None
        if find(self.sequel.reasons, Code.SPOILS_THREAT):
            return Code.SPOILS_THREAT
        told = self.better_line if self.missed_more else self.sequel
        if told.is_plain and (theme := plans.theme(told.reasons)):
            return theme
        slight = find((*told.reasons, *self.better_line.reasons), Code.THREAT, Code.OPEN_LINES)
        return slight.code if slight else None

    def would_do(self, other: Value) -> bool:
        """Whether a move of that value would have mended this error."""
        if self.best.is_loss:
            is_longer = other.rank > self.played.rank and other.moves * 2 > self.best.moves
            return is_longer or other.rank >= self.best.rank
        if self.best.outcome:
            return other.outcome in (self.best.outcome, Outcome.WIN)
        return not other.is_loss and self.best.expectation - other.expectation < _REAL_DROP

    def as_shown(self) -> Self:
        """With counts that its lines bear out. A timed search may not find the quickest line."""
        played, best = self.played, self.best
        if played.is_loss and plans.theme(self.sequel.reasons):
            played = played.covering(len(self.sequel.moves) + 1)
        if best.is_win and plans.theme(self.better_line.reasons):
            best = best.covering(len(self.better_line.moves))
        return replace(self, played=played, best=best)

    def to_json(self) -> dict[str, Any]:
        return {
            "mark": self.mark,
            "proved": self.is_proved,
            "played": self.played.to_json(),
            "best": self.best.to_json(),
            "kind": self.kind,
            "good_moves": list(self.good_moves),
            **_line_to_json(self.sequel, "sequel"),
            **_line_to_json(self.better_line, "better"),
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        return cls(
            Mark(data["mark"]),
            Value.from_json(data["played"]),
            Value.from_json(data["best"]),
            _line_from_json(data, "sequel"),
            _line_from_json(data, "better"),
            tuple(data["good_moves"]),
        )


def _line_to_json(line: Line, name: str) -> dict[str, Any]:
    return {
        f"{name}_line": list(line.moves),
        f"{name}_why": [reason.to_json() for reason in line.reasons],
        f"{name}_directions": list(line.directions),
    }


def _line_from_json(data: dict[str, Any], name: str) -> Line:
    return Line(
        tuple(data[f"{name}_line"]),
        tuple(map(Reason.from_json, data[f"{name}_why"])),
        tuple(map(Direction, data[f"{name}_directions"])),
    )
