"""The engine's codes as labels that stand alone. None of them may be spliced into a sentence."""

from django.utils.translation import gettext, pgettext

from engine.opponent.strengths import Strength
from engine.rules.gravity import Direction, Gravity
from engine.rules.position import Result, Side


def side_name(side: str) -> str:
    return {
        Side.WHITE: pgettext("side", "White"),
        Side.BLACK: pgettext("side", "Black"),
    }[Side(side)]


def result_name(result: str) -> str:
    """The side that won, or a draw."""
    return pgettext("result", "Draw") if result == Result.DRAW else side_name(result)


def direction_name(direction: str) -> str:
    return {
        Direction.UP: pgettext("direction", "up"),
        Direction.DOWN: pgettext("direction", "down"),
        Direction.LEFT: pgettext("direction", "left"),
        Direction.RIGHT: pgettext("direction", "right"),
    }[Direction(direction)]


def gravity_name(gravity: str) -> str:
    return {
        Gravity.OFF: pgettext("gravity", "Off"),
        Gravity.UP: pgettext("gravity", "Up"),
        Gravity.DOWN: pgettext("gravity", "Down"),
        Gravity.LEFT: pgettext("gravity", "Left"),
        Gravity.RIGHT: pgettext("gravity", "Right"),
        Gravity.CLOCKWISE: pgettext("gravity", "Clockwise"),
        Gravity.ANTICLOCKWISE: pgettext("gravity", "Anticlockwise"),
        Gravity.RANDOM: pgettext("gravity", "Random"),
    }[Gravity(gravity)]


def strength_name(strength: str) -> str:
    return {
        Strength.CASUAL: pgettext("the computer's strength", "Casual"),
        Strength.TACTICAL: pgettext("the computer's strength", "Tactical"),
        Strength.STRATEGIC: pgettext("the computer's strength", "Strategic"),
    }[Strength(strength)]
