"""Where events plug into the apps below them."""

from datetime import datetime
from typing import Any

from django.dispatch import receiver

from engine.rules.position import Result
from events import lookup
from events.running import lifecycle, results
from games.models import Round
from games.play.signals import contest_decided, outage_ended
from rooms.seats import codes

codes.FINDERS.append(lookup.path_for)


@receiver(contest_decided)
def record_result(round: Round, result: Result | None, **kwargs: Any) -> None:
    results.record(round=round, result=result)


@receiver(outage_ended)
def give_arenas_their_time_back(began: datetime, ended: datetime, **kwargs: Any) -> None:
    lifecycle.make_up_for_outage(began=began, ended=ended)
