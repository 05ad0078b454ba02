"""A room as the browser gets it."""

from dataclasses import asdict

from games.play import snapshots
from games.play.snapshots import Snapshot
from rooms.models import Room, Seat
from rooms.table import offers
from rooms.table.offers import Proposal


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
            **_of_offers(offers.standing(room)),
        },
        "round": snapshots.of_round(room.round) if room.round else None,
        "places": {str(key): _place(room, key) for key in map(room.player_id_in, Seat) if key},
    }


def seen_by(player_id: int | None, shared: Snapshot) -> Snapshot:
    place: Snapshot = shared["places"].get(str(player_id), {"seat": None, "sides": []})
    return {"room": shared["room"], "round": shared["round"], **place}


def without_lapsed_offers(room: Snapshot, round: Snapshot) -> Snapshot:
    made, is_over = map(Proposal.from_json, room["offers"]), bool(round["ending"])
    return room | _of_offers(
        [each for each in made if each.stands(round["version"], is_over=is_over)]
    )


def _of_offers(standing: list[Proposal]) -> Snapshot:
    listed = [asdict(each) for each in standing]
    return {"offers": listed, "offer": listed[-1] if listed else None}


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
