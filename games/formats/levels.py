"""The one control for the computer's level."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from engine.opponent.levels import LEVELS, Level
from engine.opponent.strengths import Strength
from games.values.labels import LABELS

MY_LEVEL = "mine"
_OTHER = "other"
_OTHER_LEVEL = pgettext_lazy("level", "Other")
_NAMES = LABELS[Strength]

Choices = list[tuple[str, Any]]


class LevelWidget(forms.MultiWidget):
    """The named strengths, and “Other”, which shows a menu of the rest."""

    template_name = "games/widgets/level.html"

    def __init__(self, named: Choices, others: Choices, other: Any) -> None:
        buttons = forms.RadioSelect(choices=[*named, (_OTHER, other)])
        menu = forms.Select({"aria-label": _("Which level")}, choices=others)
        super().__init__({"": buttons, _OTHER: menu})

    def decompress(self, value: Any) -> list[Any]:
        return [value, None] if not value or value in _NAMES else [_OTHER, value]

    def value_from_datadict(self, data: Mapping[str, Any], files: Any, name: str) -> Any:
        """A program may name any level in the first part alone."""
        pressed, from_menu = super().value_from_datadict(data, files, name)
        return from_menu if pressed == _OTHER else pressed


class LevelField(forms.ChoiceField):
    """It gives a strength's name, a level's number as text, or `MY_LEVEL`."""

    def __init__(
        self, *, offers_mine: bool = True, other: Any = _OTHER_LEVEL, **options: Any
    ) -> None:
        """`other` is the last button's word, which may have to agree with the label."""
        named: Choices = [(str(strength), name) for strength, name in _NAMES.items()]
        others: Choices = [(MY_LEVEL, _("My level"))] if offers_mine else []
        others += [(str(number), _label(level)) for number, level in LEVELS.items()]
        options = {"label": _("Level"), "initial": str(Strength.TACTICAL), **options}
        super().__init__(
            choices=named + others, widget=LevelWidget(named, others, other), **options
        )


def _label(level: Level) -> Any:
    if level.strength:
        name = _NAMES[level.strength]
        return format_lazy(_("Level {number}: {name}"), number=level.number, name=name)
    return format_lazy(_("Level {number}"), number=level.number)
