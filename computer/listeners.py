"""What this app does when a round ends."""

from typing import Any

from computer import memory, my_level
from engine.rules.position import Result
from games.models import Round


def remember_a_defeat(round: Round, **kwargs: Any) -> None:
    memory.note_result(round)


def follow_the_players_level(round: Round, result: Result | None, **kwargs: Any) -> None:
    my_level.note_contest(round=round, result=result)
