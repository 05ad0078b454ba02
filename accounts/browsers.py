"""Which person a browser stands for, how that changes, and the way back for a guest.

Beside the session's, a browser has three cookies here, and `accounts.languages` keeps a fourth.
`person` is a mark that changes whenever the person does, by which old pages know that they are
stale. `browser` is a secret that leads to the guests who made way here. `zone` is its time zone,
which the page's script sets.
"""

import re
from collections.abc import Callable
from datetime import datetime
from secrets import token_hex
from zoneinfo import ZoneInfo

from django.conf import settings
from django.contrib import auth
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import rotate_token
from django.utils import timezone
from django.utils.translation import gettext

from accounts import holdings, languages, players
from accounts.models import Player, User
from common.refusals import NotFound

_PERSON, _BROWSER, _ZONE = "person", "browser", "zone"
_RENEWED_KEY = "renewed"


def person_mark(request: HttpRequest) -> str:
    return _token(request, _PERSON)


def note_new_person(request: HttpRequest) -> None:
    request.COOKIES[_PERSON] = token_hex(16)


def earlier_guests(request: HttpRequest) -> QuerySet[Player]:
    guests = Player.objects.guests().exclude(left_in="")
    return guests.filter(left_in=_token(request, _BROWSER)).order_by("-left_at")


def find_earlier_guest(request: HttpRequest, guest_id: int) -> Player:
    if guest := earlier_guests(request).filter(pk=guest_id).first():
        return guest
    raise NotFound(
        gettext("This browser has no such guest. Their games may have moved to an account.")
    )


def set_guest_aside(request: HttpRequest) -> Player | None:
    """Keep a way back to the session's guest, and return them, unless they have nothing to keep."""
    guest = players.guest_of(request)
    if guest is None or not (guest.guest_name or holdings.describe(guest)):
        return None
    browser = request.COOKIES[_BROWSER] = _token(request, _BROWSER) or token_hex(16)
    Player.objects.filter(pk=guest.pk).update(left_in=browser, left_at=timezone.now())
    return guest


def become(request: HttpRequest, guest: Player | None) -> None:
    """End the session, with its sockets and open forms, and go on as this guest or as nobody."""
    leaver = players.find_player(request)
    auth.logout(request)
    rotate_token(request)
    note_new_person(request)
    languages.start_afresh(request, guest)
    if leaver:
        players.recheck_sockets(leaver.pk)
    if guest:
        request.session[players.GUEST_KEY] = guest.pk
        Player.objects.filter(pk=guest.pk).update(left_in="", left_at=None)


def sign_in_member(request: HttpRequest, member: Player, *, until: datetime | None) -> None:
    become(request, None)
    request.session[players.CARD_KEY] = {"player": member.pk, "mark": member.card_mark}
    request.session.set_expiry(until)
    languages.start_afresh(request, member)


def drop_card(request: HttpRequest) -> None:
    """Once the card has stopped working, or an account has signed in over it."""
    if card := request.session.pop(players.CARD_KEY, None):
        request.session.set_expiry(None)
        note_new_person(request)
        players.recheck_sockets(card["player"])


def sign_out(request: HttpRequest) -> None:
    """A guest who lent their browser has it back."""
    become(request, players.guest_of(request))


class RememberBrowser:
    """Shows dates in the browser's zone, and keeps its cookies for a year from its last visit."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        zone, mark = _zone_of(request), person_mark(request)
        with timezone.override(zone):
            response = self.get_response(request)
        if (response.status_code < 400 and _renew(request, zone)) or mark != person_mark(request):
            # The mark ends with the session, so that a page left open learns of that.
            ages = {
                _PERSON: request.session.get_expiry_age(),
                _BROWSER: settings.SESSION_COOKIE_AGE,
            }
            for name, age in ages.items():
                if value := _token(request, name):
                    response.set_cookie(
                        name,
                        value,
                        max_age=age,
                        secure=settings.SESSION_COOKIE_SECURE,
                        httponly=name == _BROWSER,
                        samesite="Lax",
                    )
        return response


def _renew(request: HttpRequest, zone: ZoneInfo | None) -> bool:
    """Writing to a session starts its year again. Once a day is enough."""
    session, stamp = request.session, f"{timezone.now().date()} {zone} {person_mark(request)}"
    if not (session.accessed and session.keys()) or session.get(_RENEWED_KEY) == stamp:
        return False
    session[_RENEWED_KEY] = stamp
    if zone and (user_id := session.get(auth.SESSION_KEY)):
        User.objects.filter(pk=user_id).update(time_zone=zone.key)
    return True


def _token(request: HttpRequest, name: str) -> str:
    value = request.COOKIES.get(name, "")
    return value if re.fullmatch(r"[0-9a-f]{32}", value) else ""


def _zone_of(request: HttpRequest) -> ZoneInfo | None:
    try:
        return ZoneInfo(request.COOKIES[_ZONE][:64])
    except (KeyError, ValueError, OSError):
        return None
