"""Working a hint out, on the worker."""

from typing import Any

from computer import hints
from computer.learning import store
from engine.coaching.analysis import Analyst
from engine.coaching.hints import hint
from engine.rules.position import Position
from games.models import Round

_HINT_SECONDS = 0.9


def give_hint(round_id: str, version: int) -> None:
    if round := Round.objects.filter(pk=round_id, version=version).first():
        position = round.position.as_seen()
        answer = hints.recall(position) or hints.remember(position, advice(position))
        hints.deliver(round=round, hint=answer)


def advice(position: Position) -> dict[str, Any]:
    analyst = Analyst(_HINT_SECONDS, store.current_model(position.format))
    return hint(analyst, position).to_json() | {"format": str(position.format)}
