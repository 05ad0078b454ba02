"""The socket of a page of challenges. It only tells: posting and answering go over HTTP."""

import asyncio
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, ClassVar, Self

from django.utils import translation
from django.utils.translation import gettext_lazy

from accounts import circles
from accounts.models import Player
from accounts.sockets import PlayerSocket
from common.refusals import OUTAGES, Refusal
from common.sockets.base import SignedOut
from common.sockets.database import in_database
from ratings.public import require_public_pages
from rooms.challenges import attendance, changes, listing

# The fields of a `challenges` message, or why the socket must close. One reading serves many
# sockets, so the entries are not worded yet and a refusal's message is lazy.
Finding = dict[str, Any] | Refusal

_GATHERING_SECONDS = 0.05


class LobbyConsumer(PlayerSocket):
    actions = {}

    _behind: ClassVar[defaultdict[type, set[Any]]] = defaultdict(set)  # by kind of socket
    _shown: Finding | None = None

    # A page with other challenges supplies these two.

    def require_welcome(self) -> None:
        require_public_pages()
        player = Player.objects.filter(pk=self.player_id or 0).first()
        circles.require_may_enter(player, circles.OPEN)

    @classmethod
    def read(cls, sockets: Sequence[Self]) -> list[Finding]:
        lists = listing.for_each([socket.player_id for socket in sockets])
        return [{"challenges": entries} for entries in lists]

    @property
    def group(self) -> str:
        return changes.GROUP

    def admit(self) -> None:
        self.require_welcome()
        attendance.attend(_channels([self]))

    def depart(self) -> None:
        if self.player_id:
            attendance.leave(player_id=self.player_id, channel=self.channel_name)

    async def sync(self) -> None:
        [finding] = await in_database(self.read, [self])
        self._shown = None
        await self.catch_up(finding)

    async def challenges_changed(self, event: dict[str, str]) -> None:
        """The first socket to hear reads for all, so that a crowd here slows nobody's move."""
        behind = self._behind[type(self)]
        is_first = not behind
        behind.add(self)
        if not is_first:
            return
        try:
            await asyncio.sleep(_GATHERING_SECONDS)
        finally:
            sockets = list(behind)
            behind.clear()
        with suppress(*OUTAGES):  # the next heartbeat will try again
            findings = await in_database(self._read_after_change, sockets)
            await asyncio.gather(*map(LobbyConsumer.catch_up, sockets, findings))

    @classmethod
    def _read_after_change(cls, sockets: Sequence[Self]) -> list[Finding]:
        attendance.attend(_channels(sockets), only_lapsed=True)
        return cls.read(sockets)

    @classmethod
    def survey(cls, sockets: Sequence[Self]) -> list[Finding]:
        current = [socket for socket in sockets if socket.credentials.are_current()]
        attendance.attend(_channels(current))
        found = dict(zip(current, cls.read(current), strict=True))
        signed_out = SignedOut(gettext_lazy("You have logged out or in since this page opened."))
        return [found.get(socket, signed_out) for socket in sockets]

    async def catch_up(self, finding: Finding) -> None:
        with translation.override(self.language):  # another socket may have read for this one
            if isinstance(finding, Refusal):
                await self.turn_away(finding)
            elif self.is_connected and finding != self._shown:
                self._shown = finding
                entries = listing.worded(finding["challenges"])
                await self.tell("challenges", **finding | {"challenges": entries})


def _channels(sockets: Sequence[LobbyConsumer]) -> dict[int, str]:
    here = (socket for socket in sockets if socket.is_connected)
    return {socket.player_id: socket.channel_name for socket in here if socket.player_id}
