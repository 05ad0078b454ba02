"""Finding an event by its code, for someone who may see it.

Those who belong there meet no limit on wrong codes.
"""

from typing import Any

from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts import circles
from accounts.models import Player
from common.refusals import NotFound
from common.searching import containing
from events.models import Entrant, Event, Pairing
from events.running import tickets
from rooms import codes
from rooms.finding import guessing


def for_request(request: HttpRequest, typed: str, player: Player | None) -> Event:
    event = _with_code(codes.tidy(typed))
    if not _is_in(event, player):
        guessing.guard(request, found=event is not None)
    return _required(event, player)


def for_socket(code: str, *, address: str, player: Player | None) -> Event:
    event = _with_code(code)
    if not _is_in(event, player):
        guessing.guard_socket(address, player.pk if player else None, found=event is not None)
    return _required(event, player)


def listed_for(player: Player) -> QuerySet[Event]:
    """Their circles' events, and the open ones that they run or have entered."""
    theirs = Q(circle__in=circles.circles_of(player))
    if circles.may_enter(player, circles.OPEN):
        entered = Entrant.objects.filter(player=player).values("event")
        theirs |= Q(circle=circles.OPEN) & (Q(organiser=player) | Q(pk__in=entered))
    return Event.objects.filter(theirs)


def path_for(code: str) -> str | None:
    """Where the code box leads, for an event's code or a ticket."""
    if Event.objects.filter(pk=code).exists():
        return reverse("event", args=[code])
    return reverse("event_ticket", args=[code]) if tickets.holders(code).exists() else None


def matching(term: str) -> Q:
    """For the admin's search: by name, code or link."""
    return containing(term, "name") | Q(pk=codes.tidy(term))


def rooms_matching(term: str) -> QuerySet[Any]:
    return Pairing.objects.filter(event__in=Event.objects.filter(matching(term))).values("room")


def _with_code(code: str) -> Event | None:
    return Event.objects.filter(pk=code).first() if len(code) == codes.LENGTH else None


def _is_in(event: Event | None, player: Player | None) -> bool:
    if event is None or player is None:
        return False
    if event.circle:
        return circles.may_enter(player, event.circle)
    return event.is_run_by(player) or event.entrants.filter(player=player).exists()


def _required(event: Event | None, player: Player | None) -> Event:
    if event is None:
        raise NotFound(_("There is no event with that code. Check it with the organiser."))
    circles.require_may_enter(player, event.circle)
    return event
