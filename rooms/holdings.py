from contextlib import suppress
from typing import Any

from accounts.holdings import REGISTERED
from accounts.models import Player
from games.models.play import DELETED_PLAYER
from rooms import seating
from rooms.changes import changing
from rooms.lookup import Gone
from rooms.models import Room


class RoomHoldings:
    def move(self, guest: Player, account: Player) -> None:
        Room.objects.filter(guest=guest).update(guest=account)

    def export(self, player: Player) -> dict[str, Any]:
        fields = ("code", "format", "status", "host_name", "guest_name", "opened_at")
        return {"rooms": list(Room.objects.seating(player).values(*fields))}

    def erase(self, player: Player) -> None:
        for code in Room.objects.seating(player).still_open().values_list("pk", flat=True):
            with suppress(Gone), changing(code) as room:
                seating.shut(room, Room.Status.CLOSED, quitter=player.pk)
        Room.objects.filter(host=player).update(host_name=DELETED_PLAYER)
        Room.objects.filter(guest=player).update(guest_name=DELETED_PLAYER)


REGISTERED.append(RoomHoldings())
