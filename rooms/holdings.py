from collections.abc import Collection
from contextlib import suppress
from typing import Any

from django.utils.translation import ngettext_lazy

from accounts.holdings import Holdings, counted, shared_by
from accounts.models import Player
from common.stand_ins import StandIn
from rooms.challenges.listing import opening_of
from rooms.finding.lookup import Gone
from rooms.models import Room, Seat
from rooms.seats import reseating, seating
from rooms.table.changes import changing


class RoomHoldings(Holdings):
    def describe(self, player: Player) -> list[str]:
        words = ngettext_lazy(
            "A seat in %(count)d open room", "Seats in %(count)d open rooms", "count"
        )
        return counted(Room.objects.seating(player).still_open(), words)

    def shared(self, guest: Player, account: Player) -> set[str]:
        return set(Room.objects.seating(guest).seating(account).values_list("pk", flat=True))

    def move(self, guest: Player, account: Player) -> None:
        own = Room.objects.exclude(pk__in=shared_by(guest, account))
        for seat in Seat.values:
            own.filter(**{seat: guest}).update(**{seat: account})

    def export(self, player: Player) -> dict[str, Any]:
        fields = ("code", "format", "clock", "is_match", "is_rated", "status", "opened_at")
        rooms = [
            {name: getattr(room, name) for name in (*fields, "host_name", "guest_name")}
            | opening_of(room)
            for room in Room.objects.seating(player)
        ]
        return {"rooms": rooms}

    def erase(self, player: Player) -> None:
        for code in Room.objects.seating(player).still_open().values_list("pk", flat=True):
            with suppress(Gone), changing(code) as room:
                seating.shut(room, Room.Status.CLOSED, quitter=player.pk)

    def rename(self, player: Player, old_names: Collection[str]) -> None:
        for code in Room.objects.seating(player).still_open().values_list("pk", flat=True):
            with suppress(Gone):
                reseating.rename(code=code, player_id=player.pk, name=player.name)
        for seat in Seat.values:
            seats = Room.objects.filter(**{seat: player})
            if player.is_member:  # rooms that they brought as a guest were shared with strangers
                seats = seats.filter(**{f"{seat}_name__in": old_names})
            seats.update(**{f"{seat}_name": player.name})

    def anonymise(self, player: Player) -> None:
        for seat in Seat.values:
            Room.objects.filter(**{seat: player}).update(**{f"{seat}_name": StandIn.DELETED})


def show_the_new_name(player: Player, **kwargs: Any) -> None:
    rooms = Room.objects.seating(player).still_open().filter(is_managed=False)
    for code in rooms.values_list("pk", flat=True):
        with suppress(Gone):
            reseating.rename(code=code, player_id=player.pk, name=player.name)
