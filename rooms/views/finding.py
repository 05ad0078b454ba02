from django.http import HttpRequest

from accounts.models import Player
from common.limits import address_of
from rooms import codes
from rooms.finding import guessing, lookup
from rooms.models import Room


def room_at(request: HttpRequest, typed: str, player: Player | None) -> Room:
    return lookup.find(
        codes.tidy(typed),
        address=address_of(request),
        player_id=player.pk if player else None,
        browser=guessing.browser_of(request),
    )
