"""What this app does when a round ends."""

from typing import Any

from django.dispatch import receiver

from games.computer import memory
from games.models import Round
from games.play.signals import round_finished


@receiver(round_finished)
def remember_a_defeat(round: Round, **kwargs: Any) -> None:
    memory.note_result(round)
