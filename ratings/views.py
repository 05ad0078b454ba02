from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.players import ensure_player, find_player
from engine.rules.formats import FOUR_IN_A_ROW, Format
from games.formats import catalog
from ratings import profiles, rankings
from ratings.families import family_of, named_family
from ratings.models import Rating
from ratings.public import public_page


@require_safe
@public_page
def leaderboard(request: HttpRequest) -> HttpResponse:
    family, viewer = _family_asked_for(request) or FOUR_IN_A_ROW, find_player(request)
    presets = [family_of(game.format) for game in catalog.PRESETS]
    families = dict.fromkeys([*presets, *rankings.families_with_leaders(), family])
    own = Rating.objects.filter(player=viewer, family=family).first() if viewer else None
    context = {
        "family": family,
        "game": named_family(family),
        "games": {each: named_family(each) for each in families},
        "leaders": rankings.leaders(family),
        "own": own,
        "own_rank": own and rankings.rank_of(own),
    }
    return render(request, "ratings/leaderboard.html", context)


@require_safe
@never_cache
def profile(request: HttpRequest, player_id: int) -> HttpResponse:
    viewer = find_player(request)
    player = profiles.find(player_id, viewer)
    ratings = {
        Format.parse(each.family): each for each in player.ratings.order_by("-results", "pk")
    }
    chosen = ratings.get(_family_asked_for(request) or next(iter(ratings), FOUR_IN_A_ROW))
    chosen = chosen or next(iter(ratings.values()), None)
    context = {
        "player": player,
        "viewer": viewer,
        "is_hidden": bool(profiles.hidden_among([player.pk])),
        "ratings": [(named_family(family), rating) for family, rating in ratings.items()],
        "chosen": chosen,
        "rank": chosen and rankings.rank_of(chosen),
        "chart": chosen and profiles.chart(chosen),
        "score": profiles.score(viewer, player) if viewer and viewer != player else None,
        "rounds": profiles.recent_rounds(player, viewer),
    }
    return render(request, "ratings/profile.html", context)


@require_safe
@login_required
def own_profile(request: HttpRequest) -> HttpResponse:
    return redirect("player_profile", ensure_player(request).pk)


@require_POST
@login_required
def set_visibility(request: HttpRequest) -> HttpResponse:
    player, is_hidden = ensure_player(request), request.POST.get("profile") != "shown"
    profiles.set_hidden(player=player, is_hidden=is_hidden)
    if is_hidden:
        messages.success(request, gettext("Your profile is now hidden."))
    else:
        messages.success(request, gettext("Your profile is no longer hidden."))
    return redirect("player_profile", player.pk)


def _family_asked_for(request: HttpRequest) -> Format | None:
    text = request.GET.get("format")
    return family_of(catalog.format_at(text)) if text else None
