from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from accounts.players import ensure_player, find_player
from common.http import posted, shows_a_form
from common.refusals import TooMany
from games.formats import catalog, saved_games
from games.formats.known_results import known_result
from games.forms import DesignForm, FormatForm
from games.models import SavedGame
from games.play import snapshots


@shows_a_form
def designer(request: HttpRequest) -> HttpResponse:
    given = {name: request.GET[name] for name in FormatForm.base_fields if name in request.GET}
    form = DesignForm(posted(request), initial=given)
    if form.is_valid():
        try:
            if name := form.cleaned_data["name"]:
                saved_games.save(player=ensure_player(request), format=form.format, name=name)
                messages.success(request, f"{name} is saved in More Games.")
            return redirect(catalog.url_of(form.format))
        except TooMany as refusal:
            form.add_error("name", str(refusal))
    context = {
        "form": form,
        "presets": catalog.PRESETS,
        "saved": saved_games.of(find_player(request)),
    }
    return render(request, "games/designer.html", context)


@require_safe
def describe(request: HttpRequest) -> HttpResponse:
    """The designer asks as each choice is made, so the rules are stated in one place only."""
    form = FormatForm(request.GET)
    answer: dict[str, Any] = {"errors": {name: errors[0] for name, errors in form.errors.items()}}
    if form.is_valid():
        game, known = catalog.named_format(form.format), known_result(form.format)
        answer |= {
            "format": snapshots.of_format(form.format),
            "name": game.name,
            "rules": game.rules,
            "known": str(known or ""),
            "is_quick_win": bool(known and known.is_quick_win),
        }
    return JsonResponse(answer)


@require_POST
def unsave(request: HttpRequest, name: str) -> HttpResponse:
    if player := find_player(request):
        SavedGame.objects.filter(player=player, format=catalog.format_at(name)).delete()
    return redirect("designer")
