"""A finished review as its page shows it. The stored codes are put into words here."""

from typing import Any

from django.utils.translation import gettext

from common.wording import as_paragraph
from computer.wording import sentences, with_text
from computer.wording.sentence import Sided, say
from engine.coaching import remarks
from engine.coaching.assessment import Assessment, Mark
from engine.coaching.commentary import Commentary
from engine.coaching.reasons.telling import tell
from engine.rules.position import Result, Side
from games.models import Ending, Round
from studies import accuracy


def of(round: Round, entries: list[dict[str, Any]]) -> dict[str, Any]:
    """`entries` are a whole review's, one for each move."""
    game, format, given = round.position, round.position.format, round.given_moves
    found = [Assessment.from_json(entry) for entry in entries]
    # A move that was given keeps its value for the graph, but is nobody's error.
    found[:given] = [Assessment(Mark.KEPT, each.played, each.best) for each in found[:given]]
    commentary = Commentary(game, dict(enumerate(found)), _pupil(round, found), given)
    moves = [
        _as_shown(each)
        | {
            "given": ply < given,
            "eased": each.is_eased,
            "reasons": sentences(commentary.on_move(ply), format),
            "sequel_words": sentences(remarks.on_sequel(each), format) if each.better else [],
            "better_words": sentences(remarks.on_better(each), format) if each.better else [],
            "better_reasons": sentences(tell(each.better_line.reasons), format),
            "tells_of": "better" if each.missed_more else "sequel",
        }
        for ply, each in enumerate(found)
    ]
    return {
        "moves": moves,
        "turning_point": commentary.turning_point,
        "summary": as_paragraph(*_summary(round, commentary)),
        "accuracy": accuracy.by_side(round, entries),
    }


def _as_shown(found: Assessment) -> dict[str, Any]:
    entry = found.as_shown().to_json()
    return entry | {name: with_text(entry[name]) for name in ("played", "best")}


def _pupil(round: Round, found: list[Assessment]) -> Side | None:
    """The loser. If the game has no result yet, whoever brought it, or else who stands worse."""
    if round.result or round.ending != Ending.UNFINISHED:
        return Side(round.result).other if round.result in (Result.WHITE, Result.BLACK) else None
    if round.owner_side:
        return Side(round.owner_side)
    return round.turn if found[-1].played.expectation > 0 else round.turn.other


def _summary(round: Round, commentary: Commentary) -> list[str]:
    if round.result or round.ending != Ending.UNFINISHED:
        return [_of_the_ending(round), *sentences(commentary.summary(), round.position.format)]
    last = commentary.assessments[len(round.moves) - 1].played
    leader = round.turn if last.is_loss else round.turn.other
    if (last.is_win or last.is_loss) and leader is Side.WHITE:
        prospect = gettext("The game is unfinished, and White can force a win.")
    elif last.is_win or last.is_loss:
        prospect = gettext("The game is unfinished, and Black can force a win.")
    elif last.outcome:
        prospect = gettext("The game is unfinished, and best play draws it.")
    else:
        prospect = gettext("The game is unfinished, and no forced win was found.")
    pupil = commentary.loser or leader
    if (ply := commentary.decisive_move) is None:
        words = Sided(
            gettext("No mistake of White’s was found."), gettext("No mistake of Black’s was found.")
        )
        return [prospect, say(words, pupil)]
    words = Sided(
        gettext("White’s last mistake was %(move)s."), gettext("Black’s last mistake was %(move)s.")
    )
    return [prospect, say(words, pupil, move=commentary.name_of(ply))]


def _of_the_ending(round: Round) -> str:
    if round.ending == Ending.DEAD:
        return gettext("Neither side could complete a line any more.")
    if round.ending == Ending.DECIDED:
        return gettext("The round was left unfinished, as the match was already decided.")
    return ""
