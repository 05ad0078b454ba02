"""What the apps say for the privacy page.

An app's `disclosures` module is found as its `admin` module is. A function that it registers is
called each time that the page is drawn, so its words can follow the settings in force.
"""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from enum import Flag, auto

from django.db.models import Model
from django.utils.timesince import timesince
from django.utils.translation import gettext, ngettext


class About(Flag):
    GUEST = auto()
    ACCOUNT = auto()
    MEMBER = auto()  # of a club, who signs in with a card
    PLAYER = GUEST | ACCOUNT | MEMBER


@dataclass(frozen=True)
class Kept:
    """Something on the server. Every model that leads to a player must be among some `models`."""

    about: About
    what: str
    how_long: str
    models: Collection[type[Model]] = ()


@dataclass(frozen=True)
class Cookie:
    name: str
    purpose: str
    how_long: str


class BrowserStorage(Cookie):
    """A key in `localStorage` or `sessionStorage`. A name that ends in "…" is how keys begin."""


@dataclass(frozen=True)
class AfterErasure:
    """A sentence about where erased data lingers, and for how long."""

    text: str


Disclosure = Kept | Cookie | AfterErasure
Discloser = Callable[[], Iterable[Disclosure]]

_DISCLOSERS: list[Discloser] = []


def register(discloser: Discloser) -> Discloser:
    _DISCLOSERS.append(discloser)
    return discloser


def everything() -> list[Disclosure]:
    """From the bottom app up, so that who you are comes before what you did."""
    return [each for discloser in reversed(_DISCLOSERS) for each in discloser()]


def until_erased() -> str:
    return gettext("Until your data is erased.")


def duration(seconds: float) -> str:
    """Such as "14 days" or "1 hour, 30 minutes"."""
    if seconds < 60:
        return ngettext("%(count)d second", "%(count)d seconds", int(seconds)) % {"count": seconds}
    days, rest = divmod(int(seconds), 86400)
    if days % 365 and not rest:  # months differ in length
        return ngettext("%(count)d day", "%(count)d days", days) % {"count": days}
    start = datetime(2001, 1, 1, tzinfo=UTC)
    return timesince(start, start + timedelta(seconds=seconds), depth=3)
