"""A player's choices: how to set up each format, and how the whole site looks and sounds."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.db import transaction
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from accounts.models import Player
from games.formats.levels import LevelField
from games.models import Preferences

SITE_WIDE = ""


def _options(
    label: StrOrPromise, initial: str, choices: Mapping[str, StrOrPromise]
) -> forms.ChoiceField:
    return forms.ChoiceField(
        label=label, initial=initial, choices=choices, widget=forms.RadioSelect
    )


def _level(label: StrOrPromise, initial: int) -> forms.IntegerField:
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
        _("Opponent"), "computer", {"computer": _("Computer"), "device": _("Two people")}
    )
    strength = LevelField(label=_("Strength"), other=pgettext_lazy("strength", "Other"))
    side = _options(
        _("Who starts"),
        "white",
        {
            "white": pgettext_lazy("who starts", "I do"),
            # Translators: The computer starts.
            "black": pgettext_lazy("who starts", "It does"),
            "random": pgettext_lazy("who starts", "Random"),
        },
    )
    length = _options(
        pgettext_lazy("label for: one round, or a match", "Play"),
        "round",
        {"round": _("One round"), "match": _("A match")},
    )


_AS_THE_DEVICE = {"system": pgettext_lazy("as the device is set", "System")}
_ON_OR_OFF = {"on": pgettext_lazy("preference", "On"), "off": pgettext_lazy("preference", "Off")}


class DisplayForm(PreferencesForm):
    theme = _options(
        pgettext_lazy("light or dark", "Theme"),
        "system",
        _AS_THE_DEVICE
        | {"light": pgettext_lazy("theme", "Light"), "dark": pgettext_lazy("theme", "Dark")},
    )
    motion = _options(
        pgettext_lazy("how much is animated", "Motion"),
        "system",
        _AS_THE_DEVICE
        | {"full": pgettext_lazy("motion", "Full"), "reduced": pgettext_lazy("motion", "Reduced")},
    )
    timer = _options(
        _("Timer"),
        "shown",
        {"shown": pgettext_lazy("timer", "Shown"), "hidden": pgettext_lazy("timer", "Hidden")},
    )
    sound = _options(_("Sound"), "on", _ON_OR_OFF)
    # Translators: "Days a move" is the slow clock, with one or more days for each move.
    turn_mail = _options(_("Email me my turns at days a move"), "on", _ON_OR_OFF)
    move_level = _level(pgettext_lazy("the sound of", "Move"), 60)
    win_level = _level(pgettext_lazy("the sound of", "Win"), 70)
    loss_level = _level(pgettext_lazy("the sound of", "Loss"), 50)
    draw_level = _level(pgettext_lazy("the sound of", "Draw"), 50)
    clock_level = _level(pgettext_lazy("the sound of", "Low time"), 60)
    refused_level = _level(pgettext_lazy("the sound of", "Refused move"), 40)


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
