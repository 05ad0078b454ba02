from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from accounts.players import find_player
from games.formats import catalog
from studies import course
from studies.course import finishing
from studies.progress import performances
from studies.progress.overview import STRETCH, Overview
from studies.puzzles import own, solving


@require_safe
def overview(request: HttpRequest) -> HttpResponse:
    player, asked = find_player(request), request.GET.get("format")
    format = str(catalog.format_at(asked)) if asked else ""
    context = {
        "overview": player and Overview(player, format),
        "stretch": STRETCH,
        "solving": solving.of(player),
        "own": own.queue_of(player),
        "studies": course.all_studies(),
        "finished": finishing.finished_by(player),
    }
    return render(request, "studies/progress.html", context)


@require_POST
def catch_up(request: HttpRequest) -> HttpResponse:
    player = find_player(request)
    return JsonResponse({"waiting": performances.catch_up(player=player) if player else 0})
