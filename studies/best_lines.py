"""Asking for a position's best line, at a glance or after a long think. It grows in the cache."""

from typing import Any

from django.core.cache import cache
from django.utils.translation import gettext

from common import errands
from common.models.errands import Urgency
from common.refusals import Refusal
from computer.wording import with_text
from engine.rules.position import Position
from engine.rules.transcript import fingerprint
from studies import evaluations

MOST_SECONDS = 30
SLICE_SECONDS = 0.5


def ask_for(position: Position, *, asker: object, is_long: bool = False) -> dict[str, Any]:
    """The thought so far, and whether it `is_done`. It goes on only while someone keeps asking."""
    if position.result:
        raise Refusal(gettext("The game is over, so there is no best line."))
    thought = recall(position)
    if not (done := is_done(thought, is_long=is_long)):
        work = errands.Work("studies.tasks.think", (evaluations.as_seen(position), is_long))
        # A long think must not keep its own asker waiting for values.
        errands.ask(work=work, asker=asker, urgency=Urgency.REVIEW if is_long else Urgency.VALUES)
    return {
        "thought": thought and thought | {"value": with_text(thought["value"])},
        "is_done": done,
        "can_go_on": not is_done(thought, is_long=True),
        "most_seconds": MOST_SECONDS,
    }


def is_done(thought: dict[str, Any] | None, *, is_long: bool) -> bool:
    if thought is None:
        return False
    return not is_long or thought["is_final"] or thought["seconds"] + SLICE_SECONDS > MOST_SECONDS


def recall(position: Position) -> dict[str, Any] | None:
    thought: dict[str, Any] | None = cache.get(_key(position))
    return thought


def remember(position: Position, thought: dict[str, Any]) -> None:
    cache.set(_key(position), thought, evaluations.ANSWER_KEPT)


def _key(position: Position) -> str:
    return f"thought:{fingerprint(position)}"
