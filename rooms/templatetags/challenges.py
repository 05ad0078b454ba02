from typing import Any

from django import template

from accounts.models import Player
from rooms.challenges import opponents
from rooms.templatetags.news import news_bar

register = template.Library()


@register.inclusion_tag("challenges/opponent_actions.html")
def opponent_actions(viewer: Player | None, player: Player) -> dict[str, Any]:
    return {"actions": viewer and viewer != player and opponents.actions(viewer, player)}


@register.inclusion_tag("news/bar.html", takes_context=True)
def challenge_notice(context: template.Context) -> dict[str, Any]:
    return news_bar(context)
