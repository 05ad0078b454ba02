"""A room as the browser gets it."""

from games.play import snapshots
from games.play.snapshots import Snapshot
from rooms.models import Room


def of_room(room: Room, player_id: int | None) -> Snapshot:
    return seen_by(player_id, for_everyone(room))


def for_everyone(room: Room) -> Snapshot:
    """It names players by their keys, so a browser gets it only through `seen_by`."""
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
        "places": {str(key): _place(room, key) for key in (room.host_id, room.guest_id) if key},
    }


def seen_by(player_id: int | None, shared: Snapshot) -> Snapshot:
    place: Snapshot = shared["places"].get(str(player_id), {"seat": None, "sides": []})
    return {"room": shared["room"], "round": shared["round"], **place}


def _place(room: Room, player_id: int) -> Snapshot:
    sides = room.round.sides_of(player_id) if room.round else []
    return {"seat": room.seat_of(player_id), "sides": sides}
