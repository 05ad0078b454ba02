"""Which language each person reads.

Their own choice comes first, then their club's if they have a card, their browser's, and the site's
default. A cookie holds the choice of a visitor who is not yet a player. For a player it holds a
copy, which each page renews, so that scripts' requests and error pages need no query.
"""

from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from typing import Any

from allauth.account.signals import user_signed_up
from django.conf import settings
from django.contrib.auth.signals import user_logged_in
from django.http import HttpRequest, HttpResponse
from django.utils import translation

from accounts import players
from accounts.holdings import HOLDINGS, Holdings
from accounts.models import Player, User
from common import identity, languages
from common.refusals import OUTAGES

# Each gives the language of a circle, or "" if its coaches have set none.
OF_CIRCLES: list[Callable[[str], str]] = []


def speaking_to(user: User | None) -> AbstractContextManager[None]:
    """For mail. Within the block, text is in the user's language, or else the site's default."""
    language = ""
    if user and user.pk:
        player = Player.objects.filter(user=user).first()
        language = stored_for(player) or languages.offered(user.mail_language)
    return translation.override(language or languages.default(identity.current()))


def stored_for(player: Player | None) -> str:
    """Their own choice, or else their club's, or else ""."""
    if player is None:
        return ""
    of_club = (find(player.circle) for find in OF_CIRCLES if player.is_member)
    return languages.offered(player.language) or languages.offered(next(of_club, ""))


def choose(request: HttpRequest, language: str) -> None:
    request.COOKIES[settings.LANGUAGE_COOKIE_NAME] = language
    if player := players.find_player(request):
        _save(player, language)
    _follow(request, player)


def start_afresh(request: HttpRequest, player: Player | None) -> None:
    """Someone else is at the browser, and the last person's choice is not theirs."""
    request.COOKIES.pop(settings.LANGUAGE_COOKIE_NAME, None)
    _follow(request, player)


def reader_of(request: HttpRequest) -> Player | None:
    """The visitor as they were when the request began, without asking the database again."""
    known: Player | None = getattr(request, "reader", None)
    return known or players.find_player(request)


class FollowReader:
    """Gives a page the language that is stored for its reader, and keeps the cookie in step."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        name = settings.LANGUAGE_COOKIE_NAME
        received = request.COOKIES.get(name)
        if _is_for_a_page(request):
            with suppress(*OUTAGES):
                _follow(request, _find_reader(request))
        response = self.get_response(request)
        if (value := request.COOKIES.get(name)) is None and received is not None:
            response.delete_cookie(name, samesite="Lax")
        elif value is not None and value != received:
            # A copy ends with the session, as at midnight for a card on a shared tablet.
            is_copy = value.endswith(languages.COPY)
            age = request.session.get_expiry_age() if is_copy else settings.LANGUAGE_COOKIE_AGE
            secure = settings.SESSION_COOKIE_SECURE
            response.set_cookie(name, value, age, secure=secure, httponly=True, samesite="Lax")
        return response


class LanguageHoldings(Holdings):
    def move(self, guest: Player, account: Player) -> None:
        if guest.language and not account.language:
            _save(account, guest.language)


def connect() -> None:
    HOLDINGS.append(LanguageHoldings())
    user_signed_up.connect(_note_sign_up)
    user_logged_in.connect(_note_sign_in)


def _note_sign_up(request: HttpRequest, user: User, **kwargs: Any) -> None:
    """Now, because the link in their first mail may be opened on another device."""
    user.mail_language = languages.active()
    user.save(update_fields=["mail_language"])
    if chosen := languages.in_cookie(request.COOKIES):
        _save(players.player_of(user), chosen)


def _note_sign_in(request: HttpRequest, user: User, **kwargs: Any) -> None:
    _follow(request, players.player_of(user))


def _is_for_a_page(request: HttpRequest) -> bool:
    """Pictures, scripts and probes do not ask for HTML, and stay clear of the session."""
    accepted = request.headers.get("Accept", "text/html")
    return "text/html" in accepted and not request.path.startswith("/api/")


def _find_reader(request: HttpRequest) -> Player | None:
    if settings.SESSION_COOKIE_NAME not in request.COOKIES:
        return None
    return players.find_player(request)


def _follow(request: HttpRequest, player: Player | None) -> None:
    if not hasattr(request, "LANGUAGE_CODE") or getattr(request, "bot", None):
        return  # it did not come through the middleware, or has no person behind it
    name, cookies = settings.LANGUAGE_COOKIE_NAME, request.COOKIES
    unsaved = languages.offered(cookies.get(name))
    # Whoever chose it before an account or a card signed in may have been someone else.
    if player and player.is_guest and unsaved and not player.language:
        _save(player, unsaved)
    if stored := stored_for(player):
        cookies[name] = stored + languages.COPY
    elif not unsaved:
        cookies.pop(name, None)
    language = languages.asked_for(cookies, request.headers.get("Accept-Language", ""))
    vars(request).update(reader=player, LANGUAGE_CODE=language)
    translation.activate(language)
    is_theirs = stored or not unsaved
    if player and (user := player.user) and is_theirs and user.mail_language != language:
        user.mail_language = language
        User.objects.filter(pk=user.pk).update(mail_language=language)


def _save(player: Player, language: str) -> None:
    player.language = language
    Player.objects.filter(pk=player.pk).update(language=language)
