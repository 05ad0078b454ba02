"""Signing a browser in with a card."""

from datetime import datetime, time, timedelta
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext

from accounts import browsers, holdings, players
from clubs import access
from clubs.roster import cards
from clubs.term import presence
from common.refusals import NotFound
from rooms import codes
from rooms.finding import guessing

LONGEST_DAY = timedelta(hours=25)
_NEAR_ENOUGH = 3  # letters too few, in what was still meant as a card's code


def sign_in(request: HttpRequest, typed: str, *, is_own_device: bool = False) -> HttpResponse:
    code = cards.tidy(typed)
    member = cards.holder_of(code)
    guessing.guard(request, found=member is not None)
    if member is None:
        raise NotFound(_why_unknown(code))
    guest = browsers.set_guest_aside(request)
    browsers.sign_in_member(request, member.player, until=None if is_own_device else _midnight())
    member.refresh_from_db(fields=["seen_at"])  # their own sign-out may have changed it
    access.note_visit(member)
    if guest and holdings.describe(guest):
        return redirect("claim_guest", guest.pk)
    return redirect("home")


def take_code(request: HttpRequest, typed: str) -> HttpResponse | None:
    """For the field that takes any code. It cannot ask, so it assumes a shared device."""
    is_other_link = "/" in typed and "/card/" not in typed.lower()
    if is_other_link or len(cards.tidy(typed)) < cards.LENGTH - _NEAR_ENOUGH:
        return None
    return sign_in(request, typed)


def note_sign_out(request: HttpRequest, **kwargs: Any) -> None:
    if member := players.member_of(request):
        presence.note_left(member)


def make_way_for_account(request: HttpRequest, **kwargs: Any) -> None:
    note_sign_out(request)
    browsers.drop_card(request)


def _midnight() -> datetime:
    """In the site's time zone, or else the browser's."""
    return timezone.make_aware(datetime.combine(timezone.localdate() + timedelta(days=1), time()))


def _why_unknown(code: str) -> str:
    if len(code) != cards.LENGTH:
        text = gettext("A card’s code has %(length)d letters and digits. This one has %(typed)d.")
        return text % {"length": cards.LENGTH, "typed": len(code)}
    if stray := next((letter for letter in code if letter not in codes.ALPHABET), None):
        text = gettext("No card’s code has “%(letter)s” in it. Look at that one again.")
        return text % {"letter": stray}
    return gettext("No card has that code. Check each letter, or ask your coach for a new card.")
