"""The analysis board. Every address here holds a position: format, moves and directions."""

from random import Random

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from accounts.players import ensure_player, find_player, visitor_key
from common.http import (
    attachment,
    json_download,
    posted,
    require_valid,
    shows_a_form,
    text_download,
)
from engine.rules import transcript
from engine.rules.position import Position
from engine.rules.records import addresses, sgf
from engine.rules.records.tree import MOST_LINES, Tree
from games.formats import catalog, preferences
from games.formats.preferences import SetupForm
from games.play import local, snapshots
from games.values.terms import Opening, Terms
from studies import evaluations
from studies.forms import ImportForm

# A proxy takes 4 KB of a response's headers, and a redirect's address is only one of them.
_LONGEST_REDIRECT = 2000


@shows_a_form
def board(request: HttpRequest) -> HttpResponse:
    tree = _tree(request)
    form = ImportForm(
        posted(request), player=find_player(request), initial={"format": tree.line.format}
    )
    return _opened(request, form.tree) if form.is_valid() else _page(request, tree, form)


@require_safe
def referee(request: HttpRequest) -> HttpResponse:
    return JsonResponse(snapshots.of_position(_position(request)))


@require_POST
def values(request: HttpRequest) -> HttpResponse:
    found = evaluations.ask_for(_position(request), asker=visitor_key(request))
    return JsonResponse({"values": found}, status=202 if found is None else 200)


@require_POST
def play_on(request: HttpRequest) -> HttpResponse:
    if (position := _position(request)).result:
        messages.info(request, "That game is over. Step back a move to play on from there.")
        return _opened(request, _tree(request))
    player = ensure_player(request)
    require_valid(form := SetupForm(request.POST))
    strength = preferences.save(form, player, position.format)["strength"]
    terms = Terms(position.format, opening=Opening.of(position))
    choices = {"opponent": "computer", "strength": strength, "side": position.turn}
    return redirect(local.start(player=player, terms=terms, **choices))


@require_safe
def export_text(request: HttpRequest) -> HttpResponse:
    return text_download(transcript.to_text(_position(request), {}), "analysis")


@require_safe
def export_json(request: HttpRequest) -> HttpResponse:
    position = _position(request)
    data = transcript.to_json(str(position.format), position.moves, position.revealed)
    return json_download(data, "analysis")


@require_safe
def export_sgf(request: HttpRequest) -> HttpResponse:
    text, headers = sgf.write(_tree(request)), attachment("analysis.sgf")
    return HttpResponse(text, content_type=sgf.CONTENT_TYPE, headers=headers)


def _opened(request: HttpRequest, tree: Tree) -> HttpResponse:
    address = f"{reverse('analysis')}?{addresses.query_of(tree)}"
    if len(address) <= _LONGEST_REDIRECT:
        return redirect(address)
    return _page(request, tree, ImportForm(initial={"format": tree.line.format}))


def _page(request: HttpRequest, tree: Tree, form: ImportForm) -> HttpResponse:
    format, player = tree.line.format, find_player(request)
    context = {
        "game": catalog.named_format(format, player),
        "form": form,
        "setup": SetupForm(initial=preferences.read(SetupForm, player, format)),
        "presets": catalog.PRESETS,
        "has_sgf": sgf.suits(format),
        "start": {
            "lines": [snapshots.of_position(line) for line in tree.lines],
            "current": tree.current,
            "ply": tree.ply,
            "limits": {"lines": MOST_LINES, "characters": addresses.MOST_CHARACTERS},
        },
    }
    return render(request, "studies/analysis.html", context, status=400 if form.errors else 200)


def _position(request: HttpRequest) -> Position:
    return addresses.position_in(_query(request), Random())


def _tree(request: HttpRequest) -> Tree:
    return addresses.tree_in(_query(request), Random())


def _query(request: HttpRequest) -> dict[str, str]:
    return {name: request.GET.get(name, "") for name in request.GET}
