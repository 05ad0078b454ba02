"""Asking for a review, and reading it as it grows."""

from datetime import timedelta
from typing import Any

from django.utils import timezone

from common.queueing import enqueue
from common.refusals import Refusal
from games.models import Round
from games.play.allowances import ANALYSES
from studies.models import Review

_STALLED = timedelta(seconds=10)


def ask_for(round: Round, *, asker: object) -> Review:
    """Start the review, or revive one whose task was lost. Asking again costs nothing."""
    if not round.is_over:
        raise Refusal("A round can be reviewed once it is over.")
    review = Review.objects.filter(round=round, version=Review.VERSION).first()
    if review and (
        review.judged == len(round.moves) or review.queued_at > timezone.now() - _STALLED
    ):
        return review
    ANALYSES.spend(asker)
    Review.objects.filter(round=round).exclude(version=Review.VERSION).delete()
    review, _ = Review.objects.update_or_create(round=round, defaults={"queued_at": timezone.now()})
    enqueue("studies.tasks.continue_review", round.pk, review.judged)
    return review


def report(review: Review, round: Round) -> dict[str, Any]:
    is_whole = review.judged == len(round.moves)
    mistakes = [ply for ply, move in enumerate(review.moves) if move["better_line"]]
    return {
        "judged": review.judged,
        "total": len(round.moves),
        "moves": review.moves if is_whole else [],
        # After the last mistake, the result never changed again.
        "turning_point": mistakes[-1] if is_whole and mistakes else None,
    }
