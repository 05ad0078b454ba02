"""Who may open a room."""

from accounts import circles
from accounts.models import Player
from rooms.models import Room


def require_may_open(room: Room, viewer_id: int | None) -> None:
    """Anyone with its code may, unless that would bring a card's member and a stranger together."""
    if room.seat_of(viewer_id):
        return
    people = Player.objects.in_bulk(filter(None, (viewer_id, room.host_id, room.guest_id)))
    viewer = people.pop(viewer_id, None)
    for seated in people.values():
        circles.require_may_meet(viewer, seated)
