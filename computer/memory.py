"""The computer's memory of how each player has beaten it."""

from django.db.models import QuerySet

from computer.models import Defeat
from engine.rules.position import Side
from engine.rules.squares import Square
from games.models import Round

DEFEATS_KEPT = 200  # for each player and format


def note_result(round: Round) -> None:
    if not round.computer_side or round.result != Side(round.computer_side).other:
        return
    Defeat.objects.create(
        player_id=_person(round),
        format=round.format,
        computer_side=round.computer_side,
        landed=round.position.landed,
        given_moves=round.given_moves,
    )
    oldest = _defeats(round).values_list("pk", flat=True)[DEFEATS_KEPT:]
    Defeat.objects.filter(pk__in=list(oldest)).delete()


def regrets(round: Round) -> list[Square]:
    """The moves that it made from this very board, in any order of play, and lost. Latest first."""
    now = round.position.landed
    ply, white, black = len(now), set(now[::2]), set(now[1::2])
    lines = _defeats(round).filter(computer_side=round.computer_side, given_moves__lte=ply)
    return [
        line[ply]
        for line in lines.values_list("landed", flat=True)
        if len(line) > ply and set(line[:ply:2]) == white and set(line[1:ply:2]) == black
    ]


def _defeats(round: Round) -> QuerySet[Defeat]:
    return Defeat.objects.filter(player_id=_person(round), format=round.format)


def _person(round: Round) -> int:
    return round.white_id or round.black_id or 0
