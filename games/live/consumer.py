"""What every socket does: admit, obey, answer, and stay in step with the database."""

import json
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any, ClassVar

from autobahn.exception import Disconnected
from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings

from accounts.credentials import Credentials
from accounts.limits import client_address
from accounts.refusals import OUTAGES, Forbidden, Refusal, Stale, Unavailable
from games import snapshots
from games.live.admission import Ticket
from games.live.broadcast import send_on_this_loop
from games.live.database import in_database
from games.live.heartbeat import HEARTBEAT, report_trouble
from games.live.protocol import Message
from games.metrics import MOVE_SECONDS
from games.models import Round

# Runs on a database thread. If it returns a round, the client gets that before the `ack`.
Action = Callable[[Any, Message], Round | None]


class SignedOut(Forbidden):
    code, status = "signed_out", 401


class LiveConsumer(AsyncWebsocketConsumer):
    actions: ClassVar[Mapping[str, Action]]

    key: str  # of the round or the room, from the address
    round_id: str | None = None
    round_version = -1
    _ticket: Ticket | None = None

    # What a subclass supplies

    @property
    def group(self) -> str:
        raise NotImplementedError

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

    # Opening and closing

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        async def send_if_open(message: dict[str, Any]) -> None:
            with suppress(Disconnected):  # the client has left, and word of that is on its way
                await send(message)

        try:
            await super().__call__(scope, receive, send_if_open)
        except OUTAGES:  # Redis is down, so there is no channel. The client will try again.
            await send_if_open({"type": "websocket.close"})
            await report_trouble()
        finally:
            await self._leave()

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Channels would first wait on its one shared thread, to tidy connections that we never use.
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        send_on_this_loop()
        self.key = self.scope["url_route"]["kwargs"]["key"]
        forwarded_for = dict(self.scope["headers"]).get(b"x-forwarded-for", b"").decode("latin-1")
        self.address = client_address((self.scope.get("client") or [""])[0], forwarded_for)
        await self.accept()
        try:
            session_key = self.scope["cookies"].get(settings.SESSION_COOKIE_NAME, "")
            self.credentials = await in_database(Credentials.from_session, session_key)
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
        def act() -> snapshots.Snapshot | None:
            if not self.credentials.are_current():
                raise SignedOut("You have logged out or in since this page opened.")
            round = self.actions[kind](self, message)
            return snapshots.of_round(round) if round else None

        if kind == "sync":
            await self.sync()
        elif snapshot := await in_database(act):
            await self.show_round(snapshot)

    # To the client

    async def tell(self, kind: str, /, **fields: Any) -> None:
        await self.send(json.dumps({"type": kind, **fields}))

    async def show_round(self, snapshot: snapshots.Snapshot) -> None:
        if snapshot["id"] == self.round_id and snapshot["version"] > self.round_version:
            self.round_version = snapshot["version"]
            await self.tell("round", round=snapshot)

    async def round_changed(self, event: dict[str, str]) -> None:
        await self.show_round(json.loads(event["data"]))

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
