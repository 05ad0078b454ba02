"""Refusing homework that nobody could win."""

import time

from django.utils.translation import gettext

from common.refusals import Refusal
from engine.coaching.values import Value
from engine.opponent.levels import LEVELS
from engine.rules.formats import Format
from engine.rules.position import Position
from games.formats.known_results import known_result
from studies import evaluations

MOST_ASKS = 40
_BETWEEN_ASKS = 0.2  # seconds; the worker needs about one in all


def check_level(format: Format, level: int) -> None:
    known = known_result(format)
    if known and not known.plies and LEVELS[level].is_timed:
        words = gettext(
            "With perfect play this game is a draw, so nobody can beat level %(level)d. "
            "Choose a lower level."
        )
        raise Refusal(words % {"level": level})


def check_position(position: Position, *, asker: object) -> bool:
    """Whether the side to move is proved to win. A large board may leave it open."""
    if position.result:
        raise Refusal(gettext("That game is already over. Leave out its last moves."))
    if not position.ply:
        raise Refusal(gettext("That is the empty board. Give some moves, or set a level to beat."))
    if position.is_dead:
        raise Refusal(gettext("Neither side can make a line any more, so that cannot be won."))
    values = _values(position, asker)
    if any(value.is_win for value in values):
        return True
    if not all(value.outcome for value in values):
        return False
    if all(value.is_loss for value in values):
        raise Refusal(gettext("That cannot be won: with best play, the side to move loses."))
    raise Refusal(gettext("That cannot be won: with best play it is a draw."))


def _values(position: Position, asker: object) -> list[Value]:
    """Waits for the worker, since a web process does not load the engine."""
    for _ in range(MOST_ASKS):
        if (values := evaluations.ask_for(position, asker=asker)) is not None:
            return [Value.from_json(value) for value in values.values()]
        time.sleep(_BETWEEN_ASKS)
    raise Refusal(gettext("The computer is too busy to check the position. Try again."))
