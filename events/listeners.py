"""Where events plug into the apps below them."""

from datetime import datetime, timedelta
from typing import Any

from engine.rules.position import Result
from events.running import lifecycle, results
from games.models import Round


def record_result(round: Round, result: Result | None, **kwargs: Any) -> None:
    results.record(round=round, result=result)


def give_arenas_their_time_back(began: datetime, ended: datetime, **kwargs: Any) -> None:
    lifecycle.make_up_for_outage(began=began, ended=ended)


def follow_clock_back(by: timedelta, **kwargs: Any) -> None:
    lifecycle.follow_clock_back(by=by)
