"""Rate limits, counted in the cache so that every web process shares them."""

import time
from contextlib import suppress
from dataclasses import dataclass

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest
from django_stubs_ext import StrOrPromise

from common.refusals import OUTAGES, TooMany


@dataclass(frozen=True)
class RateLimit:
    """When the cache is down nothing is counted: play matters more than the limit."""

    name: str  # a key of `settings.LIMITS`
    seconds: int
    message: StrOrPromise

    def spend(self, who: object) -> None:
        with suppress(*OUTAGES):
            key = self._key(who)
            cache.add(key, 0, self.seconds)
            with suppress(ValueError):  # the window ended between the two calls
                used = cache.incr(key)
                if used == 1:  # if it ended just now, Redis has made a count that never ends
                    cache.touch(key, self.seconds)
                    cache.set(f"{key}:since", time.time(), self.seconds)
                self._refuse_past_limit(key, used)

    def check(self, who: object) -> None:
        """Refuse if nothing is left, without spending any."""
        with suppress(*OUTAGES):
            self._refuse_past_limit(key := self._key(who), cache.get(key, 0) + 1)

    def refund(self, who: object) -> None:
        with suppress(*OUTAGES, ValueError):
            if used := cache.get(key := self._key(who)):  # which counts refused tries too
                cache.decr(key, max(used - int(settings.LIMITS[self.name]), 0) + 1)

    def _key(self, who: object) -> str:
        return f"limit:{self.name}:{who}"

    def _refuse_past_limit(self, key: str, used: int) -> None:
        if used > settings.LIMITS[self.name]:
            if cache.get(f"{key}:since", 0) < time.time() + self.seconds:
                raise TooMany(self.message)
            cache.delete(key)  # the system's clock was set back, and the window would last as long


def client_address(peer: str, forwarded_for: str) -> str:
    """The visitor's address. Only entries that our own proxies added are believed."""
    proxies, hops = settings.ALLAUTH_TRUSTED_PROXY_COUNT, forwarded_for.split(",")
    address = hops[-proxies].strip() if 0 < proxies <= len(hops) else ""
    return address or peer


def address_of(request: HttpRequest) -> str:
    forwarded_for = request.headers.get("X-Forwarded-For", "")
    return client_address(request.META.get("REMOTE_ADDR", ""), forwarded_for)
