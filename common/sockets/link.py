"""The connection under a socket, which the server puts in its scope as `link`."""

from typing import Any

from django.utils import timezone


class Link:
    """Every WebSocket client answers a ping by itself, but ASGI has no way to send one."""

    def __init__(self, protocol: Any) -> None:
        self.heard_at = timezone.now()
        self.is_answered = True
        self._protocol = protocol
        protocol.onPong = self._hear

    def ping(self) -> None:
        self.is_answered = False
        self._protocol.sendPing()

    def _hear(self, payload: bytes) -> None:
        self.heard_at, self.is_answered = timezone.now(), True
