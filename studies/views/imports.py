"""Bringing games from elsewhere to the review: one from the analysis board, or a file's."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext, ngettext
from django.views.decorators.http import require_POST

from accounts.models import Player
from accounts.players import ensure_player, find_player
from common.http import require_valid, shows_a_form
from common.refusals import Refusal
from engine.rules.records import addresses
from engine.rules.records.game import Game
from engine.rules.records.tree import Tree
from games import audience
from games.models import Round
from studies import fair_play
from studies.bringing import wording
from studies.imports import keeping
from studies.imports.forms import SideForm


@dataclass
class Row:
    """A game in the list. Its query is both its link to the board and its checkbox's value."""

    game: Game
    query: str
    is_kept: bool
    is_in_play: bool  # in a rated or event round of theirs
    is_ticked: bool = False

    @property
    def names(self) -> dict[str, str]:
        return wording.names_in(self.game)

    @property
    def can_be_kept(self) -> bool:
        return keeping.has_moves_to_judge(self.game) and not self.is_in_play


@require_POST
def keep_line(request: HttpRequest) -> HttpResponse:
    require_valid(form := SideForm(request.POST, [_game_in(request.GET)]))
    [round] = keeping.keep(player=ensure_player(request), choices=form.choices())
    return redirect("review", round.pk)


def offer_games(
    request: HttpRequest, games: Sequence[Game], unread: Sequence[str] = ()
) -> HttpResponse:
    """List a file's games. `unread` says why each of its others is left out."""
    rows = _rows(games, find_player(request))
    for row in [row for row in rows if row.can_be_kept and not row.is_kept][: keeping.MOST_AT_ONCE]:
        row.is_ticked = True
    return _list(request, rows, SideForm(None, games), unread)


@require_POST
def keep_chosen(request: HttpRequest) -> HttpResponse:
    if not (queries := request.POST.getlist("games")):
        raise Refusal(gettext("Choose at least one game."))
    keeping.require_few_enough(len(queries))
    form = SideForm(request.POST, [_game_in(QueryDict(query)) for query in queries])
    if form.is_valid():
        try:
            _tell_of(request, keeping.keep(player=ensure_player(request), choices=form.choices()))
            return redirect("my_games")
        except Refusal as refusal:
            form.add_error(None, str(refusal))
    rows = _rows(form.games, find_player(request))
    return _list(request, [replace(row, is_ticked=row.can_be_kept) for row in rows], form)


@shows_a_form
def delete(request: HttpRequest, round_id: str) -> HttpResponse:
    round, player = audience.round_for(request, round_id), find_player(request)
    if request.method != "POST":
        keeping.require_theirs(round, player)
        return render(request, "studies/delete_game.html", {"round": round})
    keeping.delete(round=round, player=player)
    messages.success(request, gettext("The game was deleted."))
    return redirect("my_games")


def _game_in(query: QueryDict) -> Game:
    """With only the line that is being looked at."""
    game = addresses.game_in({name: query.get(name, "") for name in query}, Random())
    is_main = game.tree.current == 0
    return replace(game, tree=Tree.of(game.tree.line), result=game.result if is_main else None)


def _rows(games: Sequence[Game], player: Player | None) -> list[Row]:
    theirs = Round.objects.imported_by(player) if player else Round.objects.none()
    kept, boards = set(theirs.values_list("line_key", flat=True)), fair_play.boards_of(player)
    return [
        Row(
            game,
            addresses.query_of_game(replace(game, tree=Tree.of(game.line))),
            is_kept=keeping.key_of(game.line) in kept,
            is_in_play=fair_play.would_help(game.line, boards),
        )
        for game in games
    ]


def _list(
    request: HttpRequest, rows: list[Row], form: SideForm, unread: Sequence[str] = ()
) -> HttpResponse:
    context = {"rows": rows, "form": form, "unread": unread, "most": keeping.MOST_AT_ONCE}
    return render(request, "studies/choose_games.html", context, status=400 if form.errors else 200)


def _tell_of(request: HttpRequest, kept: list[Round]) -> None:
    count = len(set(kept))
    words = ngettext("%(count)d game is kept.", "%(count)d games are kept.", count)
    messages.success(request, words % {"count": count})
    if repeats := len(kept) - count:
        words = ngettext(
            "%(count)d more has the same moves as another, and is not kept twice.",
            "%(count)d more have the same moves as others, and are not kept twice.",
            repeats,
        )
        messages.info(request, words % {"count": repeats})
