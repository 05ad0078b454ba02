"""The one control for a clock: five usual ones, and “Other”."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.functional import lazy
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from common.refusals import Refusal
from games.values.clocks import Clock

_OTHER = "other"
_USUAL = ("60+0", "180+2", "300+3", "600+5")
_LONGEST, _LONGEST_AT_ONE_SITTING = "3d", "900+10"
# Translators: After a number: each player has so many minutes or seconds, or days for each move.
_UNITS = {"minutes": _("minutes each"), "seconds": _("seconds each"), "days": _("days a move")}
_label = lazy(lambda written: Clock.parse(written).label, str)


class ClockWidget(forms.MultiWidget):
    """Its value is a clock as it is written, or else the list of what was typed under “Other”."""

    template_name = "games/widgets/clock.html"
    use_fieldset = False

    def __init__(self, *, offers_days: bool) -> None:
        self.usual = (*_USUAL, _LONGEST if offers_days else _LONGEST_AT_ONE_SITTING)
        clocks = [(written, _label(written)) for written in self.usual]
        units = [(unit, words) for unit, words in _UNITS.items() if offers_days or unit != "days"]
        # Not type="number": a browser would refuse to send a form with a bad one that is hidden.
        digits = {"inputmode": "numeric", "autocomplete": "off"}
        parts: dict[str, Any] = {
            "": forms.Select(
                choices=[("", _("No clock")), *clocks, (_OTHER, pgettext_lazy("clock", "Other"))]
            ),
            "time": forms.TextInput({"aria-label": _("Time"), **digits}),
            "unit": forms.Select({"aria-label": _("Unit of time")}, choices=units),
            "increment": forms.TextInput(digits),
        }
        super().__init__(parts)

    def id_for_label(self, id_: str) -> str:
        return f"{id_}_0"

    def value_from_datadict(self, data: Mapping[str, Any], files: Any, name: str) -> Any:
        """A program may write any clock in the first part alone."""
        parts = super().value_from_datadict(data, files, name)
        return parts if parts[0] == _OTHER else parts[0]

    def decompress(self, value: Any) -> list[Any]:
        try:
            clock = Clock.parse(str(value or ""))
        except Refusal:
            return ["", 15, "minutes", 0]
        chosen = str(clock) if str(clock) in self.usual else _OTHER
        if clock.days:
            return [chosen, clock.days, "days", 0]
        if clock.seconds % 60:
            return [chosen, clock.seconds, "seconds", clock.increment]
        return [chosen, clock.seconds // 60, "minutes", clock.increment]


class ClockField(forms.CharField):
    def __init__(self, *, offers_days: bool = True, **options: Any) -> None:
        options.setdefault("label", _("Clock"))
        super().__init__(required=False, widget=ClockWidget(offers_days=offers_days), **options)

    def clean(self, value: Any) -> Clock | None:
        try:
            if isinstance(value, list):
                return _other_clock(*value[1:])
            return Clock.parse(text) if (text := super().clean(value)) else None
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None


def _other_clock(time: str | None, unit: str | None, increment: str | None) -> Clock:
    amount = _whole_number(time, gettext("Give the time as a whole number, such as 15."))
    if unit == "days":
        return Clock.by_the_day(amount)
    extra = _whole_number(
        (increment or "").strip() or "0",
        gettext("Give the extra seconds as a whole number, such as 5."),
    )
    return Clock.for_each_side(amount if unit == "seconds" else amount * 60, extra)


def _whole_number(typed: str | None, message: str) -> int:
    messages = dict.fromkeys(("required", "invalid", "min_value"), message)
    number: int = forms.IntegerField(min_value=0, error_messages=messages).clean(typed)
    return number
