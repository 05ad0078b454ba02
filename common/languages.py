"""Which language a request asks for. None of this needs the database."""

from collections.abc import Mapping
from contextlib import suppress

from django.conf import settings
from django.utils.translation import get_language, get_supported_language_variant
from django.utils.translation.trans_real import parse_accept_lang_header

from common import identity

ENGLISH = "en-gb"
# It ends a cookie that only repeats what is stored for the player or their club.
COPY = ".copy"


def active() -> str:
    """The reader's, or English where there is no reader, as in a command."""
    return get_language() or ENGLISH


def offered(code: str | None) -> str:
    """The code, or "" if the site has no such language, as when a catalogue has been removed."""
    return next((each for each, _name in settings.LANGUAGES if each == code), "")


def in_cookie(cookies: Mapping[str, str]) -> str:
    return offered(cookies.get(settings.LANGUAGE_COOKIE_NAME, "").removesuffix(COPY))


def of_browser(accept_language: str) -> str:
    """The first that the site has, in any variant: es-MX gets Spanish, and zh-TW Chinese."""
    for code, weight in parse_accept_lang_header(accept_language):
        if weight and code != "*":
            with suppress(LookupError):
                return get_supported_language_variant(code)
    return ""


def default(site: identity.Identity) -> str:
    return offered(site.language) or settings.LANGUAGE_CODE


def asked_for(cookies: Mapping[str, str], accept_language: str) -> str:
    return in_cookie(cookies) or of_browser(accept_language) or default(identity.last_known())
