from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from common.names import NameField, PersonNameField
from engine.rules import formats
from engine.rules.formats import PAIRS, THREES, Format
from engine.rules.gravity import Gravity
from games.models.play import choices_of


def _size(name: str, low: int, high: int, initial: int) -> forms.IntegerField:
    message = f"The {name} must be a whole number from {low} to {high}."
    return forms.IntegerField(
        initial=initial,
        widget=forms.NumberInput({"min": low, "max": high, "aria-describedby": f"id_{name}_error"}),
        error_messages={"required": message, "invalid": message},
    )


class FormatForm(forms.Form):
    width = _size("width", formats.MIN_SIDE, formats.MAX_SIDE, 8)
    height = _size("height", formats.MIN_SIDE, formats.MAX_SIDE, 8)
    target = _size("target", formats.MIN_TARGET, formats.MAX_TARGET, 6)
    gravity = forms.TypedChoiceField(
        choices=choices_of(Gravity), coerce=Gravity, initial="clockwise", widget=forms.RadioSelect
    )
    spell = forms.IntegerField(
        label=_("Gravity turns"),
        required=False,
        initial=PAIRS,
        widget=forms.RadioSelect(
            choices=[(PAIRS, _("Every 2 moves")), (THREES, _("Every 3 moves"))]
        ),
        error_messages={"invalid": _("Gravity turns every 2 or 3 moves.")},
    )
    turning_gravities = [gravity for gravity in Gravity if gravity.turns]

    def clean_spell(self) -> int:
        spell: int | None = self.cleaned_data["spell"]
        return PAIRS if spell is None else spell

    def clean(self) -> dict[str, Any]:
        parts = [self.cleaned_data.get(name) for name in FormatForm.base_fields]
        if None not in parts:
            for field, message in formats.problems(*parts).items():  # type: ignore[arg-type]
                self.add_error(field, message)
        return self.cleaned_data

    @property
    def format(self) -> Format:
        return Format(*(self.cleaned_data[name] for name in FormatForm.base_fields))


class DesignForm(FormatForm):
    name = NameField(label="Name", required=False, help_text="Name it to keep it in your list.")


class NamesForm(forms.Form):
    """For two people on one device. Unlike the rest of the set-up, the names are no preference."""

    _optional = forms.TextInput({"placeholder": _("Optional"), "autocomplete": "off"})
    first = PersonNameField(label=_("First player"), required=False, widget=_optional)
    second = PersonNameField(label=_("Second player"), required=False, widget=_optional)

    @property
    def pair(self) -> tuple[str, str]:
        names = self.cleaned_data if self.is_valid() else {}
        return names.get("first", ""), names.get("second", "")
