"""A form that is sent twice is acted on once, and both requests get the same answer.

Two requests are one submission when their address, fields and sender are the same, and so is their
mark. A page's script puts the mark in the field `submission`, and picks a new one whenever the page
is shown. Without that field, the mark is a cookie that every answer changes, so a request is new if
its sender had heard the last answer. Django has nothing of the kind, and each step here has a
test that fails without it.
"""

import asyncio
import json
import pickle
import secrets
import time
from base64 import urlsafe_b64encode
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from cryptography.fernet import Fernet
from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.crypto import salted_hmac

from common.http import wants_json
from common.refusals import OUTAGES

MARK_FIELD = "submission"
MARK_COOKIE = "answered"
SECONDS_KEPT = 30
_UNDER_WAY = b""
_POLL_SECONDS = 0.05
_FORM_TYPES = ("application/x-www-form-urlencoded", "multipart/form-data")


class Submission:
    """One form from one sender. It lives in the cache, which every web process shares."""

    def __init__(self, request: HttpRequest, cookies: Mapping[str, str]) -> None:
        mark = request.POST.get(MARK_FIELD) or cookies.get(MARK_COOKIE)
        facts = [request.get_full_path(), sorted(request.POST.lists()), _sender(request, cookies)]
        digest = salted_hmac(__name__, json.dumps([*facts, mark]), algorithm="sha512").digest()
        self._key = f"submission:{digest[:32].hex()}"
        # An answer may hold a session or a token, so only the same request can decrypt it.
        self._cipher = Fernet(urlsafe_b64encode(digest[32:]))

    def claim(self) -> HttpResponse | None:
        """The first request's answer, once it has one. None if this request is the one to act."""
        with suppress(*OUTAGES):  # without the cache, forms must still work
            while not cache.add(self._key, _UNDER_WAY, SECONDS_KEPT):
                if sealed := cache.get(self._key):
                    answer: HttpResponse = pickle.loads(self._cipher.decrypt(sealed))
                    return answer
                time.sleep(_POLL_SECONDS)
        return None

    def keep(self, answer: HttpResponse) -> None:
        with suppress(*OUTAGES):
            cache.set(self._key, self._cipher.encrypt(pickle.dumps(answer)), SECONDS_KEPT)

    def release(self) -> None:
        with suppress(*OUTAGES):
            cache.delete(self._key)


class AnswerRepeatsOnce:
    """Goes before all the middleware that sets cookies, so that a repeat gets those too."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if not _may_be_repeated(request):
            return self.get_response(request)
        cookies = request.COOKIES
        submission = Submission(request, cookies)
        if first_answer := submission.claim():
            return first_answer
        answer = self.get_response(request)
        if answer.status_code >= 400 or not isinstance(answer, HttpResponse):
            submission.release()  # a refusal may be tried again, and a stream cannot be kept
            return answer
        if MARK_FIELD not in request.POST:
            secure = settings.SESSION_COOKIE_SECURE
            mark = secrets.token_urlsafe(9)
            answer.set_cookie(MARK_COOKIE, mark, secure=secure, httponly=True, samesite="Lax")
        elif answer.cookies:
            # The page is still there to be clicked while the browser follows a redirect.
            renewed = {name: cookie.value for name, cookie in answer.cookies.items()}
            Submission(request, cookies | renewed).keep(answer)
        submission.keep(answer)
        return answer


class FinishPosts:
    """Wraps the ASGI application, so that a POST that has arrived whole gets as far as its answer.

    A second click makes the browser hang up on the first request. Django would then stop half way,
    with the seat taken but the session that owns it never saved.
    """

    def __init__(self, application: Any) -> None:
        self.application = application

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        is_whole, has_answered = False, asyncio.Event()

        async def receive_patiently() -> Any:
            nonlocal is_whole
            if is_whole and scope["method"] == "POST":  # all that can follow is the hanging up
                await has_answered.wait()
            message = await receive()
            is_whole = not message.get("more_body")
            return message

        async def answer(message: dict[str, Any]) -> None:
            has_answered.set()
            await send(message)

        await self.application(scope, receive_patiently, answer)


def _sender(request: HttpRequest, cookies: Mapping[str, str]) -> list[str]:
    """The secrets that only this visitor has. Even a newcomer has the CSRF cookie."""
    names = (settings.CSRF_COOKIE_NAME, settings.SESSION_COOKIE_NAME)
    return [*(cookies.get(name, "") for name in names), request.headers.get("Authorization", "")]


def _may_be_repeated(request: HttpRequest) -> bool:
    if request.method != "POST" or request.content_type not in _FORM_TYPES:
        return False
    *cookies, token = _sender(request, request.COOKIES)
    if request.POST.get(MARK_FIELD):
        return any(cookies) or bool(token)
    # A script that polls means each request, and a bot keeps no cookie to mark one with.
    return any(cookies) and not wants_json(request)
