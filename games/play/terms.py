"""What two players agree on before they sit down."""

from typing import Any

from django import forms

from common.refusals import Refusal
from engine.rules.formats import Format
from games.values.clocks import MAX_DAYS, Clock
from games.values.terms import Terms

_USUAL_CLOCKS = ("30+0", "30+2", "60+0", "60+2", "120+1", "180+2", "300+3", "600+5", "900+10")


class ClockField(forms.CharField):
    """Offers the usual clocks, and takes any other that a program sends."""

    def __init__(self, *, offers_days: bool = True, **options: Any) -> None:
        groups = {"A clock for each side": [Clock.parse(each) for each in _USUAL_CLOCKS]}
        if offers_days:
            groups["Days a move"] = [Clock(days=days) for days in range(1, MAX_DAYS + 1)]
        choices = [
            (name, [(str(clock), clock.label) for clock in clocks])
            for name, clocks in groups.items()
        ]
        menu = forms.Select(choices=[("", "No clock"), *choices])
        super().__init__(required=False, widget=menu, **options)

    def clean(self, value: Any) -> Clock | None:
        try:
            return Clock.parse(text) if (text := super().clean(value)) else None
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None


def match_field() -> forms.BooleanField:
    return forms.BooleanField(
        label="Play a match",
        required=False,
        help_text="Two rounds, starting once each. At one win each, the quicker win takes it.",
    )


class TermsForm(forms.Form):
    clock = ClockField()
    match = match_field()

    def terms(self, format: Format, *, is_rated: bool = False) -> Terms:
        return Terms(format, self.cleaned_data["clock"], self.cleaned_data["match"], is_rated)
