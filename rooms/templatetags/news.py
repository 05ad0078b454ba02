from typing import Any

from django import template

from accounts.players import find_player
from rooms.news import notices

register = template.Library()


@register.inclusion_tag("news/bar.html", takes_context=True)
def news_bar(context: template.Context) -> dict[str, Any]:
    request = context.get("request")
    return {"news": request and notices.for_player(find_player(request), at=request.path)}
