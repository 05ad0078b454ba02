import time
from collections.abc import Sequence
from typing import Any

from celery import shared_task
from django.core.cache import cache

from computer.learning import store
from engine.coaching.analysis import Analyst
from engine.coaching.review import REVIEW_SECONDS
from engine.coaching.rounds import moves_judged, with_next_move
from engine.rules.notation import position_from_json
from engine.rules.squares import Square
from games.models import Round
from studies import evaluations, reviews

_EVALUATION_SECONDS = 0.7
_TURN_SECONDS = 0.25  # after this a review starts on no further step, so that others get a turn


@shared_task
def evaluate(game: dict[str, Any], among: Sequence[Square] = ()) -> None:
    position = position_from_json(game)
    key = evaluations.key_of(position, among)
    if cache.get(key) is None:
        analyst = Analyst(_EVALUATION_SECONDS, store.current_model(position.format))
        values = analyst.values(position, among or None)
        ranked = sorted(values, key=lambda move: values[move].rank, reverse=True)
        cache.set(key, {move: values[move].to_json() for move in ranked}, evaluations.ANSWER_KEPT)


@shared_task
def judge_next_moves(round_id: str) -> bool:
    """One turn's work on a review. Returns whether any moves are left."""
    if (round := Round.objects.filter(pk=round_id).first()) is None:
        return False
    review, game = reviews.so_far(round), round.position
    analyst = Analyst(REVIEW_SECONDS, store.current_model(game.format))
    moves, judged, pause_at = review.moves, review.judged, time.monotonic() + _TURN_SECONDS
    while judged < game.ply:
        moves = with_next_move(analyst, game, moves)
        judged = moves_judged(game, moves)
        if time.monotonic() > pause_at:
            break
    reviews.advance(review=review, moves=moves, judged=judged)
    return judged < game.ply
