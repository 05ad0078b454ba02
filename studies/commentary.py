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
    loser = Side(round.result).other if round.result in (Result.WHITE, Result.BLACK) else None
    commentary = Commentary(game, dict(enumerate(found)), loser, given)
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
        "summary": " ".join(filter(None, [_of_the_ending(round), commentary.summary()])),
        "accuracy": accuracy.by_side(round, entries),
    }


def _of_the_ending(round: Round) -> str:
    if round.ending == Ending.DEAD:
        return gettext("Neither side could complete a line any more.")
    if round.ending == Ending.DECIDED:
        return gettext("The round was left unfinished, as the match was already decided.")
    return ""
