"""One challenge, and answering it."""

from collections.abc import Callable
from functools import wraps

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.models import Player
from accounts.players import ensure_player, find_player
from common.http import posted, require_valid, wants_json
from common.refusals import Forbidden, NotFound, Stale
from games.formats import catalog, saved_games
from rooms.challenges import answering, listing
from rooms.forms import GuestForm
from rooms.models import Challenge

View = Callable[[HttpRequest, int], HttpResponse]


def _or_gone(view: View) -> View:
    """Challenges come and go quickly, so missing one gets a page that leads back to the others."""

    @wraps(view)
    def guarded(request: HttpRequest, challenge_id: int) -> HttpResponse:
        try:
            return view(request, challenge_id)
        except (NotFound, Stale) as refusal:
            if wants_json(request):
                raise
            context = {"why": refusal, "others": listing.page_for(find_player(request))}
            return render(request, "challenges/gone.html", context, status=refusal.status)

    return guarded


@require_safe
@never_cache
@_or_gone
def show(request: HttpRequest, challenge_id: int) -> HttpResponse:
    player = find_player(request)
    if not wants_json(request) and answering.is_for_another_account(challenge_id, player):
        if not request.user.is_authenticated:
            return redirect_to_login(request.path)
        return render(request, "account/switch.html", {"next": request.path}, status=403)
    challenge = answering.find(challenge_id, player)
    if wants_json(request):
        return JsonResponse(listing.entry(challenge))
    if challenge.room or challenge.poster == player:
        return redirect(challenge.room or challenge.home)
    return _page(request, challenge, player, _name_form(request, player))


@require_POST
@_or_gone
def accept(request: HttpRequest, challenge_id: int) -> HttpResponse:
    player = find_player(request)
    challenge, form = answering.find(challenge_id, player), _name_form(request, player)
    if reason := answering.obstacle(challenge, player):
        raise Forbidden(reason)
    if wants_json(request):
        require_valid(form)
    elif not form.is_valid():
        return _page(request, challenge, player, form)
    name, player = form.cleaned_data.get("name", ""), ensure_player(request)
    room = answering.accept(challenge_id=challenge_id, player=player, name=name)
    saved_games.adopt(player=player, game=catalog.named_format(room.terms.format, challenge.poster))
    if wants_json(request):
        return JsonResponse({"page": room.get_absolute_url(), "socket": f"/ws/rooms/{room.code}/"})
    return redirect(room)


@require_POST
@_or_gone
def decline(request: HttpRequest, challenge_id: int) -> HttpResponse:
    challenge = answering.decline(challenge_id=challenge_id, player=find_player(request))
    if wants_json(request):
        return JsonResponse({})
    messages.success(request, _("You declined the challenge."))
    return redirect(challenge.home)


def _name_form(request: HttpRequest, player: Player | None) -> GuestForm:
    form = GuestForm(posted(request), initial={"name": player.guest_name if player else ""})
    if player and not player.is_guest:
        del form.fields["name"]
    return form


def _page(
    request: HttpRequest, challenge: Challenge, player: Player | None, form: GuestForm
) -> HttpResponse:
    context = {
        "challenge": challenge,
        "poster": listing.entry(challenge)["poster"],
        "game": catalog.named_format(challenge.terms.format, challenge.poster),
        "obstacle": answering.obstacle(challenge, player),
        "form": form,
    }
    return render(request, "challenges/challenge.html", context, status=400 if form.errors else 200)
