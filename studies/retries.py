"""Judging a second try at an error. A review has time to list only some of the good moves."""

from django.utils.translation import gettext

from common.refusals import NotFound
from engine.coaching.assessment import Assessment
from engine.coaching.values import Value
from engine.rules.squares import Square
from games.models import Round
from studies import evaluations
from studies.models import Review


def judge(round: Round, ply: int, pick: Square, *, asker: object) -> tuple[bool, Value] | None:
    """Whether the pick mends the move made after `ply` others, and what it is worth.

    It is weighed against the review's own move in one search. None while that is being done.
    """
    review = Review.objects.filter(round=round, version=Review.VERSION, judged__gt=ply).first()
    error = Assessment.from_json(review.moves[ply]) if review else None
    if not (error and error.better):
        raise NotFound(gettext("The review has no better move there."))
    position = round.position.rewound(ply).as_seen()
    tried = position.landing(pick)
    values = evaluations.ask_for(position, asker=asker, among=sorted({error.better, tried}))
    if values is None:
        return None
    value, rival = (Value.from_json(values[move]) for move in (tried, error.better))
    is_new = tried != round.position.landed[ply]
    return is_new and (value.rank >= rival.rank or error.would_do(value)), value
