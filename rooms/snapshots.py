from games import snapshots
from rooms.models import Room


def of_room(room: Room, player_id: int | None) -> snapshots.Snapshot:
    offer = {"kind": room.offer, "by": room.offered_by, "until": room.offer_until}
    return {
        "room": {
            "code": room.code,
            "version": room.version,
            "status": room.status,
            "host": room.host_name,
            "guest": room.guest_name or None,
            "white": room.white_seat or None,
            "offer": offer if room.offer else None,
        },
        "round": snapshots.of_round(room.round) if room.round else None,
        "seat": room.seat_of(player_id),
        "sides": room.round.sides_of(player_id) if room.round else [],
    }
