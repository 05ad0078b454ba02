"""Even openings: a few given moves from which experts won about as often with either side.

The laboratory finds and keeps them, and fills in `LABORATORY` when its app starts.
"""

import secrets
from collections.abc import Callable
from enum import StrEnum

from django.utils.translation import gettext as _

from common.refusals import Refusal
from engine.rules.formats import Format
from engine.rules.position import Position


class Supply(StrEnum):
    READY = "ready"
    NONE = "none"  # a whole search found none
    SOUGHT = "sought"  # a worker is looking
    UNKNOWN = "unknown"


class Laboratory:
    supply: Callable[[Format], Supply]
    openings: Callable[[Format], list[Position]]
    seek: Callable[[Format, object], None]  # for an asker


LABORATORY = Laboratory()


def supply(format: Format) -> Supply:
    return LABORATORY.supply(format)


def require(format: Format, *, asker: object) -> None:
    """Refuse unless one is ready. If nobody has looked yet, the search begins."""
    match supply(format):
        case Supply.NONE:
            raise _no_opening()
        case Supply.SOUGHT | Supply.UNKNOWN:
            LABORATORY.seek(format, asker)
            raise Refusal(
                _(
                    "The computer is looking for an even opening of this game. "
                    "Try again in a minute, or start from the empty board."
                )
            )


def draw(format: Format) -> Position:
    if known := LABORATORY.openings(format):
        return secrets.choice(known)
    raise _no_opening()


def _no_opening() -> Refusal:
    return Refusal(_("The computer found no even opening for this game. A match is fair instead."))
