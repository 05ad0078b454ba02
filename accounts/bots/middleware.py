"""Lets a bot use the same routes as a person, and tells it in JSON what the page would say."""

import re
from collections.abc import Callable
from http import HTTPStatus
from urllib.parse import urlsplit

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.http.request import HttpHeaders

from accounts.bots import schema, tokens
from common.refusals import OUTAGES, Forbidden, Refusal, Stale, Unavailable

_SOCKET_OF_PAGE = {"rounds": "rounds", "r": "rooms"}


class WrongMethod(Refusal):
    status = HTTPStatus.METHOD_NOT_ALLOWED


class BotTokens:
    """Goes before the session middleware, so that a token is never mixed with a cookie's powers."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        authorization = request.headers.get("Authorization", "")
        secret = tokens.offered(authorization, has_cookies=bool(request.COOKIES))
        is_for_bots = secret is not None and schema.describes(request.method or "", request.path)
        # Other routes have bearer tokens of their own, such as the metrics'.
        if secret is None or not (is_for_bots or secret.startswith(tokens.PREFIX)):
            response = self.get_response(request)
            is_wrong_method = response.status_code == WrongMethod.status
            if is_wrong_method and request.path.startswith("/api/"):
                return _refuse(WrongMethod("This address answers only GET."))
            return response
        try:
            if not is_for_bots:
                raise Forbidden("A token cannot do that. /api/openapi.json lists what it can do.")
            _become_bot(request, secret)
            return _in_json(request, self.get_response(request))
        except Refusal as refusal:
            return _refuse(refusal)
        except OUTAGES:
            return _refuse(Unavailable())


def _become_bot(request: HttpRequest, secret: str) -> None:
    vars(request).update(
        bot=tokens.redeem(secret).bot,
        COOKIES={},
        headers=HttpHeaders(request.META | {"HTTP_ACCEPT": "application/json"}),
        csrf_processing_done=True,  # another site's page cannot make a browser send this header
    )


def _in_json(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    response.cookies.clear()
    if response.get("Content-Type") == "application/json":
        return response
    for message in messages.get_messages(request):
        if message.level >= messages.WARNING:  # such as that the room is full
            raise Stale(str(message))
    if "Location" in response:
        page = urlsplit(response["Location"]).path
        return JsonResponse({"page": page, "socket": _socket_of(page)})
    if response.status_code >= HTTPStatus.INTERNAL_SERVER_ERROR:
        raise Unavailable
    raise Refusal("The request was not accepted. /api/openapi.json describes its fields.")


def _socket_of(page: str) -> str | None:
    match = re.fullmatch(rf"/({'|'.join(_SOCKET_OF_PAGE)})/([^/]+)/", page)
    return f"/ws/{_SOCKET_OF_PAGE[match[1]]}/{match[2]}/" if match else None


def _refuse(refusal: Refusal) -> HttpResponse:
    response = JsonResponse({"error": str(refusal), "code": refusal.code}, status=refusal.status)
    if refusal.status == HTTPStatus.UNAUTHORIZED:
        response["WWW-Authenticate"] = "Bearer"
    return response
