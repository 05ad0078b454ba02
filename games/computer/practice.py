"""When the computer may practise a format, and where that stands. It needs no compiled engine."""

from datetime import timedelta
from enum import StrEnum

from django.conf import settings
from django.db.models import QuerySet, Sum
from django.utils import timezone

from engine.rules.formats import Format
from games.models import Learner, Round, TrainingSession

RECENTLY = timedelta(days=7)
FAILURES_BEFORE_REST = 3
ROUNDS_TO_WAKE = 20
DAY = timedelta(days=1)


class Outlook(StrEnum):
    UNDER_WAY = "under way"
    OFF = "off"
    UNPLAYED = "unplayed"  # lately
    RESTING = "resting"
    OUT_OF_TIME = "out of time"
    QUEUED = "queued"


def outlook(format: Format) -> Outlook:
    now, fresh = timezone.now(), fresh_rounds().filter(format=format).count()
    learner = Learner.objects.filter(format=format).first() or Learner(
        last_played_at=now - RECENTLY
    )
    if learner.leased_until and learner.leased_until > now:
        return Outlook.UNDER_WAY
    if learner.is_requested:
        return Outlook.QUEUED
    if session_seconds(learner) > settings.LEARNING_CPU_MINUTES_A_DAY * 60:
        return Outlook.OFF
    if is_resting(learner, fresh):
        return Outlook.RESTING
    if not fresh and learner.last_played_at <= now - RECENTLY:
        return Outlook.UNPLAYED
    return (
        Outlook.QUEUED if session_seconds(learner) <= seconds_left_today() else Outlook.OUT_OF_TIME
    )


def fresh_rounds() -> QuerySet[Round]:
    return Round.objects.still_to_learn().filter(changed_at__gte=timezone.now() - RECENTLY)


def is_resting(learner: Learner, fresh: int) -> bool:
    return learner.failures >= FAILURES_BEFORE_REST and fresh < ROUNDS_TO_WAKE


def session_seconds(learner: Learner) -> float:
    """After a session with no gain, a longer one may yet find some, if a day allows it."""
    usual = settings.SECONDS["learning_session"]
    longer = min(usual * 2 ** min(learner.failures, 2), settings.LEARNING_CPU_MINUTES_A_DAY * 60)
    return float(max(usual, longer))


def seconds_left_today() -> float:
    today = TrainingSession.objects.filter(started_at__gte=timezone.now() - DAY)
    spent = today.aggregate(seconds=Sum("seconds"))["seconds"] or 0
    return float(settings.LEARNING_CPU_MINUTES_A_DAY * 60 - spent)
