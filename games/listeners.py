"""What this app does when a round ends."""

from typing import Any

from django.dispatch import receiver

from engine.rules.position import Result
from games.computer import memory, my_level
from games.models import Round
from games.play.signals import contest_decided, round_finished


@receiver(round_finished)
def remember_a_defeat(round: Round, **kwargs: Any) -> None:
    memory.note_result(round)


@receiver(contest_decided)
def follow_the_players_level(round: Round, result: Result | None, **kwargs: Any) -> None:
    my_level.note_contest(round=round, result=result)
