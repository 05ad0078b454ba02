"""For the home page: a visitor's games under way, and their latest results at days a move."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django import template
from django.conf import settings
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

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
    is_finished: bool = False

    @property
    def url(self) -> str:
        room = self.room
        return (room if room.is_open or not room.round else room.round).get_absolute_url()


@register.inclusion_tag("rooms/under_way.html", takes_context=True)
def games_under_way(context: template.RequestContext) -> dict[str, Any]:
    """Those that await the visitor come first, the most urgent of them foremost."""
    if (player := find_player(context.request)) is None:
        return {}
    lately = timezone.now() - timedelta(seconds=settings.SECONDS["finished_room"])
    is_news = Q(clock__endswith="d", round__changed_at__gt=lately)
    own = Room.objects.seating(player).select_related("round")
    rooms = own.filter(Q(status=Room.Status.OPEN) | is_news)
    listings = [listing for room in rooms if (listing := _listing(room, player))]
    listings.sort(
        key=lambda each: (
            not each.awaits_me,
            each.is_finished,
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
        return Listing(*about, _("Waiting for an opponent"), awaits_me=False)
    if not round.is_over:
        is_mine = round.is_turn_of(player.pk)
        return Listing(
            *about, _("Your move") if is_mine else _("Their move"), is_mine, round.deadline
        )
    if offers.stands(room, Offer.REMATCH, other_seat(seat)):
        return Listing(*about, _("Rematch offered"), awaits_me=True)
    if offers.stands(room, Offer.REMATCH, seat):
        return Listing(*about, _("You asked for a rematch"), awaits_me=False)
    if room.is_live or (room.is_open and round.awaits_second_leg):
        return None
    side, result = room.side_in(seat), round.match_result if round.leg else round.result
    # Translators: "Drawn" is a finished game that neither player won.
    states = {side: _("You won"), side.other: _("You lost"), "draw": _("Drawn"), "": _("No result")}
    return Listing(*about, states[result], awaits_me=False, is_finished=True)
