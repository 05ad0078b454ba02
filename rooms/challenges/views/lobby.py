"""The challenges page: listing, posting and withdrawing. Each answers a program in JSON."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts import circles
from accounts.models import Player
from accounts.players import find_player
from common.http import require_valid, shows_a_form, wants_json
from common.refusals import Forbidden, Refusal
from engine.rules.gravity import Gravity
from games.formats import saved_games
from ratings.public import public_page
from rooms.challenges import answering, listing, opponents, posting
from rooms.challenges.forms import ChallengeForm
from rooms.models import Challenge


@shows_a_form
@never_cache
@public_page
def lobby(request: HttpRequest) -> HttpResponse:
    player = find_player(request)
    circles.require_may_enter(player, circles.OPEN)
    if wants_json(request) and request.method != "POST":
        return JsonResponse({"challenges": listing.for_player(player)})
    form, status = None, 200
    if player and opponents.may_post(player):
        form = ChallengeForm(request, player)
        if wants_json(request):
            require_valid(form)
            return JsonResponse(listing.entry(_post(form, player)), status=201)
        try:
            if form.is_valid():
                return redirect(f"{reverse('lobby')}?posted={_post(form, player).pk}")
            status = 400 if form.is_bound else 200
        except Refusal as refusal:
            form.add_error(None, str(refusal))
            status = refusal.status
    elif request.method == "POST":
        raise Forbidden(posting.NEEDS_AN_ACCOUNT)
    start = {
        "challenges": listing.for_player(player),
        "has_account": request.user.is_authenticated,
        "may_play_rated": answering.may_play_rated(player),
        "lopsided_formats": form.lopsided_formats if form and not form.position else [],
    }
    context = {"form": form, "start": start, "gravities": list(Gravity)}
    return render(request, "challenges/lobby.html", context, status=status)


@require_safe
@never_cache
@public_page
def invitations(request: HttpRequest) -> HttpResponse:
    player = find_player(request)
    return JsonResponse({"challenges": listing.invitations(player) if player else []})


@require_POST
def withdraw(request: HttpRequest, challenge_id: int) -> HttpResponse:
    player = find_player(request)
    posting.withdraw(challenge_id=challenge_id, player=player)
    return JsonResponse({}) if wants_json(request) else redirect(listing.page_for(player))


def _post(form: ChallengeForm, poster: Player) -> Challenge:
    saved_games.adopt(player=poster, game=form.game)
    return posting.post(poster=poster, terms=form.terms, opponent_id=form.cleaned_data["opponent"])
