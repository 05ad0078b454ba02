"""Where events plug into the apps below them."""

from typing import Any

from django.dispatch import receiver

from engine.rules.position import Result
from events import lookup
from events.running import results
from games.models import Round
from games.play.signals import contest_decided
from rooms.seats import codes

codes.FINDERS.append(lookup.path_for)


@receiver(contest_decided)
def record_result(round: Round, result: Result | None, **kwargs: Any) -> None:
    results.record(round=round, result=result)
