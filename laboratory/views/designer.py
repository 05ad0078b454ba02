from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.players import ensure_player, find_player
from common.http import posted, shows_a_form
from common.refusals import TooMany
from engine.rules.formats import Format
from games.formats import catalog, saved_games, sharing
from games.formats.known_results import known_result
from games.play import snapshots
from laboratory.forms import DesignForm, FormatForm
from laboratory.report import Report
from laboratory.trials import preset_findings

_REMOVED_KEY = "removed_game"


@shows_a_form
def designer(request: HttpRequest) -> HttpResponse:
    given = {name: request.GET[name] for name in DesignForm.base_fields if name in request.GET}
    form = DesignForm(posted(request), initial=given)
    measured = {game: Report(preset_findings(game.format)) for game in catalog.PRESETS}
    context: dict[str, Any] = {
        "form": form,
        "first_games": [(game, measured.pop(game)) for game in catalog.FIRST_GAMES],
        "close_games": [
            (game, measured.pop(game)) for game in catalog.CLOSE_GAMES if game in measured
        ],
        "presets": measured.items(),
    }
    if form.is_valid():
        try:
            return _keep(request, form.format, form.cleaned_data["name"])
        except saved_games.AlreadySaved as clash:
            context["earlier"] = clash.game
        except TooMany as refusal:
            form.add_error("name", str(refusal))
    if removed := request.session.pop(_REMOVED_KEY, None):
        context["removed"] = catalog.NamedFormat(Format.parse(removed["format"]), removed["name"])
    context["saved"] = saved_games.of(find_player(request))
    return render(request, "laboratory/designer.html", context)


def _keep(request: HttpRequest, format: Format, name: str) -> HttpResponse:
    if name:
        player, may_rename = ensure_player(request), "rename" in request.POST
        saved_games.save(player=player, format=format, name=name, may_rename=may_rename)
        if "undo" in request.POST:
            return _to_saved_games()
        messages.success(request, _("%(name)s is saved in More Games.") % {"name": name})
    return redirect(catalog.url_of(format))


@require_safe
def describe(request: HttpRequest) -> HttpResponse:
    """The designer asks as each choice is made, so the rules are stated in one place only."""
    form = FormatForm(request.GET)
    answer: dict[str, Any] = {"errors": {name: errors[0] for name, errors in form.errors.items()}}
    if form.is_valid():
        game = sharing.offered(request, form.format) or catalog.named_format(form.format)
        known = known_result(form.format)
        answer |= {
            "format": snapshots.of_format(form.format),
            "name": game.name,
            "rules": game.rules,
            "known": str(known or ""),
            "is_quick_win": bool(known and known.is_quick_win),
            "test_url": reverse("test_format", args=[form.format], query=game.query),
            "watch_url": reverse("watch_any", args=[form.format], query=game.query),
        }
    return JsonResponse(answer)


@require_POST
def unsave(request: HttpRequest, name: str) -> HttpResponse:
    format, player = catalog.format_at(name), find_player(request)
    if player and (saved_as := saved_games.remove(player=player, format=format)):
        request.session[_REMOVED_KEY] = {"format": str(format), "name": saved_as}
    return _to_saved_games()


def _to_saved_games() -> HttpResponse:
    return redirect(reverse("designer", fragment="your-games"))
