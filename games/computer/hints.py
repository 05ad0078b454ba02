"""Hints, worked out by a worker."""

from common.sockets.broadcast import broadcast
from engine.coaching import reasons
from engine.coaching.analysis import Analyst
from games.computer import store
from games.models import Round

_HINT_SECONDS = 0.8


def give_hint(round_id: str, version: int) -> None:
    unchanged = Round.objects.filter(pk=round_id, version=version)
    if (round := unchanged.first()) is None:
        return
    position = round.position.as_seen()
    square, value = Analyst(_HINT_SECONDS, store.current_model(position.format)).best(position)
    note = {"ply": position.ply + 1, "square": square}
    if unchanged.update(hints=[*(hint for hint in round.hints if hint != note), note]):
        hint = {"version": version, "square": square, "value": value.to_json()}
        broadcast(round.group, "hint.given", hint | {"reasons": reasons.describe(position, square)})
