"""Asking for a review, and reading it as it grows."""

from collections.abc import Iterable
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.dispatch import Signal
from django.utils.translation import gettext

from common import errands
from common.models.errands import Urgency
from common.refusals import Refusal
from games.models import Round
from studies import commentary
from studies.models import Review

# Sent once, with `review`, inside the transaction that stores its last judgement.
completed = Signal()


def ask_for(round: Round, *, asker: object) -> Review:
    """The review so far. It grows for as long as someone keeps asking, which costs nothing."""
    if not round.is_over:
        raise Refusal(gettext("A round can be reviewed once it is over."))
    review = so_far(round)
    if review.judged < len(round.moves):
        errands.ask(work=_work(round), asker=asker, urgency=Urgency.REVIEW)
    return review


def ask_in_background(rounds: Iterable[Round], *, asker: object) -> None:
    """Have these rounds reviewed while nobody is waiting for the worker, the first ones first."""
    finished = [round for round in rounds if round.is_over]
    begun = Review.objects.filter(round__in=finished, version=Review.VERSION)
    judged = dict(begun.values_list("round", "judged"))
    unfinished = [round for round in finished if judged.get(round.pk, 0) < len(round.moves)]
    for round in reversed(unfinished[: errands.MOST_IN_BACKGROUND]):  # the latest asked goes first
        errands.ask(work=_work(round), asker=asker, urgency=Urgency.BACKGROUND)


def queue_of(player_id: int) -> QuerySet[Review]:
    """The unfinished reviews of the games that they imported."""
    return Review.objects.filter(round__owner=player_id, is_queued=True)


def work_through_queue(player_id: int) -> int:
    """Have them finished while nobody waits for the worker, and say how many they are.

    They are one errand however many they are, and it keeps itself wanted with no page open.
    """
    if waiting := queue_of(player_id).count():
        work = errands.Work("studies.tasks.judge_next_in_queue", (player_id,))
        errands.ask(work=work, asker=f"imports of {player_id}", urgency=Urgency.BACKGROUND)
    return waiting


def so_far(round: Round) -> Review:
    """The round's review, begun afresh if it has none of the current version."""
    review, _ = Review.objects.get_or_create(round=round)
    if review.version == Review.VERSION:
        return review
    outdated = Review.objects.filter(round=round).exclude(version=Review.VERSION)
    outdated.update(version=Review.VERSION, moves=[], judged=0)
    return Review.objects.get(round=round)


@transaction.atomic
def advance(*, review: Review, moves: list[dict[str, Any]], judged: int) -> None:
    """Store more of a review, unless it is whole or another worker has done so meanwhile."""
    total = len(review.round.moves)
    unchanged = Review.objects.filter(pk=review.pk, judged=review.judged, judged__lt=total)
    if unchanged.update(moves=moves, judged=judged) and judged == total:
        Review.objects.filter(pk=review.pk).update(is_queued=False)
        review.moves, review.judged = moves, judged
        completed.send(Review, review=review)


def report(review: Review, round: Round) -> dict[str, Any]:
    progress: dict[str, Any] = {"judged": review.judged, "total": len(round.moves)}
    if review.judged < len(round.moves):
        return progress | {"moves": [], "turning_point": None}
    return progress | commentary.of(round, review.moves)


def _work(round: Round) -> errands.Work:
    return errands.Work("studies.tasks.judge_next_moves", (round.pk,))
