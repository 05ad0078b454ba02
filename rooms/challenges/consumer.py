"""The socket of the challenges page. It only tells: posting and answering go over HTTP."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import ClassVar, Self

from accounts.sockets import PlayerSocket
from common.refusals import OUTAGES
from common.sockets.base import SignedOut
from common.sockets.database import in_database
from ratings.public import require_public_pages
from rooms.challenges import attendance, changes, listing
from rooms.challenges.listing import Entry

_GATHERING_SECONDS = 0.05


class LobbyConsumer(PlayerSocket):
    actions = {}

    _behind: ClassVar[set["LobbyConsumer"]] = set()
    _shown: list[Entry] | None = None

    @property
    def group(self) -> str:
        return changes.GROUP

    def admit(self) -> None:
        require_public_pages()
        attendance.attend(_channels([self]))

    def depart(self) -> None:
        if self.player_id:
            attendance.leave(player_id=self.player_id, channel=self.channel_name)

    async def sync(self) -> None:
        [entries] = await in_database(listing.for_each, [self.player_id])
        self._shown = None
        await self.catch_up(entries)

    async def challenges_changed(self, event: dict[str, str]) -> None:
        """The first socket to hear reads for all, so that a crowd here slows nobody's move."""
        is_first = not self._behind
        self._behind.add(self)
        if not is_first:
            return
        try:
            await asyncio.sleep(_GATHERING_SECONDS)
        finally:
            sockets = list(self._behind)
            self._behind.clear()
        with suppress(*OUTAGES):  # the next heartbeat will try again
            findings = await in_database(self._read_after_change, sockets)
            await asyncio.gather(*map(LobbyConsumer.catch_up, sockets, findings))

    @classmethod
    def _read_after_change(cls, sockets: Sequence["LobbyConsumer"]) -> list[list[Entry]]:
        attendance.attend(_channels(sockets), only_lapsed=True)
        return listing.for_each([socket.player_id for socket in sockets])

    @classmethod
    def survey(cls, sockets: Sequence[Self]) -> list[list[Entry] | SignedOut]:
        current = [socket for socket in sockets if socket.credentials.are_current()]
        attendance.attend(_channels(current))
        lists = listing.for_each([socket.player_id for socket in current])
        found = dict(zip(current, lists, strict=True))
        signed_out = SignedOut("You have logged out or in since this page opened.")
        return [found.get(socket, signed_out) for socket in sockets]

    async def catch_up(self, finding: list[Entry] | SignedOut) -> None:
        if isinstance(finding, SignedOut):
            await self.turn_away(finding)
        elif self.is_connected and finding != self._shown:
            self._shown = finding
            await self.tell("challenges", challenges=finding)


def _channels(sockets: Sequence[LobbyConsumer]) -> dict[int, str]:
    here = (socket for socket in sockets if socket.is_connected)
    return {socket.player_id: socket.channel_name for socket in here if socket.player_id}
