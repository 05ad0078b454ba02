from typing import Any

from django import forms

from common.names import NameField, PersonNameField
from engine.opponent.strengths import Strength
from engine.rules.position import Result
from events.models import MAX_TITLE_LENGTH, Event, Pairing, System
from events.systems.swiss import MOST_HEATS
from games.forms.clocks import ClockField
from games.models.play import choices_of
from rooms.challenges.forms import MenusForm

MOST_MINUTES = 360


class EventForm(MenusForm):
    """A field that is left out takes its default."""

    name = NameField(
        label="Event name", max_length=MAX_TITLE_LENGTH, initial="Club night", required=False
    )
    clock = ClockField(offers_days=False)
    system = forms.ChoiceField(
        label="How players are paired",
        choices=System,
        initial=System.ARENA,
        required=False,
        widget=forms.RadioSelect,
    )
    minutes = forms.IntegerField(min_value=1, max_value=MOST_MINUTES, initial=30, required=False)
    rounds = forms.IntegerField(min_value=1, max_value=MOST_HEATS, initial=5, required=False)
    computer = forms.ChoiceField(
        label="With an odd number of players",
        choices=[
            ("", "One player has a break"),
            *((strength, f"One plays the {strength} computer") for strength in map(str, Strength)),
        ],
        required=False,
    )
    allows_bots = forms.BooleanField(label="Let bots enter", required=False)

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
    name = PersonNameField(widget=forms.TextInput({"autocomplete": "off"}))


class RenameBotForm(forms.Form):
    name = NameField(widget=forms.TextInput({"autocomplete": "off"}))


class ResultForm(forms.Form):
    result = forms.ChoiceField(
        choices=[*choices_of(Result), (Pairing.Decision.VOID.value, "No result")]
    )

    def clean_result(self) -> Result | None:
        chosen = self.cleaned_data["result"]
        return None if chosen == Pairing.Decision.VOID else Result(chosen)
