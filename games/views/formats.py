"""A format's own page: set up a round, and see what the computer has learned."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from accounts.models import Player
from accounts.players import ensure_player, find_player
from common import charts
from common.http import require_valid, shows_a_form
from common.names import NameField
from engine.opponent.levels import level_of
from engine.opponent.strengths import Strength
from engine.rules.formats import FOUR_IN_A_ROW, Format
from engine.rules.position import Position
from games.computer import my_level, practice
from games.formats import catalog, preferences
from games.formats.known_results import known_result
from games.formats.preferences import SetupForm
from games.models import Defeat, Kind, Learner, ModelVersion, Round
from games.play import local, records, snapshots

_UNSAVED = forms.TextInput({"data-unsaved": True, "placeholder": "Optional", "autocomplete": "off"})


class NamesForm(forms.Form):
    """For two people on one device. Unlike the rest of the set-up, the names are not kept."""

    first = NameField(label="First player", required=False, widget=_UNSAVED)
    second = NameField(label="Second player", required=False, widget=_UNSAVED)

    @property
    def pair(self) -> tuple[str, str]:
        names = self.cleaned_data if self.is_valid() else {}
        return names.get("first", ""), names.get("second", "")


@shows_a_form
def setup(request: HttpRequest, name: str = str(FOUR_IN_A_ROW)) -> HttpResponse:
    format = catalog.format_at(name)
    names = NamesForm(request.POST if request.POST.get("opponent") == Kind.DEVICE else None)
    if request.method == "POST":
        player, choices = _save_setup(request, format)
        if not names.errors:
            if request.POST.get("match") == "on":  # as when opening a room
                choices["length"] = "match"
            position = Position(format)
            return redirect(
                local.start(player=player, position=position, names=names.pair, **choices)
            )
    elif request.path != catalog.url_of(format):
        return redirect(catalog.url_of(format))
    visitor = find_player(request)
    context = {
        "game": catalog.named_format(format, visitor),
        "format": snapshots.of_format(format),
        "form": SetupForm(initial=preferences.read(SetupForm, visitor, format)),
        "names": names,
        "my_level": my_level.current(visitor, format),
        "named_levels": {str(strength): level_of(strength).number for strength in Strength},
        "known": known_result(format),
        "is_perfect": format == FOUR_IN_A_ROW,
    }
    context |= _learning(format) | (_personal(visitor, format) if visitor else {})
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


def _learning(format: Format) -> dict[str, Any]:
    versions = ModelVersion.objects.filter(learner__format=str(format)).defer("weights")
    in_play = versions.usable().first()
    panel = {"outlook": practice.outlook(format), "rounds_to_wake": practice.ROUNDS_TO_WAKE}
    if in_play is None:
        has_practised = Learner.objects.filter(format=format, failures__gt=0).exists()
        return panel | {"has_versions": versions.exists(), "has_practised": has_practised}
    lineage = versions.filter(number__lte=in_play.number, status__in=["good", "discarded"])
    points = [("Untrained", 0.0), *((f"v{each.number}", each.elo) for each in lineage.reverse())]
    return panel | {"in_play": in_play, "strength_chart": charts.bars(points[-24:])}


def _personal(player: Player, format: Format) -> dict[str, Any]:
    played = records.history(player).filter(format=format)
    unfinished = Round.objects.filter(owner=player, format=format, ending="")
    return {
        "results": records.results(played.filter(kind=Kind.COMPUTER)),
        "defeats": Defeat.objects.filter(player=player, format=format).count(),
        "unfinished": unfinished.exclude(version=0).first(),
    }
