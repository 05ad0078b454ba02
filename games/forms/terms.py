"""The one form that edits `Terms`."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from django import forms
from django.utils.translation import gettext, gettext_lazy

from common.refusals import Refusal
from engine.rules.errors import RulesError
from engine.rules.formats import FOUR_IN_A_ROW, Format
from engine.rules.notation import read_position
from engine.rules.position import Position
from games.formats import openings, refusals
from games.forms.clocks import ClockField
from games.values.terms import EVEN, Opening, Terms

_CARRIED_BY_ADDRESS = ("format", "moves", "directions")


class OpeningForm(forms.Form):
    """The game and where it starts, which is all that a round on one device needs.

    `query` is the page's address. It fills the form in, and stands for a format or a position that
    a POST leaves out. `asker` is whose allowance a search for even openings spends.
    """

    format = forms.CharField(label=gettext_lazy("Game"), required=False, widget=forms.Select)
    even = forms.BooleanField(label=gettext_lazy("Start from an even opening"), required=False)
    moves = forms.CharField(required=False, widget=forms.HiddenInput)
    directions = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(
        self,
        data: Mapping[str, Any] | None = None,
        *,
        query: Mapping[str, Any] | None = None,
        format: Format | None = None,
        asker: object = None,
        **options: Any,
    ) -> None:
        asked = {name: value for name, value in (query or {}).items() if name in self.base_fields}
        fixed = {"format": str(format)} if format else {}
        if data is not None:
            carried = {name: asked[name] for name in _CARRIED_BY_ADDRESS if name in asked}
            data = carried | dict(data.items()) | fixed
        super().__init__(data, **options)
        self.initial = {"format": str(FOUR_IN_A_ROW), **self.initial, **asked, **fixed}
        self.fixed_format, self.asker = format, asker
        if self.position:
            self.fields["format"].widget = forms.HiddenInput()

    @cached_property
    def chosen_format(self) -> Format | None:
        """None if what is written is no format."""
        try:
            return self._read_format()
        except RulesError:
            return None

    @property
    def position(self) -> Position | None:
        return self._start if isinstance(self._start, Position) else None

    @property
    def position_error(self) -> str:
        return self._start if isinstance(self._start, str) else ""

    @property
    def opening(self) -> Opening:
        if self.position:
            return Opening.of(self.position)
        return EVEN if self["even"].value() and not self["moves"].value() else Opening()

    def clean_format(self) -> Format:
        try:
            return self._read_format()
        except RulesError as error:
            raise forms.ValidationError(refusals.worded(error)) from None

    def clean_moves(self) -> None:
        if self.position_error:
            raise forms.ValidationError(self.position_error)

    def clean_even(self) -> bool:
        is_even: bool = self.cleaned_data["even"] and not self["moves"].value()
        if is_even and self.chosen_format:
            try:
                openings.require(self.chosen_format, asker=self.asker)
            except Refusal as refusal:
                raise forms.ValidationError(str(refusal)) from None
        return is_even

    def _read_format(self) -> Format:
        return Format.parse(self["format"].value() or str(FOUR_IN_A_ROW))

    @cached_property
    def _start(self) -> Position | str:
        """The position that was given, or else why it cannot be played from, if there was one."""
        moves, directions = self["moves"].value(), self["directions"].value() or ""
        if not (moves and self.chosen_format):
            return ""
        try:
            position = read_position(self.chosen_format, moves, directions)
        except RulesError as error:
            # Translators: "why" is a whole sentence.
            words = gettext("That position cannot be set up. %(why)s")
            return words % {"why": refusals.worded(error)}
        if position.result:
            return gettext("That game is already over. Go back a move to play on.")
        return position if position.ply else ""


class TermsForm(OpeningForm):
    """A subclass that offers rated play adds the field `rated`."""

    clock = ClockField()
    match = forms.BooleanField(
        label=gettext_lazy("Play a match"),
        required=False,
        help_text=gettext_lazy(
            "Two rounds, starting once each. At one win each, the quicker win takes it."
        ),
    )

    @property
    def terms(self) -> Terms:
        chosen = self.cleaned_data
        is_rated = chosen.get("rated", False)
        return Terms(chosen["format"], chosen["clock"], chosen["match"], is_rated, self.opening)

    def clean(self) -> None:
        if self.position and self.cleaned_data.get("rated"):
            self.add_error("rated", gettext("A round from a chosen position cannot be rated."))
