from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from accounts.players import find_player, visitor_key
from common.refusals import Refusal
from engine.rules.notation import tidy
from games.formats import catalog
from games.play import rounds, snapshots
from studies import retries, reviews


@require_safe
def review(request: HttpRequest, round_id: str) -> HttpResponse:
    round, player = rounds.find(round_id), find_player(request)
    if not round.is_over:
        raise Refusal("A round can be reviewed once it is over.")
    context = {
        "round": round,
        "game": catalog.named_format(round.position.format, player),
        "start": {
            "round": snapshots.of_round(round),
            "sides": round.sides_of(player.pk if player else None),
        },
    }
    return render(request, "studies/review.html", context)


@require_POST
def progress(request: HttpRequest, round_id: str) -> HttpResponse:
    round = rounds.find(round_id)
    return JsonResponse(reviews.report(reviews.ask_for(round, asker=visitor_key(request)), round))


@require_POST
def retry(request: HttpRequest, round_id: str, ply: int) -> HttpResponse:
    pick = tidy(request.POST.get("square", ""))
    judged = retries.judge(rounds.find(round_id), ply, pick, asker=visitor_key(request))
    if judged is None:
        return JsonResponse({"value": None}, status=202)
    return JsonResponse({"is_good": judged[0], "value": judged[1].to_json()})
