"""A format's own page: set up a round, test the game, and see what the computer has learned."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.models import Player
from accounts.players import ensure_player, find_player, visitor_key
from common import links
from common.http import posted, require_valid, shows_a_form, wants_json
from computer import my_level
from computer.learning import learning_panel
from computer.models import Defeat
from engine.laboratory.findings import Verdict
from engine.rules.formats import FOUR_IN_A_ROW, Format
from engine.rules.position import Side
from games.formats import catalog, preferences, saved_games, sharing
from games.formats.catalog import NamedFormat
from games.formats.known_results import known_result
from games.formats.levels import MY_LEVEL
from games.formats.preferences import SetupForm
from games.forms.terms import OpeningForm
from games.models import Kind, Round
from games.play import local, records, snapshots
from games.values import unnamed
from games.values.terms import Terms
from laboratory.forms import NamesForm
from laboratory.views.testing import openings_panel, test_panel

_OTHER = {"white": "black", "black": "white", "random": "random"}


@shows_a_form
def setup(request: HttpRequest, name: str = str(FOUR_IN_A_ROW)) -> HttpResponse:
    game = sharing.game_in(request, catalog.format_at(name))
    if request.method != "POST" and request.path != game.url:
        return redirect(f"{game.url}?{request.GET.urlencode()}" if request.GET else game.url)
    is_for_two = request.POST.get("opponent") == Kind.DEVICE
    names = NamesForm(request.POST if is_for_two else None, initial=_earlier_names(request))
    start = OpeningForm(
        posted(request), query=request.GET, format=game.format, asker=visitor_key(request)
    )
    if request.method == "POST":
        player, choices = _save_setup(request, game.format)
        if wants_json(request):
            require_valid(start)
        if not names.errors and start.is_valid():
            # `match=on` is as when opening a room.
            is_match = choices.pop("length") == "match" or request.POST.get("match") == "on"
            terms = Terms(game.format, is_match=is_match, opening=start.opening)
            saved_games.adopt(player=player, game=game)
            pair = names.pair
            # The page asks who starts, whereas a program names its colour.
            if terms.start.turn is Side.BLACK and not wants_json(request):
                pair, choices["side"] = (pair[1], pair[0]), _OTHER[choices["side"]]
            return redirect(local.start(player=player, terms=terms, names=pair, **choices))
    context = _about(request, game, start) | {"names": names}
    return render(request, "laboratory/setup.html", context)


@require_POST
def save_setup(request: HttpRequest, name: str) -> HttpResponse:
    return JsonResponse(_save_setup(request, catalog.format_at(name))[1])


@require_POST
def reset_memory(request: HttpRequest, name: str) -> HttpResponse:
    format = catalog.format_at(name)
    if player := find_player(request):
        Defeat.objects.filter(player=player, format=format).delete()
    messages.success(request, _("The computer has forgotten how you beat it at this game."))
    return redirect(sharing.game_in(request, format).shared_url)


def _save_setup(request: HttpRequest, format: Format) -> tuple[Player, dict[str, Any]]:
    require_valid(form := SetupForm(request.POST))
    player = ensure_player(request)
    return player, preferences.save(form, player, format)


def _about(request: HttpRequest, game: NamedFormat, start: OpeningForm) -> dict[str, Any]:
    format, visitor = game.format, find_player(request)
    shared, tested = sharing.offered(request, format), test_panel(format)
    verdict = tested["report"].verdict
    is_lopsided = verdict is Verdict.LOPSIDED if verdict else game.is_lopsided
    given, onward = start.position, game.query.copy()
    onward.update(start.opening.query)
    return {
        "game": game,
        "opening_form": start,
        "onward": onward,
        "shared": shared if shared and shared != catalog.named_format(format, visitor) else None,
        "link": links.shareable(request, game.shared_url),
        "is_lopsided": is_lopsided and not given,
        "test_panel": tested,
        "openings_panel": openings_panel(format),
        "learning_panel": learning_panel.about(format),
        "start": {
            "format": snapshots.of_format(format),
            "position": snapshots.of_position(given) if given else None,
        },
        "form": SetupForm(initial=_initial_setup(request, visitor, format)),
        "my_level": my_level.current(visitor, format),
        "known": None if given else known_result(format),
        "is_perfect": format == FOUR_IN_A_ROW,
    } | (_personal(visitor, format) if visitor else {})


def _earlier_names(request: HttpRequest) -> dict[str, str]:
    """Those of the visitor's own round, if they came from one by “Change set-up”."""
    if not ("after" in request.GET and (visitor := find_player(request))):
        return {}
    theirs = Round.objects.filter(pk=request.GET["after"], owner=visitor, kind=Kind.DEVICE)
    if not (earlier := theirs.first()):
        return {}
    starter = earlier.terms.start.turn
    first = starter.other if earlier.leg == 2 else starter
    names = {"first": earlier.name_of(first), "second": earlier.name_of(first.other)}
    made_up = (*unnamed.COLOURS, *unnamed.NUMBERED)  # codes, which nobody typed
    return {seat: name for seat, name in names.items() if name not in made_up}


def _initial_setup(request: HttpRequest, visitor: Player | None, format: Format) -> dict[str, Any]:
    """A link may ask for a match, for two people, or for “My level”."""
    offered = {"length": "match", "opponent": Kind.DEVICE.value, "strength": MY_LEVEL}
    asked = {name: value for name, value in offered.items() if request.GET.get(name) == value}
    return preferences.read(SetupForm, visitor, format) | (asked if request.method == "GET" else {})


def _personal(player: Player, format: Format) -> dict[str, Any]:
    played = records.history(player).filter(format=format)
    return {
        "results": records.results(played.filter(kind=Kind.COMPUTER)),
        "defeats": Defeat.objects.filter(player=player, format=format).count(),
        "unfinished": Round.objects.resumable(player, format),
    }
