"""Time played. The timer runs only while a player has the round open.

An open page holds a short lease on it, so that it also stops if the site does.
"""

from collections.abc import Collection
from datetime import datetime, timedelta

from django.conf import settings
from django.utils import timezone

from games.models import Round
from games.play.revisions import revise


def lease() -> timedelta:
    return timedelta(seconds=4 * settings.SECONDS["heartbeat"] + 4)


def needs_renewing(attended_until: datetime) -> bool:
    return attended_until < timezone.now() + lease() / 2


def attend(round: Round, now: datetime) -> None:
    round.time_away += max(now - round.attended_until, timedelta())
    round.attended_until = now + lease()


def stop(round: Round, now: datetime) -> None:
    round.attended_until = min(now, round.attended_until)


def keep_running(round_ids: Collection[str]) -> None:
    if not round_ids:
        return
    now, in_play = timezone.now(), Round.objects.in_play().filter(pk__in=round_ids)
    if in_play.filter(attended_until__gt=now).update(attended_until=now + lease()) < len(round_ids):
        revise(in_play.filter(attended_until__lte=now), lambda round: attend(round, now))


def pause(round_id: str) -> None:
    now = timezone.now()
    revise(Round.objects.in_play().filter(pk=round_id), lambda round: stop(round, now))
