from contextlib import suppress

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from common.http import posted
from common.stand_ins import shown_name
from common.wording import aside
from games.formats import catalog, saved_games, sharing
from games.formats.catalog import NamedFormat
from games.forms.terms import TermsForm
from rooms.challenges import opponents


class MenusForm(TermsForm):
    """Its menus offer the usual choices, and a link or a program may name any other."""

    def __init__(
        self, request: HttpRequest, player: Player, initial: dict[str, object] | None = None
    ) -> None:
        query = request.GET.dict()
        if query.get("format"):
            query["format"] = str(catalog.format_at(query["format"]))
            initial = {**(initial or {}), "moves": "", "directions": ""}  # they were another game's
        super().__init__(posted(request), query=query, initial=initial, asker=player.pk)
        self.games = {game.format: game for game in (*catalog.PRESETS, *saved_games.of(player))}
        if self.chosen_format:
            self.games[self.chosen_format] = sharing.game_in(request, self.chosen_format)
        labels = [(str(format), self.label_of(game)) for format, game in self.games.items()]
        self.fields["format"].widget.choices = labels

    @property
    def game(self) -> NamedFormat:
        return self.games[self.cleaned_data["format"]]

    def label_of(self, game: NamedFormat) -> str:
        return f"{game.name}{aside(game.summary)}"


class ChallengeForm(MenusForm):
    opponent = forms.IntegerField(
        label=_("Opponent"),
        required=False,
        min_value=1,
        max_value=2**63 - 1,
        widget=forms.Select,
        error_messages={"invalid": _("Choose an opponent from the list.")},
    )
    rated = forms.BooleanField(
        label=_("Rated"),
        required=False,
        help_text=_("The result changes both ratings. No takebacks, and no guests."),
    )

    def __init__(self, request: HttpRequest, poster: Player) -> None:
        super().__init__(request, poster)
        self.lopsided_formats = [str(key) for key, game in self.games.items() if game.is_lopsided]
        self.fields["opponent"].widget.choices = [("", gettext("Anyone")), *self._opponents(poster)]

    def label_of(self, game: NamedFormat) -> str:
        is_known = game.has_own_name or catalog.is_preset(game.format)
        return game.name if is_known else super().label_of(game)

    def _opponents(self, poster: Player) -> list[tuple[int, str]]:
        players = opponents.recent(poster)
        with suppress(forms.ValidationError, Player.DoesNotExist):
            chosen = Player.objects.get(pk=self.fields["opponent"].clean(self["opponent"].value()))
            if chosen not in players and opponents.may_challenge(poster, chosen):
                players.append(chosen)
        return [(each.pk, _label_of_player(each)) for each in players]


def _label_of_player(player: Player) -> str:
    name = shown_name(player.name)
    return gettext("%(name)s (guest)") % {"name": name} if player.is_guest else name
