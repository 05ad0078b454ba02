"""Which code answers a page, and which a socket."""

from typing import Any

from channels.routing import ProtocolTypeRouter, URLRouter
from channels.sessions import CookieMiddleware
from django.urls import re_path

from clubs.term.consumer import ClubConsumer
from common.repeats import FinishPosts
from events.live.consumer import EventConsumer
from games.live.local import RoundConsumer
from hosting.guards.origins import SameOriginOnly, refuse_socket
from rooms.challenges.consumer import LobbyConsumer
from rooms.live.consumer import RoomConsumer


def make_router(pages: Any) -> Any:
    sockets = [
        re_path(r"^ws/rounds/(?P<key>[A-Za-z0-9]{1,32})/$", RoundConsumer.as_asgi()),
        re_path(r"^ws/rooms/(?P<key>[A-Za-z0-9-]{1,32})/$", RoomConsumer.as_asgi()),
        re_path(r"^ws/events/(?P<key>[A-Za-z0-9-]{1,32})/$", EventConsumer.as_asgi()),
        re_path(r"^ws/clubs/(?P<key>[A-Z0-9]{1,32})/$", ClubConsumer.as_asgi()),
        re_path(r"^ws/play/$", LobbyConsumer.as_asgi()),
        re_path("", refuse_socket),
    ]
    return ProtocolTypeRouter(
        {
            "http": FinishPosts(pages),
            "websocket": SameOriginOnly(CookieMiddleware(URLRouter(sockets))),
        }
    )
