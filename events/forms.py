from typing import Any

from django import forms
from django.utils.translation import gettext_lazy, pgettext_lazy

from common.names import NameField, PersonNameField
from engine.opponent.strengths import Strength
from engine.rules.position import Result
from events.models import DEFAULT_NAME, MAX_TITLE_LENGTH, Event, Pairing, System, title_of
from events.systems.swiss import MOST_HEATS
from games.forms.clocks import ClockField
from games.models.play import choices_of
from rooms.challenges.forms import MenusForm

MOST_MINUTES = 360


class EventNameField(NameField):
    """Shows the default name in the reader's language, and stores it in nobody's."""

    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=MAX_TITLE_LENGTH, **options)

    def prepare_value(self, value: Any) -> Any:
        return title_of(value)

    def to_python(self, value: Any) -> str:
        name = super().to_python(value)
        return DEFAULT_NAME if name == title_of(DEFAULT_NAME) else name


class EventForm(MenusForm):
    """A field that is left out takes its default."""

    name = EventNameField(label=gettext_lazy("Event name"), initial=DEFAULT_NAME, required=False)
    clock = ClockField(offers_days=False)
    system = forms.ChoiceField(
        label=gettext_lazy("How players are paired"),
        choices=System,
        initial=System.ARENA,
        required=False,
        widget=forms.RadioSelect,
    )
    minutes = forms.IntegerField(
        label=gettext_lazy("Minutes"),
        min_value=1,
        max_value=MOST_MINUTES,
        initial=30,
        required=False,
    )
    rounds = forms.IntegerField(
        label=pgettext_lazy("sets of pairings in an event", "Rounds"),
        min_value=1,
        max_value=MOST_HEATS,
        initial=5,
        required=False,
    )
    computer = forms.ChoiceField(
        label=gettext_lazy("With an odd number of players"),
        choices=[
            ("", gettext_lazy("One player has a break")),
            (Strength.CASUAL.value, gettext_lazy("One plays the casual computer")),
            (Strength.TACTICAL.value, gettext_lazy("One plays the tactical computer")),
            (Strength.STRATEGIC.value, gettext_lazy("One plays the strategic computer")),
        ],
        required=False,
    )
    allows_bots = forms.BooleanField(label=gettext_lazy("Let bots enter"), required=False)

    def full_clean(self) -> None:
        super().full_clean()
        # The page hides the length that the chosen system does not use, so it must not object.
        for name, system in (("minutes", System.ARENA), ("rounds", System.SWISS)):
            if self.is_bound and self._value("system") != system:
                self.errors.pop(name, None)

    def plan(self) -> dict[str, Any]:
        return {
            **{name: self._value(name) for name in ("name", "system", "minutes")},
            "terms": self.terms,
            "heats": self._value("rounds"),
            "computer": self.cleaned_data["computer"],
            "allows_bots": self.cleaned_data["allows_bots"],
        }

    def _value(self, name: str) -> Any:
        return self.cleaned_data.get(name) or self.fields[name].initial

    @staticmethod
    def like(event: Event) -> dict[str, Any]:
        same = ("name", "system", "minutes", "computer", "allows_bots")
        initial = {name: getattr(event, name) for name in same} | event.terms.query
        return initial | ({"rounds": event.heats} if event.system == System.SWISS else {})


class RenameForm(forms.Form):
    name = PersonNameField(
        label=gettext_lazy("Name"), widget=forms.TextInput({"autocomplete": "off"})
    )


class RenameBotForm(forms.Form):
    name = NameField(label=gettext_lazy("Name"), widget=forms.TextInput({"autocomplete": "off"}))


class ResultForm(forms.Form):
    result = forms.ChoiceField(
        choices=[*choices_of(Result), (Pairing.Decision.VOID.value, gettext_lazy("No result"))]
    )

    def clean_result(self) -> Result | None:
        chosen = self.cleaned_data["result"]
        return None if chosen == Pairing.Decision.VOID else Result(chosen)
