"""The analysis board. Every address here holds a position: format, moves and directions."""

from random import Random

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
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
from engine.rules.records.game import Game
from engine.rules.records.tree import MOST_LINES
from games.formats import catalog, preferences
from games.formats.preferences import SetupForm
from games.play import local, snapshots
from games.values.terms import Opening, Terms
from studies import evaluations, fair_play
from studies.bringing import wording
from studies.bringing.forms import ImportForm
from studies.views.imports import offer_games

# A proxy takes 4 KB of a response's headers, and a redirect's address is only one of them.
_LONGEST_REDIRECT = 2000


@shows_a_form
def board(request: HttpRequest) -> HttpResponse:
    game = _game(request)
    form = ImportForm(
        posted(request),
        request.FILES or None,
        player=find_player(request),
        asker=visitor_key(request),
        initial={"format": game.line.format},
    )
    if not form.is_valid():
        return _page(request, game, form)
    if len(form.games) > 1 or form.unread:
        return offer_games(request, form.games, form.unread)
    return opened(request, form.games[0])


@require_safe
def referee(request: HttpRequest) -> HttpResponse:
    return JsonResponse(snapshots.of_position(_position(request)))


@require_POST
def values(request: HttpRequest) -> HttpResponse:
    fair_play.require_not_playing(find_player(request), position := _position(request))
    found = evaluations.ask_for(position, asker=visitor_key(request))
    return JsonResponse({"values": found}, status=202 if found is None else 200)


@require_POST
def play_on(request: HttpRequest) -> HttpResponse:
    if (position := _position(request)).result:
        words = gettext("That game is over. Step back a move to play on from there.")
        messages.info(request, words)
        return opened(request, _game(request))
    player = ensure_player(request)
    require_valid(form := SetupForm(request.POST))
    strength = preferences.save(form, player, position.format)["strength"]
    terms = Terms(position.format, opening=Opening.of(position))
    choices = {"opponent": "computer", "strength": strength, "side": position.turn}
    return redirect(local.start(player=player, terms=terms, **choices))


@require_safe
def export_text(request: HttpRequest) -> HttpResponse:
    game = _game(request)
    details = {name.capitalize(): fact for name, fact in game.facts.items() if name != "rule"}
    return text_download(transcript.to_text(game.tree.shown, details), "analysis")


@require_safe
def export_json(request: HttpRequest) -> HttpResponse:
    game = _game(request)
    position = game.tree.shown
    data = transcript.to_json(str(position.format), position.moves, position.revealed)
    facts = {
        "white": game.white,
        "black": game.black,
        "result": game.facts.get("result"),
        "given_moves": game.given,
        "guessed_moves": game.guessed,
    }
    return json_download(data | {name: fact for name, fact in facts.items() if fact}, "analysis")


@require_safe
def export_sgf(request: HttpRequest) -> HttpResponse:
    game = _game(request)
    comment = sgf.comment_on(given=game.given, guessed=game.guessed)
    text = sgf.write(
        game.tree, white=game.white, black=game.black, result=game.result or "", comment=comment
    )
    return HttpResponse(text, content_type=sgf.CONTENT_TYPE, headers=attachment("analysis.sgf"))


def opened(request: HttpRequest, game: Game) -> HttpResponse:
    address = f"{reverse('analysis')}?{addresses.query_of_game(game)}"
    if len(address) <= _LONGEST_REDIRECT:
        return redirect(address)
    return _page(request, game, ImportForm(initial={"format": game.line.format}))


def _page(request: HttpRequest, game: Game, form: ImportForm) -> HttpResponse:
    tree, format, player = game.tree, game.line.format, find_player(request)
    context = {
        "game": catalog.named_format(format, player),
        "form": form,
        "record": game,
        "names": wording.names_in(game),
        "rule": wording.RULES[game.rule] if game.rule else "",
        "setup": SetupForm(initial=preferences.read(SetupForm, player, format)),
        "presets": catalog.PRESETS,
        "has_sgf": sgf.suits(format),
        "start": {
            "lines": [snapshots.of_position(line) for line in tree.lines],
            "current": tree.current,
            "ply": tree.ply,
            "facts": game.facts,
            "limits": {"lines": MOST_LINES, "characters": addresses.MOST_CHARACTERS},
        },
    }
    return render(request, "studies/analysis.html", context, status=400 if form.errors else 200)


def _position(request: HttpRequest) -> Position:
    return addresses.position_in(_query(request), Random())


def _game(request: HttpRequest) -> Game:
    return addresses.game_in(_query(request), Random())


def _query(request: HttpRequest) -> dict[str, str]:
    return {name: request.GET.get(name, "") for name in request.GET}
