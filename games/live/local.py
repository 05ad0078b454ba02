"""The socket of a round against the computer or on one device."""

import json
from collections.abc import Sequence

from common.refusals import Forbidden
from common.sockets.database import in_database
from common.sockets.protocol import Message
from games.live.board import BoardSocket
from games.models import Kind, Round
from games.models.play import round_group
from games.play import local, rounds, snapshots

_GONE = 1 << 62  # later than any version, so that the socket looks and finds out


class RoundConsumer(BoardSocket):
    @property
    def group(self) -> str:
        return round_group(self.key)

    def admit(self) -> None:
        if rounds.find(self.key).kind == Kind.ROOM:
            raise Forbidden("This round is played in its room.")
        self.round_id = self.key

    async def sync(self) -> None:
        snapshot = await in_database(lambda: snapshots.of_round(rounds.find(self.key)))
        if snapshot["version"] >= self.round_version:
            self.round_version = snapshot["version"]
            await self.tell("round", round=snapshot)

    @classmethod
    def survey(cls, sockets: Sequence["RoundConsumer"]) -> list[int]:
        watched = Round.objects.filter(pk__in={socket.key for socket in sockets}).order_by()
        versions = dict(watched.values_list("pk", "version"))
        return [versions.get(socket.key, _GONE) for socket in sockets]

    async def catch_up(self, finding: int) -> None:
        if finding > self.round_version:
            await self.refresh()

    async def hint_given(self, event: dict[str, str]) -> None:
        await self.tell("hint", **json.loads(event["data"]))

    def move(self, message: Message) -> Round:
        version, square = message.number("version"), message.word("square")
        return local.move(
            round_id=self.key, player_id=self.player_id, version=version, square=square
        )

    def undo(self, message: Message) -> Round:
        version = message.number("version")
        return local.undo(round_id=self.key, player_id=self.player_id, version=version)

    def resign(self, message: Message) -> Round:
        return local.resign(round_id=self.key, player_id=self.player_id)

    def hint(self, message: Message) -> None:
        local.ask_for_hint(round_id=self.key, player_id=self.player_id)

    actions = {"move": move, "undo": undo, "resign": resign, "hint": hint}
