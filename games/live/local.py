"""The socket of a round against the computer or on one device."""

import json
from collections import defaultdict
from collections.abc import Sequence

from django.utils.translation import gettext

from common.refusals import Forbidden
from common.sockets.database import in_database
from common.sockets.protocol import Message
from engine.rules.position import Side
from games import audience
from games.live.board import BoardSocket, Stamp, stamp_of
from games.models import Round
from games.models.play import round_group
from games.play import local, rounds, snapshots, timer
from games.play.computer_seat import SEAT
from games.play.snapshots import Snapshot

_GONE = (1 << 62, 0)  # later than any version, so that the socket looks and finds out

# The players' sockets on this process. One on another process starts the timer at its next beat.
_open_pages: defaultdict[str, set[str]] = defaultdict(set)


class RoundConsumer(BoardSocket):
    is_playing = False
    hint_version: int | None = None  # of the round when this socket last asked for a hint

    @property
    def group(self) -> str:
        return round_group(self.key)

    def admit(self) -> None:
        round = rounds.find(self.key)
        audience.require_may_watch(round, self.player_id)
        if round.room_code:
            raise Forbidden(gettext("This round is played in its room."))
        self.round_id, self.is_playing = self.key, bool(round.sides_of(self.player_id))
        if self.is_playing:
            _open_pages[self.key].add(self.channel_name)
            timer.keep_running([self.key])

    def depart(self) -> None:
        if self.hint_version is not None:
            SEAT.withdraw_hint(round_id=self.key, version=self.hint_version, asker=self.player_id)
        if self.is_playing:
            _open_pages[self.key].discard(self.channel_name)
            if not _open_pages[self.key]:
                _open_pages.pop(self.key, None)
                timer.pause(self.key)

    async def sync(self) -> None:
        snapshot = await in_database(self._read)
        if stamp_of(snapshot) >= self.round_stamp:
            self.round_stamp = stamp_of(snapshot)
            await self.tell("round", round=snapshot)

    def _read(self) -> Snapshot:
        audience.require_may_watch(round := rounds.find(self.key), self.player_id)
        return snapshots.of_round(round)

    async def show_round(self, snapshot: Snapshot) -> None:
        if self.is_playing or snapshot["revision"] == self.round_stamp[1]:
            await super().show_round(snapshot)
        else:  # a guest may have brought the round to a card, which this watcher may not see
            await self.refresh()

    @classmethod
    def survey(cls, sockets: Sequence["RoundConsumer"]) -> list[Stamp]:
        watched = Round.objects.filter(pk__in={socket.key for socket in sockets})
        played = {socket.key for socket in sockets if socket.is_playing and socket.is_connected}
        stamps, to_renew = {}, []
        columns = ("pk", "version", "revision", "ending", "attended_until")
        for key, version, revision, ending, attended_until in watched.values_list(*columns):
            stamps[key] = (version, revision)
            if key in played and not ending and timer.needs_renewing(attended_until):
                to_renew.append(key)
        timer.keep_running(to_renew)
        return [stamps.get(socket.key, _GONE) for socket in sockets]

    async def catch_up(self, finding: Stamp) -> None:
        if finding > self.round_stamp:
            await self.refresh()

    async def hint_given(self, event: dict[str, str]) -> None:
        await self.tell("hint", **SEAT.word_hint(json.loads(event["data"])))

    def move(self, message: Message) -> Round:
        version, square = message.number("version"), message.word("square")
        return local.move(
            round_id=self.key, player_id=self.player_id, version=version, square=square
        )

    def undo(self, message: Message) -> Round:
        version = message.number("version")
        return local.undo(round_id=self.key, player_id=self.player_id, version=version)

    def resign(self, message: Message) -> Round:
        side = Side(message.choice("side", list(Side))) if "side" in message.fields else None
        return local.resign(round_id=self.key, player_id=self.player_id, side=side)

    def finish_draw(self, message: Message) -> Round:
        return local.finish_as_draw(round_id=self.key, player_id=self.player_id)

    def finish_match(self, message: Message) -> Round:
        return local.finish_match(round_id=self.key, player_id=self.player_id)

    def hint(self, message: Message) -> None:
        local.ask_for_hint(round_id=self.key, player_id=self.player_id)
        self.hint_version = self.round_version

    actions = {
        "move": move,
        "undo": undo,
        "resign": resign,
        "finish_draw": finish_draw,
        "finish_match": finish_match,
        "hint": hint,
    }
