from typing import Any

from accounts.models import Player
from events.models import Entrant, Event
from events.running import entries, lifecycle, tickets
from events.running.changes import changing
from games.models.play import DELETED_PLAYER


class EventHoldings:
    def move(self, guest: Player, account: Player) -> None:
        for entrant in Entrant.objects.filter(player=guest):
            with changing(entrant.event_id) as event:
                if entries.place_of(event, account):
                    tickets.give_up(event, entrant)
                else:
                    event.entrants.filter(pk=entrant.pk).update(player=account)

    def export(self, player: Player) -> dict[str, Any]:
        organised = Event.objects.filter(organiser=player)
        entered = Entrant.objects.filter(player=player)
        return {
            "events_organised": list(
                organised.values("code", "name", "format", "system", "status", "created_at")
            ),
            "events_entered": list(
                entered.values("event", "event__name", "name", "state", "joined_at")
            ),
        }

    def erase(self, player: Player) -> None:
        for event in Event.objects.filter(organiser=player, ending=""):
            lifecycle.end(code=event.code, by=player)
        for entrant in Entrant.objects.filter(player=player):
            with changing(entrant.event_id) as event:
                if not player.is_guest:
                    event.entrants.filter(pk=entrant.pk).update(name=DELETED_PLAYER)
                tickets.give_up(event, entrant)
