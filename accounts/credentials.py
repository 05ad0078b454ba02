"""Who a socket belongs to, and whether that is still so."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Self

from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db import connection, transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext, gettext_lazy

from accounts.models import Player, User
from accounts.players import find_player, guest_has_moved, player_of, recheck_sockets

# Every move asks this, and building it with the ORM costs ten times as much as running it.
_STILL_VALID = f"""
    SELECT 1 FROM {Session._meta.db_table}, {Player._meta.db_table} AS player
    LEFT JOIN {User._meta.db_table} AS account ON account.id = player.user_id
    WHERE session_key = %s AND expire_date > %s
    AND player.id = %s AND player.card_mark = %s AND player.suspended_for = ''
    AND (account.id IS NULL OR (account.is_active AND account.password = %s))
"""

_LONGEST_SOCKET = timedelta(days=7)

MOVED = gettext_lazy(
    "Your games have moved to the account that you signed up for. Sign in here to play on."
)


@dataclass(slots=True)
class Credentials:
    session_key: str = ""
    player_id: int | None = None
    password_hash: str = ""
    has_moved: bool = False  # this browser's guest had become an account before the socket opened
    card_mark: str = ""

    @classmethod
    def from_session(cls, session_key: str) -> Self:
        request = _request_with(session_key)
        player, has_moved = find_player(request), guest_has_moved(request)
        if player is None:
            return cls(has_moved=has_moved)
        password_hash = player.user.password if player.user else ""
        return cls(session_key, player.pk, password_hash, has_moved, player.card_mark)

    def are_current(self) -> bool:
        """False after signing out or in, a new password elsewhere, a new card, or deletion."""
        return self.player_id is None or self._are_valid() or self._follow_new_password()

    def _are_valid(self) -> bool:
        now = connection.ops.adapt_datetimefield_value(timezone.now())
        facts = [self.session_key, now, self.player_id, self.card_mark, self.password_hash]
        with connection.cursor() as cursor:
            cursor.execute(_STILL_VALID, facts)
            return cursor.fetchone() is not None

    def _follow_new_password(self) -> bool:
        if successor := SessionStore(_forwarding_key(self.session_key)).get("successor"):
            self.session_key, self.password_hash = successor
            return self.are_current()
        return False

    def why_lapsed(self) -> str:
        if guest_has_moved(_request_with(self.session_key)):
            return str(MOVED)
        if self.card_mark:
            return gettext("Your card is no longer signed in here.")
        return gettext("You have logged out or in since this page opened.")


def change_password(request: HttpRequest, *, user: User, password: str) -> None:
    """Other devices are signed out. This browser gets a new session, which its sockets follow."""
    user.set_password(password)  # slow, so not inside the transaction
    is_signed_in, old_key = request.user == user, request.session.session_key
    with transaction.atomic():
        user.save(update_fields=["password"])
        if is_signed_in and old_key:
            auth.update_session_auth_hash(request, user)
            request.session.save()
            note = {"successor": [request.session.session_key, user.password]}
            expiry = timezone.now() + _LONGEST_SOCKET
            Session.objects.save(_forwarding_key(old_key), note, expiry)
        recheck_sockets(player_of(user).pk)


def _forwarding_key(session_key: str) -> str:
    """Of the row that says what a session became. The old cookie does not lead to it."""
    return salted_hmac("accounts.forwarding", session_key, algorithm="sha256").hexdigest()[:32]


def _request_with(session_key: str) -> HttpRequest:
    request = HttpRequest()
    request.session = SessionStore(session_key)
    request.user = auth.get_user(request)
    return request
