"""Keeping the engine away from a rated or event round that the asker is still playing."""

from django.utils.translation import gettext

from accounts.models import Player
from common.refusals import Forbidden
from engine.rules.position import Position
from games.models import Round


def require_not_playing(player: Player | None, *lines: Position) -> None:
    """Refuse a line that leads up to the board of such a round, or on from it."""
    running = Round.objects.played_by(player).in_play() if player else ()
    boards = [round.position for round in running if round.is_withheld]
    if any(_meet(line, board) for line in lines for board in boards):
        raise Forbidden(
            gettext(
                "You are playing these moves in a round that is rated or part of an event. "
                "The engine can look at them once that round has ended."
            )
        )


def _meet(one: Position, other: Position) -> bool:
    """Whether the longer has the shorter's pieces after as many moves, in whatever order."""
    ply = min(one.ply, other.ply)
    is_alike = all({*one.landed[first:ply:2]} == {*other.landed[first:ply:2]} for first in (0, 1))
    return one.format == other.format and ply > 0 and is_alike
