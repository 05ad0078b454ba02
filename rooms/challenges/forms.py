from contextlib import suppress
from typing import Any

from django import forms

from accounts.models import Player
from engine.rules.errors import FormatError
from engine.rules.formats import FOUR_IN_A_ROW, Format
from games.formats import catalog, saved_games
from games.formats.catalog import NamedFormat
from games.play.terms import TermsForm
from rooms.challenges import opponents


class ChallengeForm(TermsForm):
    """Its menus offer the usual choices, and a link or a program may name any other."""

    format = forms.CharField(label="Game", required=False, widget=forms.Select)
    opponent = forms.IntegerField(
        required=False,
        min_value=1,
        max_value=2**63 - 1,
        widget=forms.Select,
        error_messages={"invalid": "Choose an opponent from the list."},
    )
    rated = forms.BooleanField(
        required=False, help_text="The result changes both ratings. No takebacks, and no guests."
    )

    def __init__(self, data: Any, *, poster: Player, initial: dict[str, Any]) -> None:
        super().__init__(data, initial=initial)
        games = self._games(poster)
        self.lopsided_formats = [format for format, game in games.items() if game.is_lopsided]
        self.fields["format"].widget.choices = [(key, game.name) for key, game in games.items()]
        self.fields["opponent"].widget.choices = [("", "Anyone"), *self._opponents(poster)]
        self._offer_the_chosen_clock()

    def clean_format(self) -> Format:
        try:
            return Format.parse(self.cleaned_data["format"] or str(FOUR_IN_A_ROW))
        except FormatError as error:
            raise forms.ValidationError(str(error)) from None

    def _games(self, poster: Player) -> dict[str, NamedFormat]:
        games = {str(game.format): game for game in (*catalog.PRESETS, *saved_games.of(poster))}
        with suppress(FormatError):
            format = Format.parse(self["format"].value() or "")
            name = f"{catalog.named_format(format).name}, gravity {format.gravity}"
            games.setdefault(str(format), NamedFormat(format, name))
        return games

    def _offer_the_chosen_clock(self) -> None:
        menu, written = self.fields["clock"].widget, self["clock"].value()
        with suppress(forms.ValidationError):
            clock = self.fields["clock"].clean(written)
            if clock and not any(written in dict(group) for _, group in menu.choices[1:]):
                menu.choices = [*menu.choices, (written, clock.label)]

    def _opponents(self, poster: Player) -> list[tuple[int, str]]:
        players = opponents.recent(poster)
        with suppress(forms.ValidationError, Player.DoesNotExist):
            chosen = Player.objects.get(pk=self.fields["opponent"].clean(self["opponent"].value()))
            if chosen not in players and opponents.may_challenge(poster, chosen):
                players.append(chosen)
        return [
            (each.pk, f"{each.name} (guest)" if each.is_guest else each.name) for each in players
        ]
