from functools import cache, partial
from typing import Any

from django.http import HttpRequest

from accounts import browsers, players


def visitor(request: HttpRequest) -> dict[str, Any]:
    """The queries are left for the template to call, so that a mail or a fragment pays nothing."""
    return {
        "visitor": cache(partial(players.find_player, request)),
        "earlier_guests": browsers.earlier_guests(request),
        "person_mark": browsers.person_mark(request),
    }
