"""Testing a game, seeking its even openings, having it practised, and watching it played."""

import secrets
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.players import ensure_player, visitor_key
from common.http import shows_a_form, wants_json
from common.refusals import NotFound
from computer.learning import learning_panel, practice
from engine.rules.formats import Format
from games.formats import catalog, saved_games, sharing
from games.play import snapshots
from laboratory import exhibitions, openings, trials
from laboratory.report import Report

_EXHIBITIONS = 1_000_000  # for each format


@shows_a_form
@never_cache
def test(request: HttpRequest, name: str) -> HttpResponse:
    format = catalog.format_at(name)
    if request.method == "POST":
        if named := sharing.offered(request, format):  # so that they can come back to the result
            saved_games.adopt(player=ensure_player(request), game=named)
        trials.ask(format=format, asker=visitor_key(request))
    return _refreshed(request, format, "laboratory", "report", test_panel(format))


@shows_a_form
@never_cache
def seek_openings(request: HttpRequest, name: str) -> HttpResponse:
    format = catalog.format_at(name)
    if request.method == "POST":
        openings.seek(format, visitor_key(request))
    return _refreshed(request, format, "openings", "openings", openings_panel(format))


@shows_a_form
@never_cache
def practise(request: HttpRequest, name: str) -> HttpResponse:
    format = catalog.format_at(name)
    if request.method == "POST":
        practice.ask(format=format, asker=visitor_key(request))
    return _refreshed(request, format, "learning", "learning_panel", learning_panel.about(format))


@require_safe
@never_cache
def watch_any(request: HttpRequest, name: str) -> HttpResponse:
    game = sharing.game_in(request, catalog.format_at(name))
    number = secrets.randbelow(_EXHIBITIONS)
    return redirect(reverse("watch", args=[game.format, number], query=game.query))


@require_safe
def watch(request: HttpRequest, name: str, number: int) -> HttpResponse:
    game = sharing.game_in(request, _exhibited(name, number))
    context = {"game": game, "number": number, "start": snapshots.of_format(game.format)}
    return render(request, "laboratory/watch.html", context)


@require_POST
def watched_moves(request: HttpRequest, name: str, number: int) -> HttpResponse:
    position = exhibitions.ask_for(_exhibited(name, number), number, asker=visitor_key(request))
    return JsonResponse({"position": position and snapshots.of_position(position)})


def test_panel(format: Format) -> dict[str, Any]:
    status = trials.status(format)
    return {
        "status": status,
        "report": Report(status.findings),
        "is_busy": status.state is trials.State.RUNNING,
        "may_ask": status.may_be_tested,
    }


def openings_panel(format: Format) -> dict[str, Any]:
    is_busy, search = openings.is_seeking(format), openings.search_of(format)
    return {"search": search, "is_busy": is_busy, "may_ask": not (is_busy or search.is_over)}


def _refreshed(
    request: HttpRequest, format: Format, section: str, template: str, panel: dict[str, Any]
) -> HttpResponse:
    """The panel for the page's script, or else the way to its section of the page."""
    game = sharing.game_in(request, format)
    if not wants_json(request):
        return redirect(f"{game.shared_url}#{section}")
    html = render_to_string(f"laboratory/{template}.html", {"panel": panel, "game": game})
    return JsonResponse({"html": html, "is_busy": panel["is_busy"], "may_ask": panel["may_ask"]})


def _exhibited(name: str, number: int) -> Format:
    if number >= _EXHIBITIONS:
        raise NotFound(_("There is no such round to watch."))
    return catalog.format_at(name)
