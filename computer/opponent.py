"""The computer's own moves, chosen by a worker."""

import logging
from contextlib import suppress

from django.conf import settings
from django.utils import timezone

from common.refusals import Stale
from computer import memory, my_level
from computer.learning import store
from engine.opponent.computer import THINKING_SECONDS, Computer
from engine.solver.solver import has_book
from games.models import Round
from games.play import rounds

logger = logging.getLogger(__name__)

_REPLY_WITHIN = 1.1  # seconds from the player's move, however long the queue
_LEAST_THOUGHT = 0.01


def play_turn(round_id: str, version: int) -> None:
    round = Round.objects.awaiting_computer().filter(pk=round_id, version=version).first()
    if round is None:
        return
    position, level = round.position, my_level.level_in(round)
    model = store.current_model(position.format) if level.is_timed else None
    logger.debug(
        "Playing %s with a model of %d games.", position.format, model.games if model else 0
    )
    # With the book a perfect move is quick, so a long queue is no reason to play a worse one.
    must_hurry = level.is_timed and not has_book(position.format)
    seconds = _thinking_seconds(round) if must_hurry else None
    square = Computer(level, seconds, model).move(position, memory.regrets(round))
    with suppress(Stale):  # undone, resigned or answered meanwhile
        rounds.move(round=round, side=round.turn, version=version, square=square)


def share_of_time(waited: float, waiting: int) -> float:
    """What is left of the promised reply time, shared among the turns that one worker must take."""
    for_each_worker = max(waiting / settings.MOVE_WORKERS, 1)
    return max(min((_REPLY_WITHIN - waited) / for_each_worker, THINKING_SECONDS), _LEAST_THOUGHT)


def _thinking_seconds(round: Round) -> float:
    waited = (timezone.now() - round.changed_at).total_seconds()
    waiting = Round.objects.awaiting_computer().count()
    # A turn that was held up by a fault, not by a queue, still deserves proper thought.
    return share_of_time(waited if waiting > 1 else 0, waiting)
