"""Judging the moves of a round, each by what could be known when it was made."""

from dataclasses import dataclass, replace
from typing import Any

from engine.coaching import remarks
from engine.coaching.analysis import Analyst
from engine.coaching.assessment import Assessment, Line, Mark
from engine.coaching.lines import Guide, needs_a_direction
from engine.coaching.reasons import glance
from engine.coaching.reasons.codes import Code, find
from engine.coaching.values import Value
from engine.rules.gravity import Gravity
from engine.rules.position import Position
from engine.rules.squares import Square
from engine.rules.threats import winning_moves
from engine.solver.scores import Outcome

REVIEW_SECONDS = 0.15  # for each question about a move

_DECISIVE = 0.5  # an estimate beyond this counts as winning or losing
_REAL_DROP = 0.3  # estimates wander, so a smaller loss is no mistake
_AS_GOOD = 0.03
_QUESTIONS_FOR_LINES = 4  # the time for both lines of an error, in questions


def assess(analyst: Analyst, position: Position, move: Square) -> Assessment:
    """`move` is the square on which the piece landed. It takes at most seven questions' time."""
    position = position.as_seen()
    better, best = analyst.best(position)
    played = best
    if move != better:
        # Estimates can be compared only when they come from one search.
        values = analyst.values(position, [move] if best.outcome else [better, move])
        played, best = values[move], values.get(better, best)
        best = max(best, played, key=lambda value: value.rank)
    found = Assessment(mark_of(played, best), played, best)
    is_error = found.mark.is_mistake or found.is_fatal or found.moves_thrown_away
    if is_error or _is_a_needless_risk(position, move, better):
        return _explained(analyst, position, move, better, found)
    seen = glance.at_once(position, move) or filter(None, [glance.threat(position, move)])
    return replace(found, sequel=Line(reasons=tuple(seen)))


def reassess(
    analyst: Analyst, position: Position, move: Square, reply: Square, later: Value
) -> Assessment:
    """For a move that looked playable, though `reply` left a position proved to be lost."""
    played = Value.proved(Outcome.LOSS, later.plies + 2, is_exact=False)
    if wins := winning_moves(position):
        better, best = wins[0], Value.proved(Outcome.WIN, 1)
    elif others := [other for other in position.landings() if other != move]:
        better, best = analyst.best_of(position, others)
    else:
        better, best = move, played
    if best.rank <= played.rank:
        return Assessment(Mark.KEPT, played, played)
    found = Assessment(mark_of(played, best), played, best)
    return _explained(analyst, position, move, better, found, reply)


def sequel_of(
    guide: Guide, position: Position, move: Square, value: Value, reply: Square | None = None
) -> Line:
    """How the opponent makes use of a bad move. `reply` is one that is known to win."""
    missed, after = glance.missed_win(position), position.play(move)
    if after.result:
        return Line(reasons=tuple(missed))
    if risk := glance.danger(position, move):
        drawn = risk.directions[:1] if needs_a_direction(after) else ()
        return Line(risk.squares[-1:], (*missed, risk), (*position.directions, *drawn))
    may_win = value.outcome in (Outcome.LOSS, None)
    line = guide.win(after, reply, is_certain=value.is_loss) if may_win else None
    line = line or guide.pressure(after, reply)
    if not may_win:  # the move still draws, so a threat in reply is beside the point
        line = replace(line, reasons=())
    spoiled = glance.spoiled_threat(position, move, line.moves[0])
    return replace(line, reasons=(*missed, *filter(None, [spoiled]), *line.reasons))


def _is_a_needless_risk(position: Position, move: Square, better: Square) -> bool:
    """Under random gravity a move may lose only by bad luck, and so hardly lower the estimate."""
    risk = glance.danger(position, move) if position.format.gravity is Gravity.RANDOM else None
    if risk is None or not risk.is_chance:
        return False
    return glance.danger(position, better) is None


def _explained(
    analyst: Analyst,
    position: Position,
    move: Square,
    better: Square,
    found: Assessment,
    reply: Square | None = None,
) -> Assessment:
    guide = Guide(analyst, position, analyst.seconds * _QUESTIONS_FOR_LINES)
    sequel = sequel_of(guide, position, move, found.played, reply)
    line = _better_line(guide, position, better, found.best, move, sequel)
    others = analyst.values(position).items()
    good = {other for other, value in others if _keeps(value, found.best)} - {move} | {better}
    return replace(found, sequel=sequel, better_line=line, good_moves=tuple(sorted(good)))


def _better_line(
    guide: Guide, position: Position, better: Square, best: Value, move: Square, sequel: Line
) -> Line:
    against = () if find(sequel.reasons, Code.SUPPORTS) else sequel.reasons
    merit = glance.merit(position, better, move, against)
    if best.is_win and (line := guide.win(position, better)):
        return line.led_by(merit)
    return Line(guide.plain(position, better), (merit,) if merit else (), position.directions)


def mark_of(played: Value, best: Value) -> Mark:
    drop = best.expectation - played.expectation
    if _standing(played) < _standing(best) and drop >= _REAL_DROP:
        return Mark.LOST if _standing(played) < 0 else Mark.MISSED_WIN
    is_as_good = played.rank >= best.rank if best.outcome or played.outcome else drop <= _AS_GOOD
    return Mark.BEST if is_as_good else Mark.KEPT


def _keeps(value: Value, best: Value) -> bool:
    if best.is_loss:
        return not value.is_loss or value.moves >= best.moves
    if best.outcome:
        return value.outcome in (best.outcome, Outcome.WIN)
    return not value.is_loss and best.expectation - value.expectation < _REAL_DROP


def _standing(value: Value) -> int:
    return (value.expectation > _DECISIVE) - (value.expectation < -_DECISIVE)


@dataclass(frozen=True, slots=True)
class Judgement:
    """An assessment with its reasons in words, for programs that want no codes."""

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
        line, good = Line(tuple(self.better_line)), tuple(self.good_moves)
        facts = Assessment(self.mark, self.played, self.best, Line(), line, good)
        return facts.to_json() | {"reasons": self.reasons}


def judge(analyst: Analyst, position: Position, move: Square) -> Judgement:
    found = assess(analyst, position, move)
    line, good = (found.better_line.moves, found.good_moves) if found.mark.is_mistake else ((), ())
    words = remarks.on_move(found, position.format)
    return Judgement(found.mark, found.played, found.best, words, list(line), list(good))
