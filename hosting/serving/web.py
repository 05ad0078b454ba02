"""Daphne, serving on a socket that is already listening."""

import socket
from collections.abc import Callable

from channels.routing import get_default_application
from django.conf import settings

from hosting.serving.traffic import BoundedFactory, PacedServer

_LARGEST_FRAME = 64 * 1024  # past this a socket is closed, with no explanation


def serve(listener: socket.socket, when_ready: Callable[[], None]) -> None:
    def adopt_listener() -> None:
        factory = BoundedFactory(server)
        factory.reactor.adoptStreamPort(listener.fileno(), listener.family, factory)
        when_ready()

    largest = max(_LARGEST_FRAME, int(settings.LIMITS["message_bytes"]))
    server = PacedServer(
        get_default_application(),
        endpoints=["adopted"],
        ready_callable=adopt_listener,
        ping_interval=10,
        ping_timeout=10,
        websocket_max_message_size=largest,
        websocket_max_frame_size=largest,
        websocket_handshake_timeout=20,
    )
    server.endpoints = []  # Daphne insists on one, but cannot name an open socket
    server.run()
