"""Keeping the engine away from a rated or event round that the asker is still playing."""

from collections.abc import Iterable, Sequence

from django.utils.translation import gettext

from accounts.models import Player
from common.refusals import Forbidden
from engine.rules.position import Position
from engine.rules.squares import Square
from engine.rules.symmetry import images
from games.models import Round


def require_not_playing(player: Player | None, *lines: Position) -> None:
    boards = boards_of(player)
    if any(would_help(line, boards) for line in lines):
        raise Forbidden(
            gettext(
                "You are playing these moves in a round that is rated or part of an event. "
                "The engine can look at them once that round has ended."
            )
        )


def boards_of(player: Player | None) -> list[Position]:
    running = Round.objects.played_by(player).in_play() if player else ()
    return [round.position for round in running if round.is_withheld]


def would_help(line: Position, boards: Iterable[Position]) -> bool:
    """Whether it goes through a board or its image, or at least half of the way there."""
    return any(
        _meet(line.landed, image)
        for board in boards
        if 0 < board.ply <= 2 * line.ply
        for image in images(board, line.format)
    )


def _meet(one: Sequence[Square], other: Sequence[Square]) -> bool:
    """Whether the longer has the shorter's pieces after as many moves, in whatever order."""
    ply = min(len(one), len(other))
    return all({*one[first:ply:2]} == {*other[first:ply:2]} for first in (0, 1))
