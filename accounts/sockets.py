"""A socket that knows which player is at the other end."""

from contextlib import suppress

from django.conf import settings

from accounts import suspensions
from accounts.bots import tokens
from accounts.credentials import Credentials
from accounts.players import player_group
from common.refusals import OUTAGES
from common.sockets.base import BaseSocket, SignedOut
from common.sockets.database import in_database


class PlayerSocket(BaseSocket):
    credentials: Credentials | tokens.BotCredentials

    def identify(self) -> Credentials | tokens.BotCredentials:
        header = dict(self.scope["headers"]).get(b"authorization", b"").decode("latin-1")
        cookies = self.scope["cookies"]
        if (secret := tokens.offered(header, has_cookies=bool(cookies))) is not None:
            return tokens.BotCredentials.from_secret(secret)
        credentials = Credentials.from_session(cookies.get(settings.SESSION_COOKIE_NAME, ""))
        suspensions.require_none(credentials.player_id)
        return credentials

    def lapse(self) -> SignedOut:
        return suspensions.of(self.player_id) or super().lapse()

    async def connect(self) -> None:
        await super().connect()
        if self.is_connected and self.player_id:
            with suppress(*OUTAGES):  # every action checks the credentials in any case
                await self.channel_layer.group_add(player_group(self.player_id), self.channel_name)

    async def _leave(self) -> None:
        player_id = self.is_connected and self.player_id
        await super()._leave()
        if player_id:
            with suppress(*OUTAGES):
                await self.channel_layer.group_discard(player_group(player_id), self.channel_name)

    async def credentials_changed(self, event: dict[str, str]) -> None:
        await self.turn_away_if_signed_out()

    async def turn_away_if_signed_out(self) -> bool:
        with suppress(*OUTAGES):
            if self.is_connected and not await in_database(self.credentials.are_current):
                await self.turn_away(await in_database(self.lapse))
                return True
        return False
