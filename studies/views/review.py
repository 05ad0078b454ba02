from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import gettext
from django.views.decorators.http import require_POST, require_safe

from accounts.players import find_player, visitor_key
from common.refusals import Refusal
from computer.wording import with_text
from engine.rules.notation import tidy
from engine.rules.position import Side
from games import audience
from games.models import Round
from games.play import snapshots
from games.views.records import context_of
from studies import fair_play, retries, reviews


@require_safe
def review(request: HttpRequest, round_id: str) -> HttpResponse:
    round, player = _to_review(request, round_id), find_player(request)
    if not round.is_over:
        raise Refusal(gettext("A round can be reviewed once it is over."))
    sides = [side for side in Side if player and round.learner_of(side) == player]
    context = context_of(request, round, player)
    context["start"] = {"round": snapshots.of_round(round), "sides": sides}
    return render(request, "studies/review.html", context)


@require_POST
def progress(request: HttpRequest, round_id: str) -> HttpResponse:
    round = _to_review(request, round_id)
    return JsonResponse(reviews.report(reviews.ask_for(round, asker=visitor_key(request)), round))


@require_POST
def retry(request: HttpRequest, round_id: str, ply: int) -> HttpResponse:
    pick = tidy(request.POST.get("square", ""))
    judged = retries.judge(_to_review(request, round_id), ply, pick, asker=visitor_key(request))
    if judged is None:
        return JsonResponse({"value": None}, status=202)
    return JsonResponse({"is_good": judged[0], "value": with_text(judged[1].to_json())})


def _to_review(request: HttpRequest, round_id: str) -> Round:
    """Someone else may have imported the moves of a round that the visitor is still playing."""
    if (round := audience.round_for(request, round_id)).is_imported:
        fair_play.require_not_playing(find_player(request), round.position)
    return round
