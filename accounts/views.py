"""The pages about oneself: the account or guest, who else used this browser, export, deletion."""

from typing import cast

from allauth.account.utils import get_next_redirect_url
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts import browsers, holdings, players
from accounts.forms import DeletionForm, ProfileForm
from accounts.models import User
from common.http import json_download, posted, shows_a_form
from common.limits import RateLimit
from common.refusals import Forbidden, NotFound
from common.stand_ins import shown_name

PASSWORD_GUESSES = RateLimit(
    "password_guesses_per_5min",
    300,
    gettext_lazy("That is too many wrong passwords. Wait five minutes."),
)


@login_required
@shows_a_form
def profile(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    form = ProfileForm(posted(request), initial={"name": user.name})
    if form.is_valid():
        players.rename(user=user, name=form.cleaned_data["name"])
        messages.success(request, gettext("Your name is saved."))
        return redirect("profile")
    return render(request, "account/profile.html", {"form": form})


@require_safe
@never_cache
def this_browser(request: HttpRequest) -> HttpResponse:
    return render(request, "account/browser.html")


@require_POST
def start_afresh(request: HttpRequest) -> HttpResponse:
    guest = browsers.set_guest_aside(request)
    browsers.become(request, None)
    text = gettext("This browser has started afresh.")
    if guest:
        text = gettext("This browser has started afresh. “Played here before?” is the way back.")
    messages.info(request, text)
    return _onward(request)


@require_POST
def come_back(request: HttpRequest, guest_id: int) -> HttpResponse:
    guest = browsers.find_earlier_guest(request, guest_id)
    browsers.set_guest_aside(request)
    browsers.become(request, guest)
    messages.success(request, gettext("Welcome back, %(name)s.") % {"name": shown_name(guest.name)})
    return _onward(request)


@shows_a_form
@never_cache
def claim_guest(request: HttpRequest, guest_id: int) -> HttpResponse:
    account = players.find_player(request)
    if account is None or account.is_guest:
        return redirect_to_login(request.get_full_path())
    guest = browsers.earlier_guests(request).filter(pk=guest_id).first()
    if guest is None:  # answered already, in another tab or before Back
        return _onward(request)
    if request.method != "POST":
        context = {
            "guest": guest,
            "things": holdings.describe(guest),
            "have_met": bool(holdings.shared_by(guest, account)),
        }
        return render(request, "account/claim.html", context)
    if request.POST.get("answer") == "yes":
        if players.take_over(guest=guest, account=account):
            to_card = gettext("Those games are on your card now.")
            to_account = gettext("Those games are in your account now.")
            messages.success(request, to_card if account.is_member else to_account)
        elif account.is_member:
            text = gettext("What is still going on stays with %(name)s. The rest is yours now.")
            messages.success(request, text % {"name": shown_name(guest.name)})
        else:
            text = gettext("What you both took part in stays with %(name)s. The rest is yours now.")
            messages.success(request, text % {"name": shown_name(guest.name)})
        browsers.note_new_person(request)
    return _onward(request)


@require_safe
def export(request: HttpRequest) -> HttpResponse:
    player = players.find_player(request)
    if player is None:
        raise NotFound(gettext("Nothing is stored about you yet."))
    return json_download(players.export(player), "data")


@shows_a_form
def delete(request: HttpRequest) -> HttpResponse:
    player = players.find_player(request)
    if player is None:
        return redirect_to_login(request.path)
    if player.is_member:  # or the next child at a tablet could erase the last one
        raise Forbidden(gettext("To have your data erased, ask your coach to remove you."))
    if player.user:
        return _delete_account(request, player.user)
    if request.method != "POST":
        return render(request, "account/delete_guest.html", {"things": holdings.describe(player)})
    browsers.become(request, None)
    players.delete_player(player=player)
    messages.success(request, gettext("Your data is deleted."))
    return redirect("home")


def _delete_account(request: HttpRequest, user: User) -> HttpResponse:
    form = DeletionForm(user, posted(request))
    if form.is_bound:
        PASSWORD_GUESSES.spend(user.pk)
    if not form.is_valid():
        return render(request, "account/delete.html", {"form": form})
    browsers.sign_out(request)
    players.delete_account(user=user)
    messages.success(request, gettext("Your account is deleted."))
    return redirect("home")


def _onward(request: HttpRequest) -> HttpResponse:
    # Not `redirect`, which would take the visitor's text for the name of a view.
    return HttpResponseRedirect(get_next_redirect_url(request) or reverse("home"))
