"""Judging the moves of a round, each by what could be known when it was made."""

from dataclasses import replace

from engine.coaching.analysis import Analyst
from engine.coaching.assessment import Assessment, Line, Mark, mark_of
from engine.coaching.lines import Guide
from engine.coaching.reasons import glance
from engine.coaching.reasons.codes import Code, find
from engine.coaching.values import Value
from engine.rules.gravity import Gravity
from engine.rules.position import Position
from engine.rules.squares import Square
from engine.rules.threats import winning_moves
from engine.solver.scores import Outcome

REVIEW_SECONDS = 0.15  # for each question about a move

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
        drawn = risk.directions[:1] if after.needs_direction else ()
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
    good = {other for other, value in others if found.would_do(value)} - {move} | {better}
    return replace(found, sequel=sequel, better_line=line, good_moves=tuple(sorted(good)))


def _better_line(
    guide: Guide, position: Position, better: Square, best: Value, move: Square, sequel: Line
) -> Line:
    against = () if find(sequel.reasons, Code.SUPPORTS) else sequel.reasons
    merit = glance.merit(position, better, move, against)
    if best.is_win and (line := guide.win(position, better)):
        return line.led_by(merit)
    return Line(guide.plain(position, better), (merit,) if merit else (), position.directions)
