"""Recognising a bot by its token."""

import secrets
from dataclasses import dataclass
from hashlib import sha256
from typing import ClassVar, Self

from django.db.models import QuerySet
from django.utils import timezone

from accounts import suspensions
from accounts.models import Player, Token, User
from common.sockets.base import SignedOut

PREFIX = "plumb_"  # lets people, and scanners for leaked secrets, see what it is


def mint(bot: Player) -> str:
    secret = f"{PREFIX}{secrets.token_hex(24)}"
    Token.objects.create(bot=bot, digest=_digest(secret), ending=secret[-4:])
    return secret


def offered(authorization: str, *, has_cookies: bool) -> str | None:
    """The token in an Authorization header. A proxy may add one of its own for a browser."""
    scheme, _, rest = authorization.strip().partition(" ")
    secret = rest.strip()
    is_ours = scheme.lower() == "bearer" and (secret.startswith(PREFIX) or not has_cookies)
    return secret if is_ours else None


def find(secret: str, *, maker: User) -> Token | None:
    return Token.objects.filter(digest=_digest(secret), bot__maker=maker).first()


def redeem(secret: str) -> Token:
    token = _in_force().select_related("bot").filter(digest=_digest(secret)).first()
    if token is None:
        raise SignedOut("That token is not valid. It is mistyped, or it has been revoked.")
    suspensions.require_none(token.bot_id)
    now = timezone.now()
    if token.used_at is None or token.used_at.date() != now.date():  # one write a day is enough
        Token.objects.filter(pk=token.pk).update(used_at=now)
    return token


@dataclass(frozen=True, slots=True)
class BotCredentials:
    player_id: int
    token_id: int
    has_moved: ClassVar[bool] = False

    @classmethod
    def from_secret(cls, secret: str) -> Self:
        token = redeem(secret)
        return cls(token.bot_id, token.pk)

    def are_current(self) -> bool:
        token = _in_force().filter(pk=self.token_id, bot__suspended_for="")
        return token.exclude(bot__maker__player__suspended_for__gt="").exists()

    def why_lapsed(self) -> str:
        return "This token has been revoked."


def _in_force() -> QuerySet[Token]:
    return Token.objects.filter(bot__maker__is_active=True)


def _digest(secret: str) -> str:
    # A slow hash protects guessable passwords. These have 192 random bits.
    return sha256(secret.encode()).hexdigest()
