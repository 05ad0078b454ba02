"""Asking what each move of a position is worth. Answers pass through the cache."""

from collections.abc import Sequence
from typing import Any

from django.core.cache import cache

from common import errands
from common.models.errands import Urgency
from engine.rules.position import Position
from engine.rules.squares import Square
from engine.rules.transcript import fingerprint

ANSWER_KEPT = 3600


def ask_for(
    position: Position, *, asker: object, among: Sequence[Square] = ()
) -> dict[str, Any] | None:
    """Values by square, of all moves or those `among`. None while they are being worked out."""
    if position.result:
        return {}
    answer: dict[str, Any] | None = cache.get(key_of(position, among))
    if answer is None:
        game = {
            "format": str(position.format),
            "moves": position.landed,
            "directions": position.revealed,
        }
        work = errands.Work("studies.tasks.evaluate", (game, among))
        errands.ask(work=work, asker=asker, urgency=Urgency.VALUES)
    return answer


def key_of(position: Position, among: Sequence[Square] = ()) -> str:
    return ":".join(["values", fingerprint(position), *among])
