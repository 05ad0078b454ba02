"""The names that stand in for a person's own.

They are stored, sent and exported as these fixed codes, and put into the reader's language only
where they are shown.
"""

from collections.abc import Collection, Iterable
from enum import StrEnum

from django.utils import translation
from django.utils.translation import pgettext


class StandIn(StrEnum):
    GUEST = "Guest"
    COMPUTER = "Computer"
    DELETED = "Deleted player"
    PLAYER = "Player"


def shown_name(name: str) -> str:
    """A player's name as the reader sees it. Never store or broadcast the result."""
    match name:
        case StandIn.GUEST:
            return pgettext("in place of a name", "Guest")
        case StandIn.COMPUTER:
            return pgettext("in place of a name", "Computer")
        case StandIn.DELETED:
            return pgettext("in place of a name", "Deleted player")
        case StandIn.PLAYER:
            return pgettext("in place of a name", "Player")
    return name


def in_languages(languages: Iterable[str], stand_ins: Collection[StandIn]) -> set[str]:
    names: set[str] = set()
    for language in languages:
        with translation.override(language):
            names.update(map(shown_name, stand_ins))
    return names
