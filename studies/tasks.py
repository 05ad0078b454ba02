import time
from typing import Any

from celery import shared_task
from django.core.cache import cache
from django.utils import timezone

from common.queueing import enqueue
from engine.coaching.analysis import Analyst
from engine.coaching.review import REVIEW_SECONDS, judge
from engine.rules.notation import position_from_json
from games.computer import store
from studies import evaluations
from studies.models import Review

_EVALUATION_SECONDS = 0.7
_SLICE_SECONDS = 0.5


@shared_task
def evaluate(game: dict[str, Any]) -> None:
    position = position_from_json(game)
    key = evaluations.key_of(position)
    if cache.get(f"{key}:asked") and cache.get(key) is None:
        values = Analyst(_EVALUATION_SECONDS, store.current_model(position.format)).values(position)
        ranked = sorted(values, key=lambda move: values[move].rank, reverse=True)
        cache.set(key, {move: values[move].to_json() for move in ranked}, evaluations.ANSWER_KEPT)


@shared_task
def continue_review(round_id: str, judged: int) -> None:
    """Judge a few moves, then go to the back of the queue, so that hints are not held up."""
    unchanged = Review.objects.filter(round=round_id, judged=judged)
    if (review := unchanged.first()) is None:
        return
    game, moves = review.round.position, review.moves
    analyst = Analyst(REVIEW_SECONDS, store.current_model(game.format))
    position, pause_at = game.rewound(judged), time.monotonic() + _SLICE_SECONDS
    for square in game.landed[judged:]:
        moves.append(judge(analyst, position, square).to_json())
        position = position.play(square)
        if time.monotonic() > pause_at:
            break
    is_stored = unchanged.update(moves=moves, judged=len(moves), queued_at=timezone.now())
    if is_stored and len(moves) < game.ply:
        enqueue("studies.tasks.continue_review", round_id, len(moves))
