"""Who has a room open just now."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from rooms.models import Presence, Room, Seat


@dataclass(frozen=True, slots=True)
class Attendance:
    host: bool
    guest: bool
    watchers: int

    def is_here(self, seat: Seat) -> bool:
        return self.host if seat is Seat.FIRST else self.guest

    @property
    def has_a_player(self) -> bool:
        return any(map(self.is_here, Seat))


def renew(sockets: Iterable[Presence]) -> None:
    Presence.objects.bulk_create(
        sockets, update_conflicts=True, update_fields=["seen_at"], unique_fields=["channel"]
    )


def of_rooms(codes: Collection[str]) -> dict[str, Attendance]:
    present = defaultdict(list)
    fresh = Presence.objects.filter(room__in=codes, seen_at__gte=Presence.fresh_since())
    for code, player_id in fresh.values_list("room", "player_id"):
        present[code].append(player_id or 0)
    seats = Room.objects.filter(pk__in=codes).values_list("pk", "host", "guest", "computer_seat")
    return {
        code: Attendance(
            host=first in present[code] or computer == Seat.FIRST,
            guest=second in present[code] or computer == Seat.SECOND,
            watchers=sum(player not in (first, second) for player in present[code]),
        )
        for code, first, second, computer in seats
    }
