"""Which code answers a page, and which a socket."""

from typing import Any
from urllib.parse import urlsplit

from channels.routing import ProtocolTypeRouter, URLRouter
from channels.security.websocket import WebsocketDenier
from channels.sessions import CookieMiddleware
from django.conf import settings
from django.http.request import split_domain_port, validate_host
from django.urls import re_path

from games.live.rounds import RoundConsumer
from rooms.consumers import RoomConsumer

_refuse = WebsocketDenier.as_asgi()


class SameOriginOnly:
    """Refuses a socket that another site's page opens, even one on another port of this host.

    A program that sends no Origin is no browser, so it cannot borrow anyone's cookies.
    """

    def __init__(self, application: Any) -> None:
        self.application = application

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
        is_ours = _is_ours(headers.get(b"host", ""), headers.get(b"origin"))
        await (self.application if is_ours else _refuse)(scope, receive, send)


def _is_ours(host: str, origin: str | None) -> bool:
    if not validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS):
        return False
    try:
        return origin in (None, *settings.CSRF_TRUSTED_ORIGINS) or urlsplit(origin).netloc == host
    except ValueError:
        return False


def make_router(pages: Any) -> Any:
    sockets = [
        re_path(r"^ws/rounds/(?P<key>[A-Za-z0-9]{1,32})/$", RoundConsumer.as_asgi()),
        re_path(r"^ws/rooms/(?P<key>[A-Za-z0-9-]{1,32})/$", RoomConsumer.as_asgi()),
        re_path("", _refuse),
    ]
    return ProtocolTypeRouter(
        {"http": pages, "websocket": SameOriginOnly(CookieMiddleware(URLRouter(sockets)))}
    )
