from typing import cast

from allauth.account.models import EmailAddress
from allauth.core import ratelimit
from allauth.decorators import rate_limit
from django.contrib import auth, messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from accounts import players
from accounts.adapter import MAIL_FAILED_KEY, PENDING_EMAIL_KEY
from accounts.forms import DeletionForm, ProfileForm, ResendForm
from accounts.models import User
from common.http import json_download, posted, shows_a_form
from common.refusals import NotFound, TooMany


@login_required
@shows_a_form
def profile(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    form = ProfileForm(posted(request), initial={"name": user.name})
    if form.is_valid():
        user.name = form.cleaned_data["name"]
        user.save(update_fields=["name"])
        messages.success(request, "Your name is saved.")
        return redirect("profile")
    return render(request, "account/profile.html", {"form": form})


@shows_a_form
def resend_confirmation(request: HttpRequest) -> HttpResponse:
    form = ResendForm(posted(request), initial={"email": request.session.get(PENDING_EMAIL_KEY)})
    if not form.is_valid():
        return render(request, "account/resend.html", {"form": form})
    email = form.cleaned_data["email"].lower()
    if not ratelimit.consume(request, action="resend_confirmation", key=email):
        raise TooMany("That is a lot of emails. Wait three minutes, then ask again.")
    request.session[PENDING_EMAIL_KEY] = email
    request.session.pop(MAIL_FAILED_KEY, None)
    if address := EmailAddress.objects.filter(email=email, verified=False).first():
        address.send_confirmation(request)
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
@rate_limit(action="reauthenticate")
def delete(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    form = DeletionForm(user, posted(request))
    if not form.is_valid():
        return render(request, "account/delete.html", {"form": form})
    players.delete_account(user=user)
    auth.logout(request)
    messages.success(request, "Your account is deleted.")
    return redirect("home")
