"""The engine's codes as labels that stand alone. None of them may be spliced into a sentence."""

from engine.opponent.strengths import Strength
from engine.rules.gravity import Direction, Gravity
from engine.rules.position import Result, Side
from games.values.labels import LABELS


def side_name(side: str) -> str:
    return str(LABELS[Side][side])


def result_name(result: str) -> str:
    """The side that won, or a draw."""
    return str(LABELS[Result][result])


def direction_name(direction: str) -> str:
    return str(LABELS[Direction][direction])


def gravity_name(gravity: str) -> str:
    return str(LABELS[Gravity][gravity])


def strength_name(strength: str) -> str:
    return str(LABELS[Strength][strength])
