from typing import Any

from django import forms
from django.utils.translation import gettext_lazy, pgettext_lazy

from engine.opponent.strengths import Strength
from games.models import Kind
from games.models.play import choices_of

_ALL = ("", pgettext_lazy("filter of rounds", "All"))


class HistoryFilter(forms.Form):
    format = forms.ChoiceField(required=False)
    kind = forms.ChoiceField(
        label=pgettext_lazy("filter of rounds", "Kind"),
        required=False,
        choices=[_ALL, *Kind.choices],
    )
    strength = forms.ChoiceField(
        label=pgettext_lazy("filter of rounds", "Strength"),
        required=False,
        choices=[_ALL, *choices_of(Strength)],
    )
    outcome = forms.ChoiceField(
        label=gettext_lazy("Result"),
        required=False,
        choices=[
            _ALL,
            ("won", pgettext_lazy("outcome of a round", "Won")),
            ("drawn", pgettext_lazy("outcome of a round", "Drawn")),
            ("lost", pgettext_lazy("outcome of a round", "Lost")),
            ("unfinished", pgettext_lazy("outcome of a round", "Unfinished")),
            ("aborted", pgettext_lazy("outcome of a round", "Aborted")),
            ("abandoned", pgettext_lazy("outcome of a round", "Abandoned")),
        ],
    )

    def __init__(self, data: Any, formats: list[str]) -> None:
        super().__init__(data)
        choices = [_ALL, *((name, name) for name in formats)]
        self.fields["format"] = forms.ChoiceField(
            label=pgettext_lazy("filter of rounds", "Format"), required=False, choices=choices
        )
