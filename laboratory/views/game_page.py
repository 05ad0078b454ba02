"""A format's own page: set up a round, test the game, and see what the computer has learned."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from accounts.models import Player
from accounts.players import ensure_player, find_player
from common import links
from common.http import require_valid, shows_a_form
from common.names import NameField
from computer import my_level
from computer.learning import learning_panel
from computer.models import Defeat
from engine.laboratory.findings import Verdict
from engine.opponent.levels import level_of
from engine.opponent.strengths import Strength
from engine.rules.formats import FOUR_IN_A_ROW, Format
from engine.rules.position import Position
from games.formats import catalog, preferences, saved_games
from games.formats.catalog import NamedFormat
from games.formats.known_results import known_result
from games.formats.preferences import SetupForm
from games.models import Kind, Round
from games.play import local, records, snapshots
from laboratory.views.testing import test_panel

_UNSAVED = forms.TextInput({"data-unsaved": True, "placeholder": "Optional", "autocomplete": "off"})


class NamesForm(forms.Form):
    """For two people on one device. Unlike the rest of the set-up, the names are not kept."""

    first = NameField(label="First player", required=False, widget=_UNSAVED)
    second = NameField(label="Second player", required=False, widget=_UNSAVED)

    @property
    def pair(self) -> tuple[str, str]:
        names = self.cleaned_data if self.is_valid() else {}
        return names.get("first", ""), names.get("second", "")


class SharedNameForm(forms.Form):
    name = NameField()


@shows_a_form
def setup(request: HttpRequest, name: str = str(FOUR_IN_A_ROW)) -> HttpResponse:
    format = catalog.format_at(name)
    shared = _shared_game(request, format)
    names = NamesForm(request.POST if request.POST.get("opponent") == Kind.DEVICE else None)
    if request.method == "POST":
        player, choices = _save_setup(request, format)
        if not names.errors:
            if request.POST.get("match") == "on":  # as when opening a room
                choices["length"] = "match"
            if shared:
                saved_games.adopt(player=player, game=shared)
            position = Position(format)
            return redirect(
                local.start(player=player, position=position, names=names.pair, **choices)
            )
    elif request.path != catalog.url_of(format):
        query = request.GET.urlencode()
        return redirect(catalog.url_of(format) + (f"?{query}" if query else ""))
    visitor = find_player(request)
    own, tested = catalog.named_format(format, visitor), test_panel(format)
    game, verdict = own if own.has_own_name else shared or own, tested["report"].verdict
    context = {
        "game": game,
        "shared": shared if shared and shared.name != own.name else None,
        "link": links.shareable(request, game.shared_url),
        "is_lopsided": game.is_lopsided and verdict is not Verdict.FAIR,
        "test_panel": tested,
        "learning_panel": learning_panel.about(format),
        "format": snapshots.of_format(format),
        "form": SetupForm(initial=_initial_setup(request, visitor, format)),
        "names": names,
        "my_level": my_level.current(visitor, format),
        "named_levels": {str(strength): level_of(strength).number for strength in Strength},
        "known": known_result(format),
        "is_perfect": format == FOUR_IN_A_ROW,
    }
    context |= _personal(visitor, format) if visitor else {}
    return render(request, "games/setup.html", context)


@require_POST
def save_setup(request: HttpRequest, name: str) -> HttpResponse:
    return JsonResponse(_save_setup(request, catalog.format_at(name))[1])


@require_POST
def reset_memory(request: HttpRequest, name: str) -> HttpResponse:
    format = catalog.format_at(name)
    if player := find_player(request):
        Defeat.objects.filter(player=player, format=format).delete()
    messages.success(request, "The computer has forgotten how you beat it at this game.")
    return redirect(catalog.url_of(format))


def _save_setup(request: HttpRequest, format: Format) -> tuple[Player, dict[str, Any]]:
    require_valid(form := SetupForm(request.POST))
    player = ensure_player(request)
    return player, preferences.save(form, player, format)


def _shared_game(request: HttpRequest, format: Format) -> NamedFormat | None:
    """The game as the link names it. A name that nobody could have saved is ignored."""
    form = SharedNameForm(request.GET)
    game = NamedFormat(format, form.cleaned_data["name"]) if form.is_valid() else None
    return game if game and game.has_own_name else None


def _initial_setup(request: HttpRequest, visitor: Player | None, format: Format) -> dict[str, Any]:
    wants_match = {"length": "match"} if request.GET.get("length") == "match" else {}
    return preferences.read(SetupForm, visitor, format) | wants_match


def _personal(player: Player, format: Format) -> dict[str, Any]:
    played = records.history(player).filter(format=format)
    unfinished = Round.objects.filter(owner=player, format=format, ending="")
    return {
        "results": records.results(played.filter(kind=Kind.COMPUTER)),
        "defeats": Defeat.objects.filter(player=player, format=format).count(),
        "unfinished": unfinished.exclude(version=0).first(),
    }
