from typing import Any

from django import template
from django.conf import settings

from accounts.models import Player
from accounts.players import find_player
from rooms.challenges import opponents
from rooms.models import Room

register = template.Library()


@register.inclusion_tag("challenges/opponent_actions.html")
def opponent_actions(viewer: Player | None, player: Player) -> dict[str, Any]:
    return {"actions": viewer and viewer != player and opponents.actions(viewer, player)}


@register.inclusion_tag("challenges/notice.html", takes_context=True)
def challenge_notice(context: template.Context) -> dict[str, bool]:
    """Only someone who has sat in a room can be challenged, so nobody else's pages ask."""
    request = context.get("request")
    player = find_player(request) if request and settings.HAS_PUBLIC_PAGES else None
    return {"may_be_challenged": player is not None and Room.objects.seating(player).exists()}
