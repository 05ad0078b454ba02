"""Testing a game, asking the computer to practise it, and watching it play itself."""

import secrets
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.players import find_player, visitor_key
from common.http import shows_a_form, wants_json
from common.refusals import NotFound
from computer.learning import learning_panel, practice
from engine.rules.formats import Format
from games.formats import catalog
from games.play import snapshots
from laboratory import exhibitions, trials
from laboratory.report import Report

_EXHIBITIONS = 1_000_000  # for each format


@shows_a_form
@never_cache
def test(request: HttpRequest, name: str) -> HttpResponse:
    format = catalog.format_at(name)
    if request.method == "POST":
        trials.ask(format=format, asker=visitor_key(request))
    if not wants_json(request):
        return redirect(f"{catalog.url_of(format)}#laboratory")
    return _refreshed("laboratory/report.html", test_panel(format))


@shows_a_form
@never_cache
def practise(request: HttpRequest, name: str) -> HttpResponse:
    format = catalog.format_at(name)
    if request.method == "POST":
        practice.ask(format=format, asker=visitor_key(request))
    if not wants_json(request):
        return redirect(f"{catalog.url_of(format)}#learning")
    return _refreshed("games/learning_panel.html", learning_panel.about(format))


@require_safe
@never_cache
def watch_any(request: HttpRequest, name: str) -> HttpResponse:
    return redirect("watch", catalog.format_at(name), secrets.randbelow(_EXHIBITIONS))


@require_safe
def watch(request: HttpRequest, name: str, number: int) -> HttpResponse:
    format = _exhibited(name, number)
    game = catalog.named_format(format, find_player(request))
    context = {"game": game, "number": number, "start": snapshots.of_format(format)}
    return render(request, "laboratory/watch.html", context)


@require_POST
def watched_moves(request: HttpRequest, name: str, number: int) -> HttpResponse:
    position = exhibitions.ask_for(_exhibited(name, number), number, asker=visitor_key(request))
    return JsonResponse({"position": position and snapshots.of_position(position)})


def test_panel(format: Format) -> dict[str, Any]:
    standing = trials.status(format)
    return {
        "standing": standing,
        "report": Report(standing.findings),
        "url": catalog.url_of(format),
        "is_busy": standing.state is trials.State.RUNNING,
        "may_ask": standing.may_be_tested,
    }


def _refreshed(template: str, panel: dict[str, Any]) -> HttpResponse:
    html = render_to_string(template, {"panel": panel})
    return JsonResponse({"html": html, "is_busy": panel["is_busy"], "may_ask": panel["may_ask"]})


def _exhibited(name: str, number: int) -> Format:
    if number >= _EXHIBITIONS:
        raise NotFound("There is no such round to watch.")
    return catalog.format_at(name)
