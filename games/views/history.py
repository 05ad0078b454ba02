from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.players import find_player
from common.http import attachment, json_download, text_download
from engine.rules.records import sgf
from games import audience
from games.forms.history import HistoryFilter
from games.models import Round
from games.play import matches, records, snapshots
from games.views.records import context_of

_PAGE = 25


@require_safe
def my_games(request: HttpRequest) -> HttpResponse:
    player = find_player(request)
    if player is None:
        return render(request, "games/my_games.html")
    played = records.history(player)
    formats = list(played.order_by("format").values_list("format", flat=True).distinct())
    form = HistoryFilter(request.GET, formats)
    form.is_valid()  # a bad choice is shown beside its field, and the others still apply
    chosen = played.filter(**{name: value for name, value in form.cleaned_data.items() if value})
    context = {
        "has_played": bool(formats),
        "form": form,
        "page": Paginator(chosen, _PAGE).get_page(request.GET.get("page")),
        "results": records.results(played),
    }
    return render(request, "games/my_games.html", context)


@require_safe
def replay(request: HttpRequest, round_id: str) -> HttpResponse:
    round = audience.round_for(request, round_id)
    context = context_of(request, round, find_player(request))
    context |= {"start": snapshots.of_round(round), "other_leg": matches.other_leg(round)}
    return render(request, "games/replay.html", context)


@require_safe
def export_text(request: HttpRequest, round_id: str) -> HttpResponse:
    return text_download(records.as_text(_released(request, round_id)), f"round-{round_id}")


@require_safe
def export_json(request: HttpRequest, round_id: str) -> HttpResponse:
    return json_download(records.with_other_leg(_released(request, round_id)), f"round-{round_id}")


@require_safe
def export_sgf(request: HttpRequest, round_id: str) -> HttpResponse:
    text, headers = (
        records.as_sgf(_released(request, round_id)),
        attachment(f"round-{round_id}.sgf"),
    )
    return HttpResponse(text, content_type=sgf.CONTENT_TYPE, headers=headers)


def _released(request: HttpRequest, round_id: str) -> Round:
    records.require_released(round := audience.round_for(request, round_id))
    return round
