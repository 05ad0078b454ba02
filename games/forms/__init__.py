from typing import Any

from django import forms

from common.names import NameField
from engine.opponent.strengths import Strength
from engine.rules.formats import MAX_SIDE, MAX_TARGET, MIN_SIDE, MIN_TARGET, Format, problems
from engine.rules.gravity import Gravity
from games.models import Kind
from games.models.play import choices_of


def _size(name: str, low: int, high: int, initial: int) -> forms.IntegerField:
    message = f"The {name} must be a whole number from {low} to {high}."
    return forms.IntegerField(
        initial=initial,
        widget=forms.NumberInput({"min": low, "max": high, "aria-describedby": f"id_{name}_error"}),
        error_messages={"required": message, "invalid": message},
    )


class FormatForm(forms.Form):
    width = _size("width", MIN_SIDE, MAX_SIDE, 8)
    height = _size("height", MIN_SIDE, MAX_SIDE, 8)
    target = _size("target", MIN_TARGET, MAX_TARGET, 6)
    gravity = forms.TypedChoiceField(
        choices=choices_of(Gravity), coerce=Gravity, initial="clockwise", widget=forms.RadioSelect
    )

    def clean(self) -> dict[str, Any]:
        parts = [self.cleaned_data.get(name) for name in FormatForm.base_fields]
        if None not in parts:
            for field, message in problems(*parts).items():  # type: ignore[arg-type]
                self.add_error(field, message)
        return self.cleaned_data

    @property
    def format(self) -> Format:
        return Format(*(self.cleaned_data[name] for name in FormatForm.base_fields))


class DesignForm(FormatForm):
    name = NameField(label="Name", required=False, help_text="Name it to keep it in your list.")


class HistoryFilter(forms.Form):
    format = forms.ChoiceField(required=False)
    kind = forms.ChoiceField(required=False, choices=[("", "All"), *Kind.choices])
    strength = forms.ChoiceField(required=False, choices=[("", "All"), *choices_of(Strength)])
    outcome = forms.ChoiceField(
        label="Result",
        required=False,
        choices=[
            ("", "All"),
            *choices_of(["won", "drawn", "lost", "unfinished", "aborted", "abandoned"]),
        ],
    )

    def __init__(self, data: Any, formats: list[str]) -> None:
        super().__init__(data)
        choices = [("", "All"), *((name, name) for name in formats)]
        self.fields["format"] = forms.ChoiceField(required=False, choices=choices)
