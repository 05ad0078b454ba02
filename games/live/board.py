"""What the sockets of all rounds share, whoever plays them."""

import json

from accounts.sockets import PlayerSocket
from games.models import Round
from games.play import snapshots
from games.play.snapshots import Snapshot

Stamp = tuple[int, int]  # a round's version and revision: the later snapshot has the higher

NO_ROUND: Stamp = (-1, -1)


def stamp_of(round: Snapshot | None) -> Stamp:
    return (round["version"], round["revision"]) if round else NO_ROUND


class BoardSocket(PlayerSocket):
    round_id: str | None = None
    round_stamp = NO_ROUND

    @property
    def round_version(self) -> int:
        return self.round_stamp[0]

    async def show_outcome(self, outcome: Round) -> None:
        await self.show_round(snapshots.of_round(outcome))

    async def show_round(self, snapshot: Snapshot) -> None:
        if snapshot["id"] == self.round_id and stamp_of(snapshot) > self.round_stamp:
            self.round_stamp = stamp_of(snapshot)
            await self.tell("round", round=snapshot)
            await self.round_shown(snapshot)

    async def round_shown(self, snapshot: Snapshot) -> None:
        """Tell the client whatever else follows from that change."""

    async def round_changed(self, event: dict[str, str]) -> None:
        await self.show_round(json.loads(event["data"]))
