from typing import Any

from django import template

from events import scores
from events.models import Entrant, Pairing
from rooms.models import Room, Seat

register = template.Library()

register.filter("points", scores.written)
register.filter("counted_points", scores.counted)
register.filter("podium", scores.podium)


@register.inclusion_tag("events/parts/sit_out.html")
def sit_out_choice(room: Room, seat: Seat | None) -> dict[str, Any]:
    """For a board's page, which is where a player spends nearly all of an event."""
    if not (seat and room.is_managed):
        return {}
    board = Pairing.objects.in_play().filter(room=room).first()
    entrant = board and (board.white if seat is Seat.FIRST else board.black)
    return {"entrant": entrant, "sits_out": entrant and entrant.state == Entrant.State.SITTING_OUT}
