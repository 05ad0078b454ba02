"""Other players: who they are in a round, and blocking them."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts import circles
from accounts.players import ensure_player, find_player
from common.http import wants_json
from common.stand_ins import shown_name
from games import audience
from ratings import cards
from rooms.challenges import blocks, opponents
from rooms.models import Block


@require_safe
@never_cache
def of_round(request: HttpRequest, round_id: str) -> HttpResponse:
    round, viewer = audience.round_for(request, round_id), find_player(request)
    answer: dict[str, Any] = {**cards.of_round(round, viewer), "opponent": None}
    seated = {round.white, round.black}
    other = next(iter(seated - {viewer}), None)
    if viewer and viewer in seated and other and circles.may_see(viewer, other):
        answer["opponent"] = opponents.actions(viewer, other, like=round)
    return JsonResponse(answer)


@require_safe
@never_cache
def blocked(request: HttpRequest) -> HttpResponse:
    player = find_player(request)
    found = Block.objects.filter(blocker=player).select_related("blocked__user") if player else []
    return render(request, "challenges/blocked.html", {"blocks": found})


@require_POST
def block(request: HttpRequest, player_id: int) -> HttpResponse:
    other = blocks.block(player=ensure_player(request), other_id=player_id)
    if wants_json(request):
        return JsonResponse({})
    messages.success(request, _("You have blocked %(name)s.") % {"name": shown_name(other.name)})
    return redirect("blocked_players")


@require_POST
def unblock(request: HttpRequest, player_id: int) -> HttpResponse:
    if player := find_player(request):
        blocks.unblock(player=player, other_id=player_id)
    if wants_json(request):
        return JsonResponse({})
    messages.success(request, _("That player is no longer blocked."))
    return redirect("blocked_players")
