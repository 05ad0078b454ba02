from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from clubs.access import Visit, as_coach
from clubs.homework import mistakes, rounds
from clubs.homework.grid import Grid
from engine.rules.records import addresses
from engine.rules.records.tree import Tree
from games.formats import catalog
from games.play import snapshots


@require_safe
@never_cache
def grid(request: HttpRequest, code: str) -> HttpResponse:
    visit = as_coach(request, code)
    context = {
        "visit": visit,
        "tab": "progress",
        "grid": _grid(request, visit),
        "recent": rounds.RECENT,
    }
    return render(request, "clubs/homework/grid.html", context)


@require_POST
def catch_up(request: HttpRequest, code: str) -> HttpResponse:
    return JsonResponse({"waiting": mistakes.catch_up(club=as_coach(request, code).club)})


@require_safe
@never_cache
def mistake(request: HttpRequest, code: str, number: int, ply: int) -> HttpResponse:
    visit = as_coach(request, code)
    moment = mistakes.moment(visit.club, number, ply)
    query = addresses.query_of(Tree.of(moment.before))
    context = {
        "club": visit.club,
        "moment": moment,
        "game": catalog.named_format(moment.before.format),
        "another": _grid(request, visit).example_after(moment.remedy, number, ply),
        "position_link": request.build_absolute_uri(f"{reverse('analysis')}?{query}"),
        "start": {
            "before": snapshots.of_position(moment.before),
            "after": snapshots.of_position(moment.after),
            "judgement": moment.judgement,
        },
    }
    return render(request, "clubs/homework/mistake.html", context)


def _grid(request: HttpRequest, visit: Visit) -> Grid:
    asked = request.GET.get("format")
    return Grid(visit.club, str(catalog.format_at(asked)) if asked else "")
