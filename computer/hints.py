"""Asking for a hint and handing it over. `adviser` works it out, once for each position."""

from contextlib import suppress
from typing import Any

from django.core.cache import cache

from common import errands
from common.models.errands import Urgency
from common.refusals import OUTAGES
from common.sockets.broadcast import broadcast
from computer import wording
from engine.coaching.reasons.telling import remark_from_json
from engine.rules.formats import Format
from engine.rules.position import Position
from engine.rules.transcript import fingerprint
from games.models import Round

Hint = dict[str, Any]

_KEPT_SECONDS = 600


def ask(*, round: Round, asker: object) -> None:
    """The hint follows on the round's socket. Only one that must be worked out costs allowance."""
    if hint := recall(round.position):
        deliver(round=round, hint=hint)
    else:
        errands.ask(work=_work(round.pk, round.version), asker=asker, urgency=Urgency.HINT)


def withdraw(*, round_id: str, version: int, asker: object) -> None:
    """The asker has left before the hint came."""
    errands.withdraw(work=_work(round_id, version), asker=asker)


def deliver(*, round: Round, hint: Hint) -> None:
    """Note the hint in the record and send it, unless the round has moved on."""
    note = {"ply": len(round.moves) + 1, "square": hint["square"]}
    notes = [*(earlier for earlier in round.hints if earlier != note), note]
    if Round.objects.filter(pk=round.pk, version=round.version).update(hints=notes):
        broadcast(round.group, "hint.given", hint | {"version": round.version})


def worded(hint: Hint) -> Hint:
    """What a socket sends. The cache and the broadcast hold facts, since readers differ."""
    if "remarks" not in hint:  # a worker of the previous release has sent it in English
        return hint
    sent = dict(hint)
    remarks, format = map(remark_from_json, sent.pop("remarks")), Format.parse(sent.pop("format"))
    reasons = wording.sentences(remarks, format)
    return sent | {"value": wording.with_text(hint["value"]), "reasons": reasons}


def recall(position: Position) -> Hint | None:
    hint: Hint | None = None
    with suppress(*OUTAGES):
        hint = cache.get(_key(position))
    return hint


def remember(position: Position, hint: Hint) -> Hint:
    cache.set(_key(position), hint, _KEPT_SECONDS)
    return hint


def _key(position: Position) -> str:
    """Not `hint:`, under which earlier releases cached English."""
    return f"advice:{fingerprint(position)}"


def _work(round_id: str, version: int) -> errands.Work:
    return errands.Work("computer.tasks.give_hint", (round_id, version))
