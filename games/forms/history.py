from typing import Any

from django import forms

from engine.opponent.strengths import Strength
from games.models import Kind
from games.models.play import choices_of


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
