"""Who a socket belongs to, and whether that is still so."""

from dataclasses import dataclass
from typing import Self

from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db import connection
from django.http import HttpRequest

from accounts.models import Player, User
from accounts.players import find_player

# Every move asks this, and building it with the ORM costs ten times as much as running it.
_STILL_VALID = f"""
    SELECT 1 FROM {Session._meta.db_table}, {Player._meta.db_table} AS player
    LEFT JOIN {User._meta.db_table} AS account ON account.id = player.user_id
    WHERE session_key = %s AND player.id = %s
    AND (account.id IS NULL OR (account.is_active AND account.password = %s))
"""


@dataclass(frozen=True, slots=True)
class Credentials:
    session_key: str = ""
    player_id: int | None = None
    password_hash: str = ""

    @classmethod
    def from_session(cls, session_key: str) -> Self:
        request = HttpRequest()
        request.session = SessionStore(session_key)
        request.user = auth.get_user(request)
        if player := find_player(request):
            return cls(session_key, player.pk, player.user.password if player.user else "")
        return cls()

    def are_current(self) -> bool:
        """False after logging out or in, a new password, or the account's deletion."""
        if self.player_id is None:
            return True
        with connection.cursor() as cursor:
            cursor.execute(_STILL_VALID, [self.session_key, self.player_id, self.password_hash])
            return cursor.fetchone() is not None
