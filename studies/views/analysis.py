"""The analysis board. Every address here holds a position: format, moves and directions."""

from random import Random
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from accounts.players import ensure_player, find_player, visitor_key
from common.http import json_download, posted, require_valid, shows_a_form, text_download
from engine.rules import transcript
from engine.rules.formats import FOUR_IN_A_ROW, Format
from engine.rules.notation import read_position
from engine.rules.position import Position
from games.formats import catalog, preferences
from games.formats.preferences import SetupForm
from games.play import local, snapshots
from studies import evaluations
from studies.forms import ImportForm


@shows_a_form
def board(request: HttpRequest) -> HttpResponse:
    position, player = _position(request), find_player(request)
    form = ImportForm(posted(request), initial={"format": position.format})
    if form.is_valid():
        return redirect(address_of(form.position or Position(form.cleaned_data["format"])))
    context = {
        "game": catalog.named_format(position.format, player),
        "form": form,
        "setup": SetupForm(initial=preferences.read(SetupForm, player, position.format)),
        "presets": catalog.PRESETS,
        "start": snapshots.of_position(position),
    }
    return render(request, "studies/analysis.html", context, status=400 if form.errors else 200)


@require_safe
def referee(request: HttpRequest) -> HttpResponse:
    return JsonResponse(snapshots.of_position(_position(request)))


@require_POST
def values(request: HttpRequest) -> HttpResponse:
    found = evaluations.ask_for(_position(request), asker=visitor_key(request))
    return JsonResponse({"values": found}, status=202 if found is None else 200)


@require_POST
def play_on(request: HttpRequest) -> HttpResponse:
    position, player = _position(request), ensure_player(request)
    require_valid(form := SetupForm(request.POST))
    strength = preferences.save(form, player, position.format)["strength"]
    choices = {"opponent": "computer", "strength": strength, "side": position.turn}
    return redirect(local.start(player=player, position=position, **choices))


@require_safe
def export_text(request: HttpRequest) -> HttpResponse:
    return text_download(transcript.to_text(_position(request), {}), "analysis")


@require_safe
def export_json(request: HttpRequest) -> HttpResponse:
    position = _position(request)
    data = transcript.to_json(str(position.format), position.moves, position.revealed)
    return json_download(data, "analysis")


def address_of(position: Position) -> str:
    parts = {
        "format": position.format,
        "moves": "-".join(position.moves),
        "directions": "-".join(position.revealed),
    }
    return f"{reverse('analysis')}?{urlencode({key: part for key, part in parts.items() if part})}"


def _position(request: HttpRequest) -> Position:
    format = Format.parse(request.GET.get("format") or str(FOUR_IN_A_ROW))
    moves, directions = request.GET.get("moves", ""), request.GET.get("directions", "")
    return read_position(format, moves, directions, Random())
