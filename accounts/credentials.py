"""Who a socket belongs to, and whether that is still so."""

from dataclasses import dataclass
from typing import Self

from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db import connection
from django.http import HttpRequest

from accounts.models import Player, User
from accounts.players import find_player, guest_has_moved

# Every move asks this, and building it with the ORM costs ten times as much as running it.
_STILL_VALID = f"""
    SELECT 1 FROM {Session._meta.db_table}, {Player._meta.db_table} AS player
    LEFT JOIN {User._meta.db_table} AS account ON account.id = player.user_id
    WHERE session_key = %s AND player.id = %s
    AND (account.id IS NULL OR (account.is_active AND account.password = %s))
"""

MOVED = "Your games have moved to the account that you signed up for. Sign in here to play on."


@dataclass(frozen=True, slots=True)
class Credentials:
    session_key: str = ""
    player_id: int | None = None
    password_hash: str = ""
    has_moved: bool = False  # this browser's guest had become an account before the socket opened

    @classmethod
    def from_session(cls, session_key: str) -> Self:
        request = _request_with(session_key)
        player, has_moved = find_player(request), guest_has_moved(request)
        if player is None:
            return cls(has_moved=has_moved)
        return cls(session_key, player.pk, player.user.password if player.user else "", has_moved)

    def are_current(self) -> bool:
        """False after logging out or in, a new password, or the account's deletion."""
        if self.player_id is None:
            return True
        with connection.cursor() as cursor:
            cursor.execute(_STILL_VALID, [self.session_key, self.player_id, self.password_hash])
            return cursor.fetchone() is not None

    def why_lapsed(self) -> str:
        if guest_has_moved(_request_with(self.session_key)):
            return MOVED
        return "You have logged out or in since this page opened."


def _request_with(session_key: str) -> HttpRequest:
    request = HttpRequest()
    request.session = SessionStore(session_key)
    request.user = auth.get_user(request)
    return request
