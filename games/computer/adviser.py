"""Working a hint out, on the worker."""

from typing import Any

from engine.coaching import reasons
from engine.coaching.analysis import Analyst
from engine.rules.position import Position
from games.computer import hints, store
from games.models import Round

_HINT_SECONDS = 0.8


def give_hint(round_id: str, version: int) -> None:
    if round := Round.objects.filter(pk=round_id, version=version).first():
        position = round.position.as_seen()
        hint = hints.recall(position) or hints.remember(position, advice(position))
        hints.deliver(round=round, hint=hint)


def advice(position: Position) -> dict[str, Any]:
    square, value = Analyst(_HINT_SECONDS, store.current_model(position.format)).best(position)
    why = reasons.describe(position, square)
    return {"square": square, "value": value.to_json(), "reasons": why}
