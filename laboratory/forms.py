from typing import Any

from django import forms
from django.utils.functional import lazy
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from common.names import NameField, PersonNameField
from engine.rules import formats
from engine.rules.formats import PAIRS, THREES, Format
from engine.rules.gravity import Gravity
from games.formats import refusals
from games.formats.words import gravity_name

_SIZES = {
    "width": (_("Width"), _("The width must be a whole number from %(low)d to %(high)d.")),
    "height": (_("Height"), _("The height must be a whole number from %(low)d to %(high)d.")),
    # Translators: the target is how many pieces in a line win.
    "target": (_("Target"), _("The target must be a whole number from %(low)d to %(high)d.")),
}


def _size(name: str, low: int, high: int, initial: int) -> forms.IntegerField:
    label, rule = _SIZES[name]
    message = lazy(lambda: rule % {"low": low, "high": high}, str)()
    return forms.IntegerField(
        label=label,
        initial=initial,
        widget=forms.NumberInput({"min": low, "max": high, "aria-describedby": f"id_{name}_error"}),
        error_messages={"required": message, "invalid": message},
    )


class FormatForm(forms.Form):
    width = _size("width", formats.MIN_SIDE, formats.MAX_SIDE, 8)
    height = _size("height", formats.MIN_SIDE, formats.MAX_SIDE, 8)
    target = _size("target", formats.MIN_TARGET, formats.MAX_TARGET, 6)
    gravity = forms.TypedChoiceField(
        label=_("Gravity"),
        choices=lambda: [(each.value, gravity_name(each)) for each in Gravity],
        coerce=Gravity,
        initial="clockwise",
        widget=forms.RadioSelect,
    )
    spell = forms.IntegerField(
        # Translators: a label over the choices "Every 2 moves" and "Every 3 moves".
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
            for field, error in formats.problems(*parts).items():  # type: ignore[arg-type]
                self.add_error(field, refusals.worded(error))
        return self.cleaned_data

    @property
    def format(self) -> Format:
        return Format(*(self.cleaned_data[name] for name in FormatForm.base_fields))


class DesignForm(FormatForm):
    name = NameField(
        label=pgettext_lazy("of a game", "Name"),
        required=False,
        help_text=_("Name it to keep it in your list."),
    )


class NamesForm(forms.Form):
    """For two people on one device. Unlike the rest of the set-up, the names are no preference."""

    _optional = forms.TextInput({"placeholder": _("Optional"), "autocomplete": "off"})
    first = PersonNameField(label=_("First player"), required=False, widget=_optional)
    second = PersonNameField(label=_("Second player"), required=False, widget=_optional)

    @property
    def pair(self) -> tuple[str, str]:
        names = self.cleaned_data if self.is_valid() else {}
        return names.get("first", ""), names.get("second", "")
