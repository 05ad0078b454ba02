"""A socket that knows which player is at the other end."""

from contextlib import suppress

from django.conf import settings
from django.utils import translation

from accounts import suspensions
from accounts.bots import tokens
from accounts.credentials import Credentials
from accounts.languages import stored_for
from accounts.models import Player
from accounts.players import player_group
from common import identity, languages
from common.refusals import OUTAGES
from common.sockets.base import BaseSocket, SignedOut
from common.sockets.database import in_database


class PlayerSocket(BaseSocket):
    credentials: Credentials | tokens.BotCredentials

    def identify(self) -> Credentials | tokens.BotCredentials:
        if (secret := self._token()) is not None:
            return tokens.BotCredentials.from_secret(secret)
        session_key = self.scope["cookies"].get(settings.SESSION_COOKIE_NAME, "")
        credentials = Credentials.from_session(session_key)
        self.language = self._language_of(credentials.player_id)
        with translation.override(self.language):
            suspensions.require_none(credentials.player_id)
        return credentials

    def _header(self, name: bytes) -> str:
        value: bytes = dict(self.scope["headers"]).get(name, b"")
        return value.decode("latin-1")

    def _token(self) -> str | None:
        has_cookies = bool(self.scope["cookies"])
        return tokens.offered(self._header(b"authorization"), has_cookies=has_cookies)

    def _language_of(self, player_id: int | None) -> str:
        """A browser's cookie repeats what its page was drawn in, and so saves the queries."""
        return (
            languages.in_cookie(self.scope["cookies"])
            or stored_for(Player.objects.filter(pk=player_id).first() if player_id else None)
            or languages.of_browser(self._header(b"accept-language"))
            or languages.default(identity.current())
        )

    def lapse(self) -> SignedOut:
        return suspensions.of(self.player_id) or super().lapse()

    async def connect(self) -> None:
        if self._token() is None:  # for a refusal that comes before the database has answered
            accepted = self._header(b"accept-language")
            self.language = languages.asked_for(self.scope["cookies"], accepted)
            translation.activate(self.language)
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
