"""Asking what each move of a position is worth. Answers pass through the cache."""

import hashlib
from typing import Any

from django.core.cache import cache

from common.queueing import enqueue
from engine.rules.position import Position
from games.play.allowances import ANALYSES

ANSWER_KEPT = 3600
PATIENCE = 10  # seconds; after that a request is dropped, and queued again if still wanted


def ask_for(position: Position, *, asker: object) -> dict[str, Any] | None:
    """The values by square, or None while they are being worked out."""
    if position.result:
        return {}
    key = key_of(position)
    answer: dict[str, Any] | None = cache.get(key)
    if answer is None and not cache.get(f"{key}:asked"):
        ANALYSES.spend(asker)
        cache.set(f"{key}:asked", True, PATIENCE)
        game = {"format": str(position.format), "moves": position.landed}
        enqueue("studies.tasks.evaluate", game | {"directions": position.revealed})
    return answer


def key_of(position: Position) -> str:
    words = [str(position.format), *position.landed, *position.revealed]
    return f"values:{hashlib.sha256(' '.join(words).encode()).hexdigest()}"
