"""A room's socket, for its two players and its watchers."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from functools import cached_property
from typing import Any, NamedTuple

from django.conf import settings
from django.db.models import Q
from django.utils.translation import ngettext

from common.refusals import TooMany
from common.sockets.broadcast import broadcast
from common.sockets.database import in_database
from common.sockets.protocol import Message
from games.live.board import NO_ROUND, BoardSocket, stamp_of
from games.models import Round
from games.models.play import room_group
from games.play import rounds, timer
from games.play.snapshots import Snapshot
from rooms import audience, codes
from rooms.finding import lookup
from rooms.live.absence import AbsenceClock
from rooms.models import Offer, Presence, Room, Seat, other_seat
from rooms.seats import reseating, seating
from rooms.table import drops, play, presence, snapshots
from rooms.table.presence import Attendance

_SURVEYED = (
    *("pk", "version", "offers", "round", "host", "guest", "computer_seat"),
    *("round__version", "round__revision", "round__ending", "round__attended_until"),
)


class Finding(NamedTuple):
    room_version: int
    round_version: int
    attendance: Attendance
    round_revision: int = -1


class RoomConsumer(BoardSocket):
    room_version = -1
    seat: Seat | None = None
    is_admitted = False
    was_cut_off = False
    _sentry: drops.Sentry | None = None
    _told: Snapshot  # the last `room` message, without its round
    _last_presence: object = None

    def __init__(self) -> None:
        super().__init__()
        self.absence = AbsenceClock()

    @cached_property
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
        if not room.seat_of(self.player_id) and presence.of_room(room).watchers >= limit:
            raise TooMany(
                ngettext(
                    "This room already has %(count)d watcher, which is the most it takes.",
                    "This room already has %(count)d watchers, which is the most it takes.",
                    int(limit),
                )
                % {"count": limit}
            )
        presence.renew([self._presence()])
        self.is_admitted = True
        broadcast(self.group, "presence.changed", asdict(presence.of_room(room)))
        if room.round_id and room.seat_of(self.player_id):
            drops.note_back(self._presence())
            timer.keep_running([room.round_id])

    async def disconnect(self, code: int) -> None:
        self.was_cut_off = code in drops.CUT_OFF

    async def _leave(self) -> None:
        if self._sentry:
            self._sentry.stop()
        await super()._leave()

    def depart(self) -> None:
        if not self.is_admitted:
            return
        if self._sentry and self.was_cut_off:
            Presence.objects.filter(pk=self.channel_name).update(is_open=False)
            drops.note_lost(self._presence(), since=self.scope["link"].heard_at)
        else:
            lost_before = Q(room=self.code, player_id=self.player_id, lost_at__isnull=False)
            Presence.objects.filter(Q(pk=self.channel_name) | lost_before).delete()
        who = self._attendance()
        broadcast(self.group, "presence.changed", asdict(who))
        if self.seat and self.round_id and not who.is_here(self.seat):
            play.drop_rematch_of_absent(self.code)
            if not who.has_a_player:
                timer.pause(self.round_id)

    def _presence(self) -> Presence:
        return Presence(channel=self.channel_name, room_id=self.code, player_id=self.player_id)

    def _attendance(self) -> Attendance:
        return presence.of_rooms([self.code])[self.code]

    async def presence_changed(self, event: dict[str, str]) -> None:
        await self._show_presence(Attendance(**json.loads(event["data"])))

    async def _show_presence(self, who: Attendance) -> None:
        has_opponent = self.round_id and self._told["room"]["live"]
        is_absent = self.seat and has_opponent and not who.is_here(other_seat(self.seat))
        self.absence.observe(is_absent=bool(is_absent))
        if self._last_presence != (who, self.absence.since):
            self._last_presence = (who, self.absence.since)
            await self.tell("presence", **asdict(who), claim_in_ms=self.absence.remaining_ms)

    # Staying in step

    async def sync(self) -> None:
        def read() -> tuple[dict[str, Any], Attendance]:
            room = lookup.rooms().get(pk=self.code)
            audience.require_may_open(room, self.player_id)
            return snapshots.of_room(room, self.player_id), presence.of_room(room)

        state, who = await in_database(read)
        await self._show_room(state)
        await self._show_presence(who)

    async def _show_room(self, state: Snapshot) -> None:
        # A guest whose seat went to their account must hear why, and not become a watcher first.
        if self.seat and not state["seat"] and await self.turn_away_if_signed_out():
            return
        version, stamp = state["room"]["version"], stamp_of(state["round"])
        if (version, stamp) >= (self.room_version, self.round_stamp):
            self.room_version, self.round_stamp = version, stamp
            self.seat = Seat(state["seat"]) if state["seat"] else None
            self.round_id = state["round"] and state["round"]["id"]
            self._told = state | {"round": None}
            self._watch_link(state["round"])
            await self.tell("room", **state)

    def _watch_link(self, round: Snapshot | None) -> None:
        if round and self.seat and self._told["room"]["live"] and self.is_connected:
            self._sentry = self._sentry or drops.Sentry(self.scope["link"], self._presence())
            self._sentry.follow(round)

    async def round_shown(self, snapshot: Snapshot) -> None:
        self._watch_link(snapshot)
        room = self._told["room"]
        if (now := snapshots.without_lapsed_offers(room, snapshot)) != room:
            await self._show_room(self._told | {"room": now, "round": snapshot})

    async def room_changed(self, event: dict[str, str]) -> None:
        state = json.loads(event["data"])
        if state and self._follows_on(state):
            await self._show_room(snapshots.seen_by(self.player_id, state))
        else:
            await self.refresh()

    def _follows_on(self, state: Snapshot) -> bool:
        """No change to the room was missed before it, and no move has overtaken it.

        A new guest may be one whom this watcher may not see, which only the database knows.
        """
        if not self.seat and state["room"]["guest"] != self._told["room"]["guest"]:
            return False
        round = state["round"]
        is_overtaken = round["id"] == self.round_id and stamp_of(round) < self.round_stamp
        return bool(state["room"]["version"] == self.room_version + 1 and not is_overtaken)

    @classmethod
    def survey(cls, sockets: Sequence["RoomConsumer"]) -> list[Finding]:
        connected = [socket for socket in sockets if socket.is_connected]
        if not presence.are_renewed([socket.channel_name for socket in connected]):
            presence.renew([socket._presence() for socket in connected if socket.is_connected])
        watched = {socket.code for socket in sockets}
        played = {socket.code for socket in connected if socket.seat}
        present, found, to_renew = presence.players_in(watched), {}, []
        rooms = Room.objects.filter(pk__in=watched).order_by()
        for row in rooms.values_list(*_SURVEYED, named=True):
            who = Attendance.among(present[row.pk], row.host, row.guest, row.computer_seat)
            version, revision = (row.round__version, row.round__revision) if row.round else NO_ROUND
            found[row.pk] = Finding(row.version, version, who, revision)
            is_in_play = row.round and not row.round__ending and row.pk in played
            if is_in_play and timer.needs_renewing(row.round__attended_until):
                to_renew.append(row.round)
            if row.offers and not all(map(who.is_here, Seat)):
                play.drop_rematch_of_absent(row.pk)  # its maker's process may have been killed
        timer.keep_running(to_renew)
        return [found[socket.code] for socket in sockets]

    async def beat(self, finding: Finding | None, *, is_healthy: bool) -> None:
        self.absence.note_health(is_healthy)
        await super().beat(finding, is_healthy=is_healthy)

    async def catch_up(self, finding: Finding) -> None:
        stamp = (finding.round_version, finding.round_revision)
        if (finding.room_version, stamp) > (self.room_version, self.round_stamp):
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

    def finish_draw(self, message: Message) -> Round:
        return rounds.finish_as_draw(round=play.own_round(**self._about(message)))

    def finish_match(self, message: Message) -> Round:
        return rounds.finish_match(round=play.own_round(**self._about(message)))

    def claim(self, message: Message) -> Round:
        return play.claim_win(**self._about(message), has_waited=self.absence.remaining_ms == 0)

    def offer(self, message: Message) -> None:
        play.drop_rematch_of_absent(self.code)
        play.offer(**self._about(message), kind=_offer_in(message))

    def accept_offer(self, message: Message) -> None:
        play.drop_rematch_of_absent(self.code)
        play.answer(**self._about(message), kind=_offer_in(message), accept=True)

    def decline_offer(self, message: Message) -> None:
        by = Seat(message.choice("by", Seat.values)) if "by" in message.fields else None
        play.answer(**self._about(message), kind=_offer_in(message), accept=False, by=by)

    def flag(self, message: Message) -> None:
        play.call_flag(code=self.code, round_id=message.text("round"))

    def answer_seat_request(self, message: Message) -> None:
        reseating.answer_request(
            code=self.code,
            player_id=self.player_id,
            number=message.text("number"),
            accept=message.word("type") == "hand_back",
        )

    def remove_guest(self, message: Message) -> None:
        seating.remove_guest(code=self.code, player_id=self.player_id)

    def close_room(self, message: Message) -> None:
        seating.close(code=self.code, player_id=self.player_id)

    actions = {
        "move": move,
        "resign": resign,
        "finish_draw": finish_draw,
        "finish_match": finish_match,
        "claim": claim,
        "offer": offer,
        "accept": accept_offer,
        "decline": decline_offer,
        "flag": flag,
        "hand_back": answer_seat_request,
        "refuse_seat": answer_seat_request,
        "remove_guest": remove_guest,
        "close": close_room,
    }


def _offer_in(message: Message) -> Offer:
    return Offer(message.choice("kind", Offer.values))
