"""A socket that knows which player is at the other end."""

from django.conf import settings

from accounts.credentials import Credentials
from common.sockets.base import BaseSocket


class PlayerSocket(BaseSocket):
    def identify(self) -> Credentials:
        return Credentials.from_session(self.scope["cookies"].get(settings.SESSION_COOKIE_NAME, ""))
