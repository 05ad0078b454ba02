"""A round that the computer plays against itself for someone to watch. It lives in the cache."""

from django.core.cache import cache

from common import errands
from common.models.errands import Urgency
from engine.rules.formats import Format
from engine.rules.position import Position

_KEPT_SECONDS = 3600


def ask_for(format: Format, number: int, *, asker: object) -> Position | None:
    """The round so far, if it has begun. It goes on only while somebody keeps asking."""
    position = recall(format, number)
    if not (position and position.result):
        work = errands.Work("laboratory.tasks.play_exhibition", (str(format), number))
        errands.ask(work=work, asker=asker, urgency=Urgency.REVIEW)
    return position


def recall(format: Format, number: int) -> Position | None:
    kept = cache.get(_key(format, number))
    return Position.after(format, *kept) if kept else None


def remember(position: Position, number: int) -> None:
    cache.set(_key(position.format, number), (position.moves, position.directions), _KEPT_SECONDS)


def _key(format: Format, number: int) -> str:
    return f"exhibition:{format}:{number}"
