"""A hint: a good move, and why."""

from dataclasses import dataclass, replace
from typing import Any

from engine.coaching.analysis import Analyst
from engine.coaching.lines import Guide
from engine.coaching.reasons import glance
from engine.coaching.reasons.codes import Code, Reason, find
from engine.coaching.reasons.runs import open_runs
from engine.coaching.reasons.wording import Voice, sentences
from engine.coaching.review import sequel_of
from engine.coaching.values import Value
from engine.rules.formats import Format
from engine.rules.position import Position
from engine.rules.squares import Square

_CHOOSING, _COMPARING = 0.6, 0.15  # shares of the analyst's time; the rest goes on lines
_TEMPTING_MOVES = 7


@dataclass(frozen=True, slots=True)
class Hint:
    square: Square
    value: Value
    why: tuple[Reason, ...]  # what the move does
    trap: Square | None = None  # a natural move that is proved to lose
    against: tuple[Reason, ...] = ()  # how the opponent wins after the trap, or after any move

    def words(self, format: Format) -> list[str]:
        said = sentences(self.why, format)
        threat = sentences(self.against, format, Voice.THEN)
        if self.value.is_loss:
            longest = ", and this one holds out longest" if self.value.is_exact else ""
            return [f"Every move loses against best play{longest}.", *said, *threat]
        return [*said, f"Beware of {self.trap}.", *threat] if self.trap else said

    def to_json(self, format: Format) -> dict[str, Any]:
        return {
            "square": self.square,
            "value": self.value.to_json(),
            "reasons": self.words(format),
            "every_move_loses": self.value.is_loss,
            "why": [reason.to_json() for reason in (*self.why, *self.against)],
        }


def hint(analyst: Analyst, position: Position) -> Hint:
    position = position.as_seen()
    square, value = replace(analyst, seconds=analyst.seconds * _CHOOSING).best(position)
    guide = Guide(analyst, position, analyst.seconds * (1 - _CHOOSING))
    if value.is_win and (line := guide.win(position, square)):
        return Hint(square, value, line.reasons)
    merit = glance.merit(position, square, None, ())
    why = (merit,) if merit else ()
    if value.is_loss:
        against = sequel_of(guide, position, square, value).reasons
        is_cornered = find(against, Code.ONE_OF_TWO)
        return Hint(square, value, () if is_cornered else _blocks(why), None, against)
    if _blocks(why):
        return Hint(square, value, why)
    brief = replace(analyst, seconds=analyst.seconds * _COMPARING)
    return _with_a_warning(Hint(square, value, why), brief, guide, position)


def _blocks(why: tuple[Reason, ...]) -> tuple[Reason, ...]:
    return why if find(why, Code.BLOCKS) else ()


def _with_a_warning(plain: Hint, analyst: Analyst, guide: Guide, position: Position) -> Hint:
    """Add the natural move that loses soonest, if it is plain to see why it loses."""
    others = [move for move in position.landings() if move != plain.square]
    others.sort(key=lambda move: len(open_runs(position, move, position.turn)), reverse=True)
    values = analyst.values(position, others[:_TEMPTING_MOVES])
    trap = min(values, key=lambda move: values[move].rank, default=None)
    if trap is None or not values[trap].is_loss:
        return plain
    sequel = sequel_of(guide, position, trap, values[trap])
    return replace(plain, trap=trap, against=sequel.reasons) if sequel.is_plain else plain
