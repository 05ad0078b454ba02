"""Asking what each move of a position is worth. Answers pass through the cache."""

from collections.abc import Sequence
from typing import Any

from django.core.cache import cache

from common import errands
from common.models.errands import Urgency
from computer.wording import with_text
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
        work = errands.Work("studies.tasks.evaluate", (as_seen(position), among))
        errands.ask(work=work, asker=asker, urgency=Urgency.VALUES)
        return None
    return {move: with_text(value) for move, value in answer.items()}


def as_seen(position: Position) -> dict[str, Any]:
    """For a task's arguments, which hold no direction that is still to come."""
    return {
        "format": str(position.format),
        "moves": position.landed,
        "directions": position.revealed,
    }


def key_of(position: Position, among: Sequence[Square] = ()) -> str:
    return ":".join(["values", fingerprint(position), *among])
