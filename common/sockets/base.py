"""What every socket does: admit, obey, answer, and stay in step with the database."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, ClassVar, NoReturn, Protocol

from autobahn.exception import Disconnected
from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.layers import get_channel_layer
from django.core.serializers.json import DjangoJSONEncoder
from django.utils import translation

from common.languages import ENGLISH
from common.limits import client_address
from common.metrics import MOVE_SECONDS
from common.refusals import OUTAGES, Forbidden, Refusal, Stale, Unavailable
from common.sockets.admission import Ticket
from common.sockets.broadcast import send_on_this_loop
from common.sockets.commits import COMMITS
from common.sockets.database import in_database
from common.sockets.heartbeat import HEARTBEAT, report_trouble
from common.sockets.protocol import Message

# Runs on a database thread. Whatever it returns goes to `show_outcome` before the `ack`.
Action = Callable[[Any, Message], Any]

_ENCODER = DjangoJSONEncoder()  # which words lazy text


class Identity(Protocol):
    @property
    def player_id(self) -> int | None: ...

    def are_current(self) -> bool: ...

    def why_lapsed(self) -> str: ...


class SignedOut(Forbidden):
    code, status = "signed_out", 401


class BaseSocket(AsyncWebsocketConsumer):
    actions: ClassVar[Mapping[str, Action]]

    key: str  # what it is about, such as a room's code, from the address
    language = ENGLISH  # its reader's, which is active in its handlers and their database calls
    _ticket: Ticket | None = None

    # What a subclass supplies

    @property
    def group(self) -> str:
        raise NotImplementedError

    def identify(self) -> Identity:
        """On a database thread: who is at the other end. It may also set `language`."""
        raise NotImplementedError

    def lapse(self) -> SignedOut:
        """On a database thread: why the credentials are no longer current."""
        return SignedOut(self.credentials.why_lapsed())

    def admit(self) -> None:
        """On a database thread: refuse the visitor, or note their arrival."""

    def depart(self) -> None:
        """On a database thread, once the socket has closed."""

    async def sync(self) -> None:
        """Send everything that the client needs, fresh from the database."""
        raise NotImplementedError

    @classmethod
    def survey(cls, sockets: Sequence[Any]) -> Sequence[Any]:
        raise NotImplementedError

    async def catch_up(self, finding: Any) -> None:
        raise NotImplementedError

    async def show_outcome(self, outcome: Any) -> None:
        """Tell this client what its own action changed, ahead of the broadcast."""

    # Opening and closing

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        async def send_if_open(message: dict[str, Any]) -> None:
            with suppress(Disconnected):  # the client has left, and word of that is on its way
                await send(message)

        self.scope, self.base_send = scope, send_if_open
        self.channel_layer = get_channel_layer()
        try:
            self.channel_name = await self.channel_layer.new_channel()
            await self._serve(receive, partial(self.channel_layer.receive, self.channel_name))
        except* StopConsumer:
            pass
        except* OUTAGES:  # Redis is down, so there is no channel. The client will try again.
            await send_if_open({"type": "websocket.close"})
            await report_trouble()
        finally:
            await self._leave()

    async def _serve(self, *sources: Callable[[], Awaitable[dict[str, Any]]]) -> None:
        """One message at a time, as in Channels, but without its new task for each."""
        turn = asyncio.Lock()

        async def follow(source: Callable[[], Awaitable[dict[str, Any]]]) -> NoReturn:
            while True:
                message = await source()
                async with turn:
                    await self.dispatch(message)

        async with asyncio.TaskGroup() as tasks:
            for source in sources:
                tasks.create_task(follow(source))

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Channels would first wait on its one shared thread, to tidy connections that we never use.
        with translation.override(self.language):
            await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        send_on_this_loop()
        self.key = self.scope["url_route"]["kwargs"].get("key", "")
        forwarded_for = dict(self.scope["headers"]).get(b"x-forwarded-for", b"").decode("latin-1")
        self.address = client_address((self.scope.get("client") or [""])[0], forwarded_for)
        await self.accept()
        try:
            self.credentials = await in_database(self.identify)
            translation.activate(self.language)
            self._ticket = Ticket(self.address, self.player_id)
            await in_database(self.admit)
            # Join first, so that nothing can happen unheard between the snapshot and the joining.
            await self.channel_layer.group_add(self.group, self.channel_name)
            await self.sync()
        except Refusal as refusal:
            await self.turn_away(refusal)
        except OUTAGES:
            await self.turn_away(Unavailable())
            await report_trouble()
        else:
            HEARTBEAT.add(self)

    async def turn_away(self, refusal: Refusal) -> None:
        await self.tell("error", code=refusal.code, message=str(refusal))
        await self._leave()
        await self.close(4000 + refusal.status)

    async def _leave(self) -> None:
        if ticket := self._ticket:
            self._ticket = None
            ticket.release()
            HEARTBEAT.discard(self)
            with suppress(*OUTAGES):
                await self.channel_layer.group_discard(self.group, self.channel_name)
            with suppress(*OUTAGES):
                await in_database(self.depart)

    @property
    def is_connected(self) -> bool:
        return self._ticket is not None

    @property
    def player_id(self) -> int | None:
        return self.credentials.player_id

    # From the client

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self._ticket:
            return
        started, message = time.monotonic(), Message({})
        try:
            try:
                message = Message.parse(text_data)
            finally:
                self._ticket.count_message()
            kind = message.choice("type", ["sync", *self.actions])
            await self._obey(kind, message)
        except SignedOut as refusal:
            await self.turn_away(refusal)
        except (Refusal, *OUTAGES) as problem:
            reason = problem if isinstance(problem, Refusal) else Unavailable()
            if isinstance(reason, Stale):
                await self.refresh()
            await self.tell("error", id=message.id, code=reason.code, message=str(reason))
        else:
            await self.tell("ack", id=message.id)
            if kind == "move":
                MOVE_SECONDS.observe(time.monotonic() - started)

    async def _obey(self, kind: str, message: Message) -> None:
        def act() -> Any:
            if not self.credentials.are_current():
                raise self.lapse()
            return self.actions[kind](self, message)

        if kind == "sync":
            await self.sync()
        elif outcome := await COMMITS.run(act):
            await self.show_outcome(outcome)

    # To the client

    async def tell(self, kind: str, /, **fields: Any) -> None:
        await self.send(_ENCODER.encode({"type": kind, **fields}))

    async def refresh(self) -> None:
        try:
            with suppress(*OUTAGES):  # the next heartbeat will try again
                await self.sync()
        except Refusal as refusal:
            await self.turn_away(refusal)

    async def beat(self, finding: Any, *, is_healthy: bool) -> None:
        if self.is_connected:
            await self.tell("heartbeat", healthy=is_healthy)
            if finding is not None:
                await self.catch_up(finding)
