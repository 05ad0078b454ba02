"""Who has a room open just now."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Self

from django.utils import timezone

from rooms.models import Presence, Room, Seat


@dataclass(frozen=True, slots=True)
class Attendance:
    host: bool
    guest: bool
    watchers: int

    @classmethod
    def among(
        cls, present: list[int], first: int | None, second: int | None, computer: str
    ) -> Self:
        return cls(
            host=first in present or computer == Seat.FIRST,
            guest=second in present or computer == Seat.SECOND,
            watchers=sum(player not in (first, second) for player in present),
        )

    def is_here(self, seat: Seat) -> bool:
        return self.host if seat is Seat.FIRST else self.guest

    @property
    def has_a_player(self) -> bool:
        return any(map(self.is_here, Seat))


def renew(sockets: Iterable[Presence]) -> None:
    Presence.objects.bulk_create(
        sockets, update_conflicts=True, update_fields=["seen_at"], unique_fields=["channel"]
    )


def are_renewed(channels: Collection[str]) -> bool:
    """Far cheaper than `renew`, but it misses a socket whose row has been cleared away."""
    return Presence.objects.filter(pk__in=channels).update(seen_at=timezone.now()) == len(channels)


def of_room(room: Room) -> Attendance:
    present = players_in([room.code])[room.code]
    return Attendance.among(present, room.host_id, room.guest_id, room.computer_seat)


def of_rooms(codes: Collection[str]) -> dict[str, Attendance]:
    present = players_in(codes)
    seats = Room.objects.filter(pk__in=codes).values_list("pk", "host", "guest", "computer_seat")
    return {
        code: Attendance.among(present[code], first, second, computer)
        for code, first, second, computer in seats.order_by()
    }


def players_in(codes: Collection[str]) -> defaultdict[str, list[int]]:
    """For each room, the player at each of its sockets. A visitor who is not one counts as 0."""
    present = defaultdict(list)
    fresh = Presence.objects.filter(is_open=True, seen_at__gte=Presence.fresh_since())
    for code, player_id in fresh.filter(room__in=codes).values_list("room", "player_id"):
        present[code].append(player_id or 0)
    return present
