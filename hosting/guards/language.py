from collections.abc import Callable, Mapping

from django.http import HttpRequest, HttpResponseBase
from django.utils import translation
from django.utils.cache import patch_vary_headers

from accounts.bots import tokens
from common import languages

_WORDED = ("text/html", "application/json")


class SpeakLanguage:
    """Goes first and needs no database, so that any guard's refusal can be understood.

    `accounts.languages.FollowReader` then corrects it by what is stored for the player.
    """

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        with translation.override(None):  # which puts back whatever was active
            activate_for(request)
            response = self.get_response(request)
        is_worded = response.get("Content-Type", "").startswith(_WORDED)
        if is_worded and not response.has_header("Content-Language"):  # or its address decided
            response["Content-Language"] = request.LANGUAGE_CODE
            patch_vary_headers(response, ["Accept-Language", "Cookie"])
        return response


def activate_for(request: HttpRequest) -> None:
    is_bot = hasattr(request, "bot")  # whose headers and cookies have been replaced by now
    language = language_for(request.headers, request.COOKIES, request.path)
    request.LANGUAGE_CODE = languages.ENGLISH if is_bot else language
    translation.activate(request.LANGUAGE_CODE)


def language_for(headers: Mapping[str, str], cookies: Mapping[str, str], path: str) -> str:
    """Programs get English, whatever the site's default is."""
    accepted = headers.get("Accept-Language", "")
    token = tokens.offered(headers.get("Authorization", ""), has_cookies=bool(cookies))
    if token is not None or (path.startswith("/api/") and not (cookies or accepted)):
        return languages.ENGLISH
    return languages.asked_for(cookies, accepted)
