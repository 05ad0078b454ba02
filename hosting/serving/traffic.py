"""What Daphne lacks: a limit on a request's body, and waiting for a client that reads slowly.

Daphne stores a whole body before Django sees the headers, and buffers a whole response however
little of it the client takes.
"""

import asyncio
import sys
import time
from typing import Any

from daphne.http_protocol import HTTPFactory, WebRequest
from daphne.server import Server
from django.conf import settings
from twisted.internet import reactor

from common.sockets.link import Link
from hosting.guards.errors import too_large

# Closing on unread data resets the connection, and the client may then never see the answer.
# So a little more of a refused body is read, and thrown away.
_LINGER_BYTES, _LINGER_SECONDS = 4_000_000, 2
# On Windows, Twisted waits with select(), which fails for good once it is given 513 sockets.
MOST_CONNECTIONS = 480 if sys.platform == "win32" else None


class BoundedRequest(WebRequest):
    _body_size = 0
    _is_refused = False

    def gotLength(self, length: int | None) -> None:
        """The headers are in. A chunked body has no length."""
        super().gotLength(0)  # what is kept is small, so it needs no temporary file
        if (length or 0) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            self._refuse()

    def handleContentChunk(self, data: bytes) -> None:
        self._body_size += len(data)
        if self._is_refused:
            if self._body_size > _LINGER_BYTES:
                self.transport.pauseProducing()
        elif self._body_size > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            self._refuse()
        else:
            super().handleContentChunk(data)

    def requestReceived(self, command: bytes, path: bytes, version: bytes) -> None:
        if self._is_refused:
            self.loseConnection()
        else:
            super().requestReceived(command, path, version)

    def _refuse(self) -> None:
        self._is_refused = True
        self.requestHeaders.removeHeader("Expect")  # or Twisted would invite the body
        names = ("Accept", "Accept-Language", "Authorization", "Cookie")
        headers = {name: (self.getHeader(name.encode()) or b"").decode("latin-1") for name in names}
        # Twisted tells a request its path only once the body is in.
        answer = too_large(headers, self.channel._path.decode(errors="replace"))
        answer["Content-Length"], answer["Connection"] = len(answer.content), "close"
        self.transport.write(b"HTTP/1.1 413 Content Too Large\r\n" + answer.serialize())
        reactor.callLater(_LINGER_SECONDS, self.transport.abortConnection)


class BoundedFactory(HTTPFactory):
    def buildProtocol(self, address: Any) -> Any:
        if MOST_CONNECTIONS and _count_connections() >= MOST_CONNECTIONS:
            return None  # which closes this one, and keeps the others
        protocol = super().buildProtocol(address)
        protocol.requestFactory = BoundedRequest
        return protocol


def _count_connections() -> int:
    return len({*reactor.getReaders(), *reactor.getWriters()})


class Valve:
    """Twisted shuts it while the connection's buffer is full."""

    def __init__(self) -> None:
        self.is_open = asyncio.Event()
        self.is_open.set()

    def pauseProducing(self) -> None:
        self.is_open.clear()

    def resumeProducing(self) -> None:
        self.is_open.set()

    stopProducing = resumeProducing  # the client has gone, so there is nothing to wait for


class PacedServer(Server):
    """A streamed response is made no faster than the client reads it."""

    def run(self) -> None:
        reactor.seconds = time.monotonic  # or its timers stall when the system's clock is set back
        super().run()

    def create_application(self, protocol: Any, scope: dict[str, Any]) -> Any:
        if scope["type"] == "websocket":
            scope["link"] = Link(protocol)
        return super().create_application(protocol, scope)

    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
        if not isinstance(protocol, WebRequest):
            return await super().handle_reply(protocol, message)  # type: ignore[no-any-return]
        if protocol.producer and protocol.channel and not message.get("more_body"):
            protocol.unregisterProducer()
        await super().handle_reply(protocol, message)
        # A response of known length is in memory already, so waiting would save nothing.
        if message.get("more_body") and not protocol.responseHeaders.hasHeader("Content-Length"):
            await _wait_for_reader(protocol)
        return None


async def _wait_for_reader(request: Any) -> None:
    await asyncio.sleep(0)  # a stream that never waits would not hear that its client has gone
    if not request.channel:
        return
    if not request.producer:
        request.registerProducer(Valve(), True)
    try:
        async with asyncio.timeout(settings.SECONDS["stalled_download"]):
            await request.producer.is_open.wait()
    except TimeoutError:
        request.transport.abortConnection()  # Django then hears of it, and stops
