"""The steps that every change to an event shares."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import Player
from common.refusals import Forbidden, Stale
from common.sockets.broadcast import broadcast
from events.models import Event, event_group


@contextmanager
def locked(code: str) -> Iterator[Event]:
    with transaction.atomic():
        # Without `no_key`, the check of a pairing's foreign key would wait for this lock.
        yield Event.objects.select_for_update(no_key=True).get(pk=code)


@contextmanager
def changing(code: str) -> Iterator[Event]:
    """The event, locked. It is saved and announced unless the block raises."""
    with locked(code) as event:
        yield event
        event.save()
        announce(code)


@contextmanager
def organising(code: str, by: Player | None) -> Iterator[Event]:
    with changing(code) as event:
        require_organiser(event, by)
        yield event


def announce(code: str) -> None:
    broadcast(event_group(code), "event.changed")


def require_organiser(event: Event, player: Player | None) -> Player:
    if not (player and event.is_run_by(player)):
        raise Forbidden(_("Only the organiser can do that."))
    return player


def require_unfinished(event: Event) -> None:
    if event.is_over:
        raise Stale(_("This event has finished."))
