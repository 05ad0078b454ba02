from typing import cast

from allauth.account.models import EmailAddress
from django.contrib import auth, messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from accounts import addresses, players
from accounts.adapter import MAIL_FAILED_KEY, PENDING_EMAIL_KEY
from accounts.forms import DeletionForm, ProfileForm, ResendForm
from accounts.models import User
from common.http import json_download, posted, shows_a_form
from common.limits import RateLimit, address_of
from common.refusals import NotFound

PASSWORD_GUESSES = RateLimit(
    "password_guesses_per_5min", 300, "That is too many wrong passwords. Wait five minutes."
)


@login_required
@shows_a_form
def profile(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    form = ProfileForm(posted(request), initial={"name": user.name})
    if form.is_valid():
        players.rename(user=user, name=form.cleaned_data["name"])
        messages.success(request, "Your name is saved.")
        return redirect("profile")
    return render(request, "account/profile.html", {"form": form})


@shows_a_form
def resend_confirmation(request: HttpRequest) -> HttpResponse:
    form = ResendForm(posted(request), initial={"email": request.session.get(PENDING_EMAIL_KEY)})
    if not form.is_valid():
        return render(request, "account/resend.html", {"form": form})
    email = form.cleaned_data["email"].lower()
    addresses.LINK_REQUESTS.spend(address_of(request))
    request.session[PENDING_EMAIL_KEY] = email
    request.session.pop(MAIL_FAILED_KEY, None)
    if address := EmailAddress.objects.filter(email=email, verified=False).order_by("pk").last():
        address.send_confirmation(request)
    else:  # counted all the same, or the limit would show which addresses are waiting
        addresses.MAILS.spend(addresses.mailbox(email))
    if not request.session.get(MAIL_FAILED_KEY):
        messages.success(
            request, f"If {email} is waiting to be confirmed, a new link is on its way."
        )
    return redirect("account_email_verification_sent")


@require_safe
def export(request: HttpRequest) -> HttpResponse:
    player = players.find_player(request)
    if player is None:
        raise NotFound("Nothing is stored about you yet.")
    return json_download(players.export(player), "data")


@login_required
@shows_a_form
def delete(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    form = DeletionForm(user, posted(request))
    if form.is_bound:
        PASSWORD_GUESSES.spend(user.pk)
    if not form.is_valid():
        return render(request, "account/delete.html", {"form": form})
    players.delete_account(user=user)
    auth.logout(request)
    messages.success(request, "Your account is deleted.")
    return redirect("home")
