from collections.abc import Collection
from typing import Any

from django.db.models import Q, QuerySet
from django.utils.translation import ngettext_lazy

from accounts import circles
from accounts.holdings import Holdings, counted, shared_by
from accounts.models import Player
from common.stand_ins import StandIn
from events.models import Entrant, Event, Pairing
from events.running import entries, lifecycle, results, tickets
from events.running.changes import changing
from rooms.challenges.listing import opening_of

_EXPORTED = ("code", "name", "format", "system", "status", "created_at")


class EventHoldings(Holdings):
    def describe(self, player: Player) -> list[str]:
        words = ngettext_lazy("A place in %(count)d event", "Places in %(count)d events", "count")
        return counted(Entrant.objects.filter(player=player), words)

    def shared(self, guest: Player, account: Player) -> set[str]:
        """With every board that the guest had there, so that a place keeps its boards."""
        places = Entrant.objects.filter(player=guest, event__entrants__player=account)
        boards = Pairing.objects.filter(Q(white__in=places) | Q(black__in=places))
        rooms = boards.exclude(room=None).values_list("room", flat=True)
        return {*places.values_list("event", flat=True), *rooms}

    def move(self, guest: Player, account: Player) -> None:
        places = Entrant.objects.filter(player=guest)
        for entrant in places.exclude(event__in=shared_by(guest, account)):
            with changing(entrant.event_id) as event:
                is_in = entrant.state != Entrant.State.REMOVED and not event.is_over
                if is_in and not circles.may_enter(account, event.circle):
                    entries.put_in_state(event, entrant, Entrant.State.WITHDRAWN)
                places.filter(pk=entrant.pk).update(player=account)

    def export(self, player: Player) -> dict[str, Any]:
        organised = Event.objects.filter(organiser=player)
        entered = Entrant.objects.filter(player=player)
        return {
            "events_organised": [
                {name: getattr(event, name) for name in _EXPORTED} | opening_of(event)
                for event in organised
            ],
            "events_entered": list(
                entered.values("event", "event__name", "name", "state", "joined_at")
            ),
        }

    def rename(self, player: Player, old_names: Collection[str]) -> None:
        _show_their_name(Entrant.objects.filter(player=player), player)

    def suspend(self, player: Player) -> None:
        """They sit out rather than leave, so that they can return if it is lifted."""
        playing = Entrant.objects.filter(player=player, state=Entrant.State.PLAYING)
        for entrant in Entrant.objects.filter(player=player, event__ending=""):
            with changing(entrant.event_id):
                results.forfeit_board(entrant)
                playing.filter(pk=entrant.pk).update(state=Entrant.State.SITTING_OUT)

    def anonymise(self, player: Player) -> None:
        for entrant in Entrant.objects.filter(player=player):
            with changing(entrant.event_id) as event:
                event.entrants.filter(pk=entrant.pk).update(name=StandIn.DELETED)

    def erase(self, player: Player) -> None:
        """A circle's event goes on, since it has other organisers."""
        for event in Event.objects.filter(organiser=player, circle=circles.OPEN, ending=""):
            lifecycle.end(code=event.code, by=player)
        for entrant in Entrant.objects.filter(player=player):
            with changing(entrant.event_id) as event:
                tickets.give_up(event, entrant)


def show_the_new_name(player: Player, **kwargs: Any) -> None:
    """In a circle's events, where nobody types a name of their own."""
    places = Entrant.objects.filter(player=player, is_renamed=False).exclude(name=player.name)
    _show_their_name(places.exclude(event__circle=circles.OPEN), player)


def _show_their_name(places: QuerySet[Entrant], player: Player) -> None:
    for entrant in places:
        with changing(entrant.event_id) as event:
            entries.replace_name(event, entrant, player.name)
