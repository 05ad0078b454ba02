"""A room as the browser gets it."""

from games.play import snapshots
from games.play.snapshots import Snapshot
from rooms.models import Room, Seat
from rooms.table import offers


def of_room(room: Room, player_id: int | None) -> Snapshot:
    return seen_by(player_id, for_everyone(room))


def for_everyone(room: Room) -> Snapshot:
    """It names players by their keys, so a browser gets it only through `seen_by`."""
    return {
        "room": {
            "code": room.code,
            "version": room.version,
            "status": room.status,
            **{seat.value: room.name_in(seat) or None for seat in Seat},
            "white": room.white_seat or None,
            "has_host": room.has_host,
            "live": room.is_live,
            "allows": _allowed_offers(room),
            "came_from": room.came_from or None,
            "seat_requests": list(room.seat_requests),
            **_of_offers(*offers.current(room)),
        },
        "round": snapshots.of_round(room.round) if room.round else None,
        "places": {str(key): _place(room, key) for key in map(room.player_id_in, Seat) if key},
    }


def seen_by(player_id: int | None, shared: Snapshot) -> Snapshot:
    place: Snapshot = shared["places"].get(str(player_id), {"seat": None, "sides": []})
    # An event's page has its joining code in its address.
    room = shared["room"] if place["seat"] else shared["room"] | {"came_from": None}
    return {"room": room, "round": shared["round"], **place}


def without_lapsed_offers(room: Snapshot, round: Snapshot) -> Snapshot:
    version, is_over = round["version"], bool(round["ending"])
    left = offers.as_of(room["offers"], room["declined"], version, is_over=is_over)
    return room | _of_offers(*left)


def _of_offers(standing: offers.Stored, declined: offers.Stored) -> Snapshot:
    return {"offers": standing, "offer": standing[-1] if standing else None, "declined": declined}


def _allowed_offers(room: Room) -> list[str]:
    allowed = {
        "draw": True,
        "takeback": room.round and room.round.allows_takebacks,
        "rematch": room.allows_rematch,
    }
    return (
        [] if room.computer_seat else [kind for kind, is_allowed in allowed.items() if is_allowed]
    )


def _place(room: Room, player_id: int) -> Snapshot:
    sides = room.round.sides_of(player_id) if room.round else []
    return {"seat": room.seat_of(player_id), "sides": sides}
