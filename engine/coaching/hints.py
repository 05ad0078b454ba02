"""A hint: a good move, and why."""

from dataclasses import dataclass, replace
from typing import Any

from engine.coaching.analysis import Analyst
from engine.coaching.assessment import NO_LINE, Line
from engine.coaching.lines import Guide
from engine.coaching.reasons import glance
from engine.coaching.reasons.codes import Code
from engine.coaching.reasons.runs import open_runs
from engine.coaching.reasons.telling import Note, Point, Remark, Voice, tell
from engine.coaching.review import sequel_of
from engine.coaching.values import Value
from engine.rules.position import Position
from engine.rules.squares import Square
from engine.rules.threats import blocking_moves

_CHOOSING, _COMPARING = 0.6, 0.15  # shares of the analyst's time; the rest goes on lines
_TEMPTING_MOVES = 7
_QUICK_LOSS = 4  # moves; a warning of a slower one is too long to read during a round


@dataclass(frozen=True, slots=True)
class Hint:
    square: Square
    value: Value
    line: Line  # it starts with the move, and says what the move does
    trap: Square | None = None  # a natural move that is proved to lose
    against: Line = NO_LINE  # how the opponent wins after the trap, or in a lost position

    def remarks(self) -> list[Remark]:
        said = tell(self.line.reasons)
        if self.value.is_loss:
            is_longest = self.value.is_exact and self.value.moves > 1
            lost = Note(Point.ALL_LOSE_SOONER if is_longest else Point.ALL_LOSE)
            return [lost, *said, *tell(self.against.reasons, Voice.THEN)]
        if self.trap:
            warning = Note(Point.TRAP, moves=(self.trap,))
            return [*said, warning, *tell(self.against.reasons, Voice.LETS)]
        return said or [Note(Point.WAITING_MOVE)]

    def to_json(self) -> dict[str, Any]:
        return {
            "square": self.square,
            "value": self.value.to_json(),
            "remarks": [remark.to_json() for remark in self.remarks()],
            "every_move_loses": self.value.is_loss,
            "why": [reason.to_json() for reason in self.line.reasons + self.against.reasons],
        }


def hint(analyst: Analyst, position: Position) -> Hint:
    position = position.as_seen()
    square, value = replace(analyst, seconds=analyst.seconds * _CHOOSING).best(position)
    guide = Guide(analyst, position, analyst.seconds * (1 - _CHOOSING))
    merit = glance.merit(position, square, None, ())
    if value.is_win and (line := guide.win(position, square)):
        return Hint(square, value, line.led_by(merit))
    if value.is_loss:
        if value.moves == 1:  # all are equally hopeless, but a block at least looks sensible
            square = next(iter(blocking_moves(position)), square)
        against = sequel_of(guide, position, square, value)
        return Hint(square, value, Line((square,)), None, against if against.is_plain else NO_LINE)
    plain = Hint(square, value, Line((square,), (merit,) if merit else ()))
    if merit and merit.code is Code.BLOCKS:
        return plain
    brief = replace(analyst, seconds=analyst.seconds * _COMPARING)
    return _with_a_warning(plain, brief, guide, position)


def _with_a_warning(plain: Hint, analyst: Analyst, guide: Guide, position: Position) -> Hint:
    """Add the natural move that loses soonest, if it loses soon."""
    others = [move for move in position.landings() if move != plain.square]
    others.sort(key=lambda move: len(open_runs(position, move, position.turn)), reverse=True)
    values = analyst.values(position, others[:_TEMPTING_MOVES])
    trap = min(values, key=lambda move: values[move].rank, default=None)
    if trap is None or not values[trap].is_loss or values[trap].moves > _QUICK_LOSS:
        return plain
    sequel = sequel_of(guide, position, trap, values[trap])
    return replace(plain, trap=trap, against=sequel) if sequel.reasons else plain
