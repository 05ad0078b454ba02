from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import urlencode
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.players import find_player
from games import audience
from games.formats import catalog
from games.play import local, snapshots


@require_safe
@never_cache
def play(request: HttpRequest, round_id: str) -> HttpResponse:
    round, player = audience.round_for(request, round_id), find_player(request)
    sides = round.sides_of(player.pk if player else None)
    if round.is_imported:
        return redirect("replay", round.pk)
    if round.room_code:
        is_theirs_to_play = sides and not round.is_over
        return (
            redirect("room", round.room_code) if is_theirs_to_play else redirect("replay", round.pk)
        )
    context = {
        "round": round,
        "game": catalog.named_format(round.position.format, player),
        "setup_query": urlencode({"after": round.pk, **round.terms.opening.query}),
        "is_owner": bool(player and round.owner_id == player.pk),
        "start": {"round": snapshots.of_round(round), "sides": sides},
    }
    return render(request, "games/round.html", context)


@require_POST
def play_again(request: HttpRequest, round_id: str) -> HttpResponse:
    player = find_player(request)
    return redirect(local.play_again(round_id=round_id, player_id=player.pk if player else None))
