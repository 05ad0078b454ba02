"""What the sockets of all rounds share, whoever plays them."""

import json

from accounts.sockets import PlayerSocket
from games.models import Round
from games.play import snapshots


class BoardSocket(PlayerSocket):
    round_id: str | None = None
    round_version = -1

    async def show_outcome(self, outcome: Round) -> None:
        await self.show_round(snapshots.of_round(outcome))

    async def show_round(self, snapshot: snapshots.Snapshot) -> None:
        if snapshot["id"] == self.round_id and snapshot["version"] > self.round_version:
            self.round_version = snapshot["version"]
            await self.tell("round", round=snapshot)

    async def round_changed(self, event: dict[str, str]) -> None:
        await self.show_round(json.loads(event["data"]))
