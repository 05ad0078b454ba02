import time
from collections.abc import Sequence
from typing import Any

from celery import shared_task
from django.core.cache import cache

from computer.learning import store
from engine.coaching.analysis import Analyst
from engine.coaching.review import REVIEW_SECONDS
from engine.coaching.rounds import moves_judged, with_next_move
from engine.coaching.thinking import Thought, think_on
from engine.rules.notation import position_from_json
from engine.rules.squares import Square
from games.models import Round
from studies import best_lines, evaluations, reviews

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
def think(game: dict[str, Any], is_long: bool) -> bool:
    """One slice of thought about the best line. Returns whether more is wanted."""
    position = position_from_json(game)
    found = best_lines.recall(position)
    if not best_lines.is_done(found, is_long=is_long):
        thought = Thought.from_json(found) if found else Thought()
        analyst = Analyst(best_lines.SLICE_SECONDS, store.current_model(position.format))
        best_lines.remember(position, found := think_on(analyst, position, thought).to_json())
    return not best_lines.is_done(found, is_long=is_long)


@shared_task
def judge_next_in_queue(player_id: int) -> bool:
    """One turn's work on a player's imported games, the latest first."""
    queue = reviews.queue_of(player_id).order_by("-round__changed_at")
    if latest := queue.values_list("pk", flat=True).first():
        judge_next_moves(latest)
    return reviews.work_through_queue(player_id) > 0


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
