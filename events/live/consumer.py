"""An event's socket, for its entrants, its organiser and anyone watching."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.utils import translation
from django.utils.translation import gettext as _

from accounts import circles
from accounts.models import Player
from accounts.sockets import PlayerSocket
from common.refusals import Refusal
from common.sockets.base import SignedOut
from common.sockets.database import in_database
from common.sockets.protocol import Malformed, Message
from events import lookup
from events.live import feed
from events.live.snapshots import State
from events.models import Event, event_group
from events.running import cut_off
from games.play.snapshots import Snapshot
from rooms import codes
from rooms.table.drops import CUT_OFF

MOST_WATCHED = 16


class EventConsumer(PlayerSocket):
    shown: State | None = None
    watched: frozenset[int] = frozenset()
    _circle = circles.OPEN
    _feed: feed.Feed | None = None
    _place: Snapshot | None = None

    def __init__(self) -> None:
        super().__init__()
        self._positions: dict[int, Snapshot] = {}

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:
            if self._feed:
                self._feed.followers.discard(self)

    @property
    def code(self) -> str:
        return codes.tidy(self.key)

    @property
    def group(self) -> str:
        return event_group(self.code)

    def admit(self) -> None:
        self._player = Player.objects.filter(pk=self.player_id or 0).first()
        event = lookup.for_socket(self.code, address=self.address, player=self._player)
        self._circle = event.circle
        if self.player_id:
            cut_off.note(self.player_id, is_cut_off=False)

    async def disconnect(self, code: int) -> None:
        if self.player_id and code in CUT_OFF:
            await in_database(cut_off.note, self.player_id, is_cut_off=True)

    # Staying in step

    async def sync(self) -> None:
        self.shown, self._place, self._positions = None, None, {}
        self._feed = feed.follow(self.code, self)
        await self._feed.refresh()

    async def event_changed(self, message: dict[str, str]) -> None:
        if self._feed:
            self._feed.is_stale = True

    @classmethod
    def survey(cls, sockets: Sequence["EventConsumer"]) -> list[bool | Refusal]:
        """The feed catches everyone up. This shows that the database answers, and who must go."""
        answers = Event.objects.exists()
        findings: list[bool | Refusal] = []
        for socket in sockets:
            with translation.override(socket.language):
                findings.append(socket._reason_to_leave() or answers)
        return findings

    def _reason_to_leave(self) -> Refusal | None:
        if not self._circle:
            return None
        if not self.credentials.are_current():
            return SignedOut(self.credentials.why_lapsed())
        try:
            circles.require_may_enter(self._player, self._circle)
        except Refusal as refusal:
            return refusal
        return None

    async def catch_up(self, finding: bool | Refusal) -> None:
        if isinstance(finding, Refusal):
            await self.turn_away(finding)

    async def show(self, state: State, text: str | None) -> None:
        if not self.is_connected:
            return
        self.shown = state
        if text:
            await self.send(text)
        if self._place != (place := state.place_of(self.player_id)):
            self._place = place
            await self.tell("place", **place)

    async def show_positions(self, positions: Mapping[int, Snapshot]) -> None:
        latest = {key: positions[key] for key in self.watched if key in positions}
        news = {key: each for key, each in latest.items() if each is not self._positions.get(key)}
        self._positions = latest
        if news and self.is_connected:
            await self.tell("positions", positions=news)

    # Actions

    def watch(self, message: Message) -> None:
        boards = message.fields.get("boards")
        if not isinstance(boards, list) or len(boards) > MOST_WATCHED:
            # Translators: For programmers. "boards" is the name of a field, and stays as it is.
            words = _('"boards" must be a list of at most %(most)d ids.')
            raise Malformed(words % {"most": MOST_WATCHED})
        self.watched = frozenset(Message({"boards": each}).number("boards") for each in boards)

    actions = {"watch": watch}
