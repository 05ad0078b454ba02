"""A room's socket, for its two players and its watchers."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any, NamedTuple

from django.conf import settings

from common.refusals import TooMany
from common.sockets.broadcast import broadcast
from common.sockets.database import in_database
from common.sockets.protocol import Message
from games.live.board import BoardSocket
from games.models import Round
from games.models.play import room_group
from rooms import codes, lookup, play, presence, seating, snapshots
from rooms.absence import AbsenceClock
from rooms.models import Offer, Presence, Room, Seat
from rooms.presence import Attendance


class Finding(NamedTuple):
    room_version: int
    round_version: int
    attendance: Attendance


class RoomConsumer(BoardSocket):
    room_version = -1
    seat: Seat | None = None
    has_guest = False
    is_admitted = False
    _last_presence: object = None

    def __init__(self) -> None:
        super().__init__()
        self.absence = AbsenceClock()

    @property
    def code(self) -> str:
        return codes.tidy(self.key)

    @property
    def group(self) -> str:
        return room_group(self.code)

    # Presence

    def admit(self) -> None:
        room = lookup.find(self.code, address=self.address, player_id=self.player_id)
        lookup.require_open(room)
        limit = settings.LIMITS["watchers"]
        if not room.seat_of(self.player_id) and self._attendance().watchers >= limit:
            raise TooMany(
                f"This room already has {limit:.0f} watchers, which is the most it takes."
            )
        presence.renew([self._presence()])
        self.is_admitted = True
        broadcast(self.group, "presence.changed", asdict(self._attendance()))

    def depart(self) -> None:
        if self.is_admitted:
            Presence.objects.filter(pk=self.channel_name).delete()
            broadcast(self.group, "presence.changed", asdict(self._attendance()))

    def _presence(self) -> Presence:
        return Presence(channel=self.channel_name, room_id=self.code, player_id=self.player_id)

    def _attendance(self) -> Attendance:
        return presence.of_rooms([self.code])[self.code]

    async def presence_changed(self, event: dict[str, str]) -> None:
        await self._show_presence(Attendance(**json.loads(event["data"])))

    async def _show_presence(self, who: Attendance) -> None:
        opponent_is_here = who.guest if self.seat is Seat.HOST else who.host
        self.absence.observe(is_absent=bool(self.seat and self.has_guest and not opponent_is_here))
        if self._last_presence != (who, self.absence.since):
            self._last_presence = (who, self.absence.since)
            await self.tell("presence", **asdict(who), claim_in_ms=self.absence.remaining_ms)

    # Staying in step

    async def sync(self) -> None:
        def read() -> tuple[dict[str, Any], Attendance]:
            room = lookup.rooms().get(pk=self.code)
            return snapshots.of_room(room, self.player_id), self._attendance()

        state, who = await in_database(read)
        await self._show_room(state)
        await self._show_presence(who)

    async def _show_room(self, state: dict[str, Any]) -> None:
        round = state["round"] or {"id": None, "version": -1}
        if (state["room"]["version"], round["version"]) >= (self.room_version, self.round_version):
            self.room_version, self.seat = state["room"]["version"], state["seat"]
            self.round_id, self.round_version = round["id"], round["version"]
            self.has_guest = bool(state["round"])
            await self.tell("room", **state)

    async def room_changed(self, event: dict[str, str]) -> None:
        state = json.loads(event["data"])
        if state and self._follows_on(state):
            await self._show_room(snapshots.seen_by(self.player_id, state))
        else:
            await self.refresh()

    def _follows_on(self, state: dict[str, Any]) -> bool:
        """No change to the room was missed before it, and no move has overtaken it."""
        round = state["round"]
        is_overtaken = round["id"] == self.round_id and round["version"] < self.round_version
        return state["room"]["version"] == self.room_version + 1 and not is_overtaken

    @classmethod
    def survey(cls, sockets: Sequence["RoomConsumer"]) -> list[Finding]:
        presence.renew([socket._presence() for socket in sockets if socket.is_connected])
        watched = {socket.code for socket in sockets}
        who = presence.of_rooms(watched)
        rows = Room.objects.filter(pk__in=watched).values_list("pk", "version", "round__version")
        found = {code: Finding(room, round or -1, who[code]) for code, room, round in rows}
        return [found[socket.code] for socket in sockets]

    async def beat(self, finding: Finding | None, *, is_healthy: bool) -> None:
        self.absence.note_health(is_healthy)
        await super().beat(finding, is_healthy=is_healthy)

    async def catch_up(self, finding: Finding) -> None:
        if finding[:2] > (self.room_version, self.round_version):
            await self.refresh()
        else:
            await self._show_presence(finding.attendance)

    # Actions

    def _about(self, message: Message) -> dict[str, Any]:
        return {"code": self.code, "round_id": message.text("round"), "player_id": self.player_id}

    def move(self, message: Message) -> Round:
        version, square = message.number("version"), message.word("square")
        return play.move(**self._about(message), version=version, square=square)

    def resign(self, message: Message) -> Round:
        return play.resign(**self._about(message))

    def claim(self, message: Message) -> Round:
        return play.claim_win(**self._about(message), has_waited=self.absence.remaining_ms == 0)

    def offer(self, message: Message) -> None:
        play.offer(**self._about(message), kind=_offer_in(message))

    def accept_offer(self, message: Message) -> None:
        play.answer(**self._about(message), kind=_offer_in(message), accept=True)

    def decline_offer(self, message: Message) -> None:
        play.answer(**self._about(message), kind=_offer_in(message), accept=False)

    def remove_guest(self, message: Message) -> None:
        seating.remove_guest(code=self.code, player_id=self.player_id)

    def close_room(self, message: Message) -> None:
        seating.close(code=self.code, player_id=self.player_id)

    actions = {
        "move": move,
        "resign": resign,
        "claim": claim,
        "offer": offer,
        "accept": accept_offer,
        "decline": decline_offer,
        "remove_guest": remove_guest,
        "close": close_room,
    }


def _offer_in(message: Message) -> Offer:
    return Offer(message.choice("kind", Offer.values))
