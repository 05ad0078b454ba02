from functools import cache, partial
from typing import Any

from django.http import HttpRequest

from accounts import browsers, languages, players
from accounts.models import Player


def visitor(request: HttpRequest) -> dict[str, Any]:
    """The queries are left for the template to call, so that a mail or a fragment pays nothing."""
    return {
        "visitor": cache(partial(shown_player, request)),
        "earlier_guests": browsers.earlier_guests(request),
        "person_mark": browsers.person_mark(request),
    }


def shown_player(request: HttpRequest) -> Player | None:
    """A form may have changed them since the request began."""
    find = players.find_player if request.method == "POST" else languages.reader_of
    return find(request)
