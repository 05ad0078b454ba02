"""Time played. The timer runs only while a player has the round open.

An open page holds a short lease on it, so that it also stops if the site does.
"""

from collections.abc import Collection
from datetime import datetime, timedelta

from django.conf import settings
from django.utils import timezone

from games.models import Round
from games.play.revisions import revise
from games.play.timing import Fields


def lease() -> timedelta:
    return timedelta(seconds=4 * settings.SECONDS["heartbeat"] + 4)


def needs_renewing(attended_until: datetime) -> bool:
    return attended_until < timezone.now() + lease() / 2


def attended(round: Round, now: datetime) -> Fields:
    away = max(now - round.attended_until, timedelta())
    return {
        "attended_until": now + lease(),
        **({"time_away": round.time_away + away} if away else {}),
    }


def stopped(round: Round, now: datetime) -> Fields:
    return {"attended_until": min(now, round.attended_until), "time_away": round.time_away}


def keep_running(round_ids: Collection[str]) -> None:
    if not round_ids:
        return
    now, in_play = timezone.now(), Round.objects.filter(pk__in=round_ids, ending="")
    if in_play.filter(attended_until__gt=now).update(attended_until=now + lease()) < len(round_ids):
        revise(in_play.filter(attended_until__lte=now), lambda round: attended(round, now))


def pause(round_id: str) -> None:
    now = timezone.now()
    running = Round.objects.filter(pk=round_id, ending="", attended_until__gt=now)
    revise(running, lambda round: stopped(round, now))
