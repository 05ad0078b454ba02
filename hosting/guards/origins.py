"""Which pages may open a socket."""

from typing import Any
from urllib.parse import urlsplit

from channels.security.websocket import WebsocketDenier
from django.conf import settings
from django.http.request import split_domain_port, validate_host

refuse_socket = WebsocketDenier.as_asgi()


class SameOriginOnly:
    """Refuses a socket that another site's page opens, even one on another port of this host.

    A program that sends no Origin is no browser, so it cannot borrow anyone's cookies.
    """

    def __init__(self, application: Any) -> None:
        self.application = application

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
        is_ours = _is_ours(headers.get(b"host", ""), headers.get(b"origin"))
        await (self.application if is_ours else refuse_socket)(scope, receive, send)


def _is_ours(host: str, origin: str | None) -> bool:
    if not validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS):
        return False
    try:
        return origin in (None, *settings.CSRF_TRUSTED_ORIGINS) or urlsplit(origin).netloc == host
    except ValueError:
        return False
