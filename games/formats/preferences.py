"""A player's choices: how to set up each format, and how the whole site looks and sounds."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.db import transaction
from django.utils.translation import gettext_lazy

from accounts.models import Player
from games.formats.levels import LevelField
from games.models import Preferences
from games.models.play import choices_of

SITE_WIDE = ""


def _options(label: str, initial: str, choices: list[tuple[str, str]]) -> forms.ChoiceField:
    return forms.ChoiceField(
        label=label, initial=initial, choices=choices, widget=forms.RadioSelect
    )


def _level(label: str, initial: int) -> forms.IntegerField:
    slider = forms.NumberInput({"type": "range", "step": 5})
    return forms.IntegerField(
        label=label, initial=initial, min_value=0, max_value=100, widget=slider
    )


class PreferencesForm(forms.Form):
    """Every field may be left out, and then stays as it was."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for field in self.fields.values():
            field.required = False


class SetupForm(PreferencesForm):
    opponent = _options(
        "Opponent", "computer", [("computer", "Computer"), ("device", "Two people")]
    )
    strength = LevelField(label=gettext_lazy("Strength"))
    side = _options(
        "Who starts", "white", [("white", "I do"), ("black", "It does"), ("random", "Random")]
    )
    length = _options("Play", "round", [("round", "One round"), ("match", "A match")])


class DisplayForm(PreferencesForm):
    theme = _options("Theme", "system", choices_of(["system", "light", "dark"]))
    motion = _options("Motion", "system", choices_of(["system", "full", "reduced"]))
    timer = _options("Timer", "shown", choices_of(["shown", "hidden"]))
    sound = _options("Sound", "on", choices_of(["on", "off"]))
    turn_mail = _options("Email me my turns at days a move", "on", choices_of(["on", "off"]))
    move_level = _level("Move", 60)
    win_level = _level("Win", 70)
    loss_level = _level("Loss", 50)
    draw_level = _level("Draw", 50)
    clock_level = _level("Low time", 60)
    refused_level = _level("Refused move", 40)


def read(form: type[PreferencesForm], player: Player | None, scope: object) -> dict[str, Any]:
    """`scope` is a format, or SITE_WIDE."""
    stored = Preferences.objects.filter(player=player, format=scope).first() if player else None
    defaults = {name: field.initial for name, field in form.base_fields.items()}
    return defaults | (stored.chosen if stored else {})


@transaction.atomic
def save(form: PreferencesForm, player: Player, scope: object) -> dict[str, Any]:
    """Store what a valid form changes, and return the whole set."""
    current = read(type(form), player, scope)
    changes = {
        name: value
        for name, value in form.cleaned_data.items()
        if value not in ("", None, current[name])
    }
    if changes:
        overlay(player, str(scope), changes)
    return current | changes


def overlay(player: Player, scope: str, chosen: Mapping[str, Any]) -> None:
    stored, _ = Preferences.objects.select_for_update().get_or_create(player=player, format=scope)
    stored.chosen |= chosen
    stored.save(update_fields=["chosen"])
