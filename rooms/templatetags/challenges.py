from typing import Any

from django import template

from accounts.models import Player
from rooms.challenges import opponents

register = template.Library()


@register.inclusion_tag("challenges/opponent_actions.html")
def opponent_actions(viewer: Player | None, player: Player) -> dict[str, Any]:
    return {"actions": viewer and viewer != player and opponents.actions(viewer, player)}
