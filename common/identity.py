"""What the site is called, who runs it, and when its day begins.

The owner changes these while the site runs, so each request reads them afresh from the database.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import date
from zoneinfo import ZoneInfo

from django.conf import settings
from django.utils import timezone
from django.utils.translation import gettext


@dataclass(frozen=True)
class Identity:
    name: str = "Plumbline"
    welcome: str = ""
    contact: str = ""
    time_zone: str = ""  # without one, each visitor sees times in their own
    notice: str = ""
    language: str = ""  # for a browser that asks for none of the site's


@dataclass
class _Source:
    read: Callable[[], Identity] = Identity  # the owner's app supplies it
    latest: Identity = Identity()


SOURCE = _Source()
_held: ContextVar[Identity | None] = ContextVar("identity", default=None)


def current() -> Identity:
    """It costs a query, except within a request."""
    if known := _held.get():
        return known
    SOURCE.latest = fresh = SOURCE.read()
    return fresh


def last_known() -> Identity:
    """For a page that may have to be drawn without the database."""
    return _held.get() or SOURCE.latest


@contextmanager
def held(identity: Identity) -> Iterator[None]:
    """Within the block, this is the identity and times are shown in its zone, if it has one."""
    token = _held.set(identity)
    try:
        with timezone.override(identity.time_zone or timezone.get_current_timezone()):
            yield
    finally:
        _held.reset(token)


def whom_to_ask() -> str:
    if contact := current().contact:
        return gettext("To ask about this, write to %(contact)s.") % {"contact": contact}
    return gettext("Ask whoever runs this site about it.")


def zone() -> ZoneInfo:
    """The zone in which the site's days begin and end, for everyone alike."""
    return ZoneInfo(current().time_zone or settings.TIME_ZONE)


def today() -> date:
    return timezone.localdate(timezone=zone())
