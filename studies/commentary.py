"""A finished review as its page shows it. The stored codes are put into words here."""

from typing import Any

from django.utils.translation import gettext

from engine.coaching import remarks
from engine.coaching.assessment import Assessment, Mark
from engine.coaching.commentary import Commentary
from engine.coaching.reasons.wording import sentences
from engine.rules.position import Result, Side
from games.models import Ending, Round
from studies import accuracy


def of(round: Round, entries: list[dict[str, Any]]) -> dict[str, Any]:
    """`entries` are a whole review's, one for each move."""
    game, given = round.position, round.given_moves
    found = [Assessment.from_json(entry) for entry in entries]
    # A move that was given keeps its value for the graph, but is nobody's error.
    found[:given] = [Assessment(Mark.KEPT, each.played, each.best) for each in found[:given]]
    commentary = Commentary(game, dict(enumerate(found)), _pupil(round, found), given)
    moves = [
        each.as_shown().to_json()
        | {
            "given": ply < given,
            "eased": each.is_eased,
            "reasons": commentary.words(ply),
            "sequel_words": remarks.on_sequel(each, game.format) if each.better else [],
            "better_words": remarks.on_better(each, game.format) if each.better else [],
            "better_reasons": sentences(each.better_line.reasons, game.format),
            "tells_of": "better" if each.missed_more else "sequel",
        }
        for ply, each in enumerate(found)
    ]
    return {
        "moves": moves,
        "turning_point": commentary.turning_point,
        "summary": " ".join(filter(None, _summary(round, commentary))),
        "accuracy": accuracy.by_side(round, entries),
    }


def _pupil(round: Round, found: list[Assessment]) -> Side | None:
    """The loser. If the game has no result yet, whoever brought it, or else who stands worse."""
    if round.result or round.ending != Ending.UNFINISHED:
        return Side(round.result).other if round.result in (Result.WHITE, Result.BLACK) else None
    if round.owner_side:
        return Side(round.owner_side)
    return round.turn if found[-1].played.expectation > 0 else round.turn.other


def _summary(round: Round, commentary: Commentary) -> list[str]:
    if round.result or round.ending != Ending.UNFINISHED:
        return [_of_the_ending(round), commentary.summary()]
    last = commentary.assessments[len(round.moves) - 1].played
    if last.is_win or last.is_loss:
        prospect = gettext("The game is unfinished, and %(side)s can force a win.")
    elif last.outcome:
        prospect = gettext("The game is unfinished, and best play draws it.")
    else:
        prospect = gettext("The game is unfinished, and no forced win was found.")
    leader = round.turn if last.is_loss else round.turn.other
    facts = {"side": (commentary.loser or leader).title()}
    if (ply := commentary.decisive_move) is None:
        mistake = gettext("No mistake of %(side)s’s was found.")
    else:
        mistake = gettext("%(side)s’s last mistake was %(move)s.")
        facts["move"] = commentary.name_of(ply)
    return [prospect % {"side": leader.title()}, mistake % facts]


def _of_the_ending(round: Round) -> str:
    if round.ending == Ending.DEAD:
        return gettext("Neither side could complete a line any more.")
    if round.ending == Ending.DECIDED:
        return gettext("The round was left unfinished, as the match was already decided.")
    return ""
