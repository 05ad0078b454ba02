from typing import cast

from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.bots import making, tokens
from accounts.bots.schema import SCHEMA
from accounts.models import MAX_BOT_NAME_LENGTH, User
from accounts.players import find_player
from common.http import posted, shows_a_form
from common.names import NameField
from common.refusals import Refusal, TooMany
from common.sockets.base import SignedOut

# Carries a new token across the redirect. The session would put it in the database.
_SECRET_COOKIE = "new_token"


class BotForm(forms.Form):
    name = NameField(
        label=gettext_lazy("Bot’s name"),
        max_length=MAX_BOT_NAME_LENGTH,
        # Translators: Of a bot’s name. "BOT" is the same in every language.
        help_text=gettext_lazy("Everyone sees it with BOT in front."),
        widget=forms.TextInput({"autocomplete": "off"}),
    )


@login_required
@shows_a_form
@never_cache
def bots(request: HttpRequest) -> HttpResponse:
    maker, form = cast(User, request.user), BotForm(posted(request))
    if form.is_valid():
        try:
            return _show_once(making.make_bot(maker=maker, name=form.cleaned_data["name"])[1])
        except Refusal as refusal:
            form.add_error("name", str(refusal))
    secret = request.get_signed_cookie(_SECRET_COOKIE, "")
    context = {
        "form": form,
        "bots": maker.bots.order_by("-pk").prefetch_related("tokens"),
        "secret": secret,
        "new_token": tokens.find(secret, maker=maker),
    }
    response = render(request, "account/bots.html", context)
    if secret:
        response.delete_cookie(_SECRET_COOKIE, path=reverse("bots"))
    return response


@login_required
@require_POST
def add_token(request: HttpRequest, bot_id: int) -> HttpResponse:
    try:
        return _show_once(making.add_token(maker=cast(User, request.user), bot_id=bot_id))
    except TooMany as refusal:
        messages.error(request, str(refusal))
        return redirect("bots")


@login_required
@require_POST
def revoke_token(request: HttpRequest, bot_id: int, token_id: int) -> HttpResponse:
    making.revoke_token(maker=cast(User, request.user), bot_id=bot_id, token_id=token_id)
    messages.success(request, gettext("The token is revoked."))
    return redirect("bots")


@login_required
@shows_a_form
def delete_bot(request: HttpRequest, bot_id: int) -> HttpResponse:
    maker = cast(User, request.user)
    bot = making.find_bot(maker, bot_id)
    if request.method != "POST":
        return render(request, "account/delete_bot.html", {"bot": bot})
    making.delete_bot(maker=maker, bot_id=bot_id)
    messages.success(request, gettext("%(bot)s is deleted.") % {"bot": bot.name})
    return redirect("bots")


@require_safe
def openapi(request: HttpRequest) -> HttpResponse:
    return JsonResponse(SCHEMA, json_dumps_params={"indent": 1})


@require_safe
def me(request: HttpRequest) -> HttpResponse:
    player = find_player(request)
    if player and player.is_bot:
        return JsonResponse({"name": player.name})
    raise SignedOut("This address is for bots. Send the header Authorization: Bearer TOKEN.")


def _show_once(secret: str) -> HttpResponse:
    response = redirect("bots")
    response.set_signed_cookie(
        _SECRET_COOKIE,
        secret,
        max_age=120,
        path=reverse("bots"),
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Strict",
    )
    return response
