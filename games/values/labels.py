"""What each of the engine's codes is called, for fields' choices and `games.formats.words`."""

from collections.abc import Mapping
from enum import StrEnum

from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from engine.opponent.strengths import Strength
from engine.rules.gravity import Direction, Gravity
from engine.rules.position import Result, Side

_SIDES: dict[str, StrOrPromise] = {
    Side.WHITE: pgettext_lazy("side", "White"),
    Side.BLACK: pgettext_lazy("side", "Black"),
}
LABELS: dict[type[StrEnum], Mapping[str, StrOrPromise]] = {
    Side: _SIDES,
    Result: {**_SIDES, Result.DRAW: pgettext_lazy("result", "Draw")},
    Direction: {
        Direction.UP: pgettext_lazy("direction", "up"),
        Direction.DOWN: pgettext_lazy("direction", "down"),
        Direction.LEFT: pgettext_lazy("direction", "left"),
        Direction.RIGHT: pgettext_lazy("direction", "right"),
    },
    Gravity: {
        Gravity.OFF: pgettext_lazy("gravity", "Off"),
        Gravity.UP: pgettext_lazy("gravity", "Up"),
        Gravity.DOWN: pgettext_lazy("gravity", "Down"),
        Gravity.LEFT: pgettext_lazy("gravity", "Left"),
        Gravity.RIGHT: pgettext_lazy("gravity", "Right"),
        Gravity.CLOCKWISE: pgettext_lazy("gravity", "Clockwise"),
        Gravity.ANTICLOCKWISE: pgettext_lazy("gravity", "Anticlockwise"),
        Gravity.RANDOM: pgettext_lazy("gravity", "Random"),
    },
    Strength: {
        Strength.CASUAL: pgettext_lazy("strength of the computer", "Casual"),
        Strength.TACTICAL: pgettext_lazy("strength of the computer", "Tactical"),
        Strength.STRATEGIC: pgettext_lazy("strength of the computer", "Strategic"),
    },
}
