"""Pages that say what went wrong."""

import logging
from collections.abc import Mapping

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, JsonResponse, parse_cookie
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.translation import gettext, gettext_lazy
from django.views import defaults

from common.refusals import Forbidden, NotFound, Refusal, Unavailable
from hosting.guards.language import language_for

logger = logging.getLogger(__name__)


class Misconfigured(Refusal):
    title = gettext_lazy("The site is not set up for this address")


class WrongOrigin(Forbidden):
    title = Misconfigured.title


class TooLarge(Refusal):
    code, status, title = "too_large", 413, gettext_lazy("That is too large")


class Broken(Refusal):
    code, status = "unavailable", 500


def explain(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    if _wants_json(request.headers, request.path) or isinstance(refusal, Unavailable):
        return explain_to_anyone(request, refusal)
    return render(request, "refusal.html", {"refusal": refusal}, status=refusal.status)


def explain_to_anyone(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    """This page does not ask who the visitor is, so it needs no session and no database."""
    if isinstance(refusal, Misconfigured):
        with translation.override(None):  # logs are in English
            logger.warning("%s", str(refusal))
    return _answer(refusal, _wants_json(request.headers, request.path))


def too_large(headers: Mapping[str, str], path: str) -> HttpResponse:
    """The server asks for this before Django has seen the request."""
    kilobytes = settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 1024
    cookies = parse_cookie(headers.get("Cookie", ""))
    with translation.override(language_for(headers, cookies, path)):
        words = gettext("A request may hold at most %(size)d KB.")
        return _answer(TooLarge(words % {"size": kilobytes}), _wants_json(headers, path))


def server_error(request: HttpRequest) -> HttpResponse:
    if _wants_json(request.headers, request.path):
        return _answer(Broken(gettext("That was our fault, and it has been logged.")), as_json=True)
    return defaults.server_error(request)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        problem = gettext_lazy(
            "The site does not know the host name in this address. Whoever hosts it should set "
            "PLUMBLINE_URL to its public address, such as https://play.example.org, or add a "
            "further name to PLUMBLINE_ALLOWED_HOSTS."
        )
        return explain_to_anyone(request, Misconfigured(problem))
    return explain_to_anyone(request, Refusal(gettext("The request was too large or malformed.")))


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return explain(request, Forbidden(gettext("Your account may not do that.")))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return explain(request, NotFound(gettext("There is no page at this address.")))


def expired_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    own = [f"{request.scheme}://{request.get_host()}", *settings.CSRF_TRUSTED_ORIGINS]
    if request.headers.get("Origin") not in (None, *own):
        # The origin is not repeated: a forged form must not get its own address recommended.
        problem = gettext(
            "This form came from an address that the site does not know as its own. If the site "
            "is behind a proxy or tunnel, whoever hosts it should set PLUMBLINE_URL to its public "
            "address, with https:// if it has it, and PLUMBLINE_PROXY_COUNT to 1."
        )
        return explain(request, WrongOrigin(problem))
    message = gettext(
        "This page has expired, or cookies are off. Go back, reload it and try again."
    )
    return explain(request, Forbidden(message))


def _wants_json(headers: Mapping[str, str], path: str) -> bool:
    """A bot does, whatever it says that it accepts. `deploy/nginx.conf` has the same rule."""
    has_token = headers.get("Authorization", "").lower().startswith("bearer ")
    return has_token or path.startswith("/api/") or headers.get("Accept") == "application/json"


def _answer(refusal: Refusal, as_json: bool) -> HttpResponse:
    if as_json:
        return JsonResponse({"error": str(refusal), "code": refusal.code}, status=refusal.status)
    page = render_to_string("refusal.html", {"refusal": refusal})
    return HttpResponse(page, status=refusal.status)
