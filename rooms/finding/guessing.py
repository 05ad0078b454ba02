"""Limits on wrong codes, which let a class of thirty mistype but make guessing impractical.

One browser gets few tries, and its whole network many more. Past either limit a right code is
refused too, or a guesser could tell it from a wrong one.
"""

from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.utils.translation import gettext_lazy

from common.limits import RateLimit, address_of

WRONG_CODES = RateLimit(
    "wrong_codes_per_10min",
    600,
    gettext_lazy("Too many wrong codes came from your network. Wait ten minutes."),
)
_OWN_WRONG_CODES = RateLimit(
    "wrong_codes_per_browser",
    600,
    gettext_lazy("You have tried too many wrong codes. Wait ten minutes."),
)


def guard(request: HttpRequest, found: bool) -> None:
    count(address_of(request), browser_of(request), found=found)


def guard_socket(address: str, player_id: int | None, found: bool) -> None:
    count(address, player_id, found=found)


def browser_of(request: HttpRequest) -> str:
    """Its CSRF cookie, which a visitor has even before they are a player."""
    get_token(request)
    return str(request.META["CSRF_COOKIE"])


def count(address: str, browser: object, *, found: bool) -> None:
    """The browser's limit comes first, so that one prankster does not use up the network's."""
    for limit, who in ((_OWN_WRONG_CODES, browser), (WRONG_CODES, address)):
        if who is not None:
            (limit.check if found else limit.spend)(who)
