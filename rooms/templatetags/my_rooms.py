"""The games that a visitor has under way, for the home page."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django import template

from accounts.models import Player
from accounts.players import find_player
from games.formats import catalog
from games.formats.catalog import NamedFormat
from rooms.models import Offer, Room, other_seat
from rooms.table import offers

register = template.Library()


@dataclass(frozen=True)
class Listing:
    room: Room
    game: NamedFormat
    opponent: str
    state: str
    awaits_me: bool
    deadline: datetime | None = None


@register.inclusion_tag("rooms/under_way.html", takes_context=True)
def games_under_way(context: template.RequestContext) -> dict[str, Any]:
    """Those that await the visitor come first, the most urgent of them foremost."""
    if (player := find_player(context.request)) is None:
        return {}
    rooms = Room.objects.seating(player).in_use().select_related("round")
    listings = [listing for room in rooms if (listing := _listing(room, player))]
    listings.sort(
        key=lambda each: (
            not each.awaits_me,
            not each.deadline,
            each.deadline or each.room.opened_at,
        )
    )
    return {"listings": listings}


def _listing(room: Room, player: Player) -> Listing | None:
    seat, round = room.seat_of(player.pk), room.round
    assert seat
    about = (room, catalog.named_format(room.terms.format, player), room.name_in(other_seat(seat)))
    if round is None:
        return Listing(*about, "Waiting for an opponent", awaits_me=False)
    if not round.is_over:
        is_mine = round.turn is room.side_in(seat)
        return Listing(*about, "Your move" if is_mine else "Their move", is_mine, round.deadline)
    if offers.stands(room, Offer.REMATCH, other_seat(seat)):
        return Listing(*about, "Rematch offered", awaits_me=True)
    if offers.stands(room, Offer.REMATCH, seat):
        return Listing(*about, "You asked for a rematch", awaits_me=False)
    return None
