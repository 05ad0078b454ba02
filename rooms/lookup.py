"""Finding a room by its code."""

from django.db.models import QuerySet

from common.refusals import NotFound, Refusal
from rooms.codes import LENGTH, WRONG_CODES
from rooms.models import Room


class Gone(Refusal):
    code, status, title = "gone", 410, "This room is over"


def find(code: str, *, address: str, player_id: int | None) -> Room:
    """Past the limit on wrong codes even a right one is refused, except to those seated there."""
    room = rooms().filter(pk=code).first() if len(code) == LENGTH else None
    if room is None:
        WRONG_CODES.spend(address)
        raise NotFound("There is no room with that code. Check it with your friend.")
    if not room.seat_of(player_id):
        WRONG_CODES.check(address)
    return room


def rooms() -> QuerySet[Room]:
    return Room.objects.select_related("round")


def require_open(room: Room) -> None:
    if room.status == Room.Status.EXPIRED:
        raise Gone("This room has expired, because nobody used it for a while. Its games are kept.")
    if room.status == Room.Status.CLOSED:
        raise Gone("This room has been closed. Its games are kept.")
