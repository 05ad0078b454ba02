"""Printing cards, signing in with one, and handing the device on."""

import re
import unicodedata
from collections.abc import Sequence
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import get_language, gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts import browsers
from accounts.players import find_player
from clubs import access
from clubs.models import Club, Member
from clubs.roster import cards, joining, signin
from clubs.roster.forms import CardForm
from common import languages, links
from common.http import posted, shows_a_form
from common.qr import qr_svg
from common.refusals import Refusal


@shows_a_form
@never_cache
def sign_in(request: HttpRequest) -> HttpResponse:
    form, status = CardForm(posted(request)), 400 if request.method == "POST" else 200
    if form.is_valid():
        typed, is_own = form.cleaned_data["code"], form.cleaned_data["is_own_device"]
        try:
            return signin.sign_in(request, typed, is_own_device=is_own)
        except Refusal as refusal:
            form.add_error("code", str(refusal))
            status = refusal.status
    return render(request, "clubs/roster/sign_in.html", {"form": form}, status=status)


@require_POST
def hand_over(request: HttpRequest) -> HttpResponse:
    browsers.set_guest_aside(request)
    browsers.become(request, None)
    return redirect("card")


@require_safe
@never_cache
def mine(request: HttpRequest) -> HttpResponse:
    player = find_player(request)
    if player is None or not player.is_member:
        return redirect("card")
    context = {
        "club": access.clubs_of(player).get(),
        "ends_today": request.session.get_expiry_age() < signin.LONGEST_DAY.total_seconds(),
    }
    return render(request, "clubs/roster/my_card.html", context)


@shows_a_form
@never_cache
def replace(request: HttpRequest, code: str) -> HttpResponse:
    visit = access.as_coach(request, code)
    if request.method == "POST":
        chosen = [int(each) for each in request.POST.getlist("card") if _is_id(each)]
        if issued := cards.replace(club=visit.club, card_ids=chosen):
            return sheet(request, visit, issued)
        replaced = gettext("Those cards have been replaced already. Tick them to do it again.")
        messages.warning(request, replaced if chosen else gettext("Tick who needs a new card."))
        return redirect("new_cards", visit.club.pk)
    holders = [member for member in in_order(visit.club) if member.has_card]
    context = {"visit": visit, "tab": "members", "members": holders}
    return render(request, "clubs/roster/new_cards.html", context)


def sheet(
    request: HttpRequest, visit: access.Visit, issued: Sequence[cards.Issued]
) -> HttpResponse:
    """It answers the POST itself, because a redirect would need the codes kept somewhere."""
    address = links.shareable(request, reverse("card"))
    # A browser does not send what follows "#", so no log and no link preview sees the code.
    printed = [
        {"name": member.name, "code": secret.grouped, "qr": qr_svg(f"{address}#{secret.code}")}
        for member, secret in issued
    ]
    context = {
        "visit": visit,
        "tab": "members",
        "cards": printed,
        "address": address,
        "printed_in": languages.offered(visit.club.language) or get_language(),
        "is_loopback": split_domain_port(urlsplit(address).netloc)[0] in settings.LOOPBACK_HOSTS,
    }
    return render(request, "clubs/roster/cards.html", context)


def in_order(club: Club) -> list[Member]:
    return sorted(joining.members_of(club), key=_alphabetical)


def _alphabetical(member: Member) -> str:
    """Émile is among the Es, and "Pupil 2" comes before "Pupil 10"."""
    letters = unicodedata.normalize("NFKD", member.name).casefold()
    bare = "".join(each for each in letters if not unicodedata.combining(each))
    return re.sub(r"\d+", lambda number: number[0].zfill(4), bare)


def _is_id(text: str) -> bool:
    return text.isdecimal() and len(text) < 18
