"""Who has a room open just now."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from rooms.models import Presence, Room


@dataclass(frozen=True, slots=True)
class Attendance:
    host: bool
    guest: bool
    watchers: int


def renew(sockets: Iterable[Presence]) -> None:
    Presence.objects.bulk_create(
        sockets, update_conflicts=True, update_fields=["seen_at"], unique_fields=["channel"]
    )


def of_rooms(codes: Collection[str]) -> dict[str, Attendance]:
    present = defaultdict(list)
    fresh = Presence.objects.filter(room__in=codes, seen_at__gte=Presence.fresh_since())
    for code, player_id in fresh.values_list("room", "player_id"):
        present[code].append(player_id or 0)
    return {
        code: Attendance(
            host=host in present[code],
            guest=guest in present[code],
            watchers=sum(player not in (host, guest) for player in present[code]),
        )
        for code, host, guest in Room.objects.filter(pk__in=codes).values_list(
            "pk", "host", "guest"
        )
    }
