"""Asking what each move of a position is worth. Answers pass through the cache."""

from typing import Any

from django.core.cache import cache

from common import errands
from common.models.errands import Urgency
from engine.rules.position import Position
from engine.rules.transcript import fingerprint

ANSWER_KEPT = 3600


def ask_for(position: Position, *, asker: object) -> dict[str, Any] | None:
    """The values by square, or None while they are being worked out. Keep asking to get them."""
    if position.result:
        return {}
    answer: dict[str, Any] | None = cache.get(key_of(position))
    if answer is None:
        game = {
            "format": str(position.format),
            "moves": position.landed,
            "directions": position.revealed,
        }
        work = errands.Work("studies.tasks.evaluate", (game,))
        errands.ask(work=work, asker=asker, urgency=Urgency.VALUES)
    return answer


def key_of(position: Position) -> str:
    return f"values:{fingerprint(position)}"
