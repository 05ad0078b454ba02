"""When the computer may practise a format, and where that stands. It needs no compiled engine."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from enum import StrEnum

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet, Sum
from django.utils import timezone
from django.utils.translation import gettext, gettext_lazy

from common.limits import RateLimit
from common.queueing import enqueue
from common.refusals import Forbidden, TooMany
from computer.models import Learner, ModelVersion, TrainingSession
from engine.rules.formats import Format
from games.formats.known_results import known_result
from games.models import Round

RECENTLY = timedelta(days=7)
FAILURES_BEFORE_REST = 3
ROUNDS_TO_WAKE = 20
# The solver sees to the end of boards so small, and of wins so quick, while the computer thinks.
_SMALL_AREA, _SMALL_AREA_OF_LANES, _QUICK_WIN = 16, 25, 5
DAY = timedelta(days=1)
PRACTICES = RateLimit(
    "practices_per_hour",
    3600,
    gettext_lazy("You have asked for a lot of practice this hour. Try again later."),
)


class Outlook(StrEnum):
    UNDER_WAY = "under way"
    OFF = "off"
    TOO_SMALL = "too small"  # for learning to matter
    UNPLAYED = "unplayed"  # lately
    RESTING = "resting"
    OUT_OF_TIME = "out of time"
    QUEUED = "queued"
    NEXT = "next"  # a visitor has asked


def outlook(format: Format) -> Outlook:
    learner = _learner_of(format)
    newest = fresh_rounds().filter(format=format).order_by("-changed_at")[:ROUNDS_TO_WAKE]
    now, fresh = timezone.now(), list(newest.values_list("changed_at", flat=True))
    if learner.leased_until and learner.leased_until > now:
        return Outlook.UNDER_WAY
    if learner.is_requested:
        return Outlook.QUEUED
    if is_too_small(format):
        return Outlook.TOO_SMALL
    if session_seconds(learner) > settings.LEARNING_CPU_MINUTES_A_DAY * 60:
        return Outlook.OFF
    if learner.asked_at:
        return Outlook.NEXT if is_affordable(learner) else Outlook.OUT_OF_TIME
    if is_resting(learner, fresh):
        return Outlook.RESTING
    if not fresh and learner.last_played_at <= now - RECENTLY:
        return Outlook.UNPLAYED
    return Outlook.QUEUED if is_affordable(learner) else Outlook.OUT_OF_TIME


def ask(*, format: Format, asker: object) -> None:
    """Have one session before any that nobody asked for, if the day's budget has room for it."""
    now, learner = outlook(format), _learner_of(format)
    if now in (Outlook.UNDER_WAY, Outlook.NEXT):
        return
    if now is Outlook.OFF:
        raise Forbidden(gettext("Practice is switched off on this site."))
    if now is Outlook.TOO_SMALL:
        raise Forbidden(gettext("This game is too small for practice to matter."))
    if not is_affordable(learner):
        raise TooMany(
            gettext("The computer has had its practice time for today. Try again tomorrow.")
        )
    PRACTICES.spend(asker)
    asked = {"asked_at": timezone.now()}
    Learner.objects.update_or_create(
        format=str(format),
        defaults=asked,
        create_defaults=asked | {"last_played_at": learner.last_played_at},
    )
    enqueue("computer.tasks.keep_learning")


def fresh_rounds() -> QuerySet[Round]:
    return Round.objects.still_to_learn().filter(changed_at__gte=timezone.now() - RECENTLY)


def is_too_small(format: Format) -> bool:
    known = known_result(format)
    is_small = format.area <= (_SMALL_AREA_OF_LANES if format.gravity.is_fixed else _SMALL_AREA)
    return is_small or bool(known and 0 < known.moves <= _QUICK_WIN)


def is_resting(learner: Learner, fresh: Sequence[datetime]) -> bool:
    return learner.failures >= FAILURES_BEFORE_REST and untried(learner, fresh) < ROUNDS_TO_WAKE


def untried(learner: Learner, fresh: Sequence[datetime]) -> int:
    """Of the fresh rounds that ended at these times, those that no session has seen."""
    return sum(not learner.practised_at or each > learner.practised_at for each in fresh)


def session_seconds(learner: Learner) -> float:
    """After a session with no gain, a longer one may yet find some, if a day allows it."""
    usual = settings.SECONDS["learning_session"]
    longer = min(usual * 2 ** min(learner.failures, 2), settings.LEARNING_CPU_MINUTES_A_DAY * 60)
    return float(max(usual, longer))


def is_affordable(learner: Learner) -> bool:
    return session_seconds(learner) <= seconds_left_today()


def seconds_left_today() -> float:
    today = TrainingSession.objects.filter(started_at__gte=timezone.now() - DAY)
    spent = today.aggregate(seconds=Sum("seconds"))["seconds"] or 0
    return float(settings.LEARNING_CPU_MINUTES_A_DAY * 60 - spent)


@transaction.atomic
def roll_back(learner: Learner) -> ModelVersion | None:
    """Take the version in play out of play, and return it."""
    # Ending the lease drops any session that is building on that version.
    Learner.objects.filter(pk=learner.pk).update(lease="", leased_until=None)
    version = ModelVersion.objects.usable().filter(learner=learner).first()
    if version:
        ModelVersion.objects.filter(pk=version.pk).update(status=ModelVersion.Status.ROLLED_BACK)
    return version


def _learner_of(format: Format) -> Learner:
    """An unsaved one, if the format has none, that counts as not played lately."""
    unplayed = Learner(format=str(format), last_played_at=timezone.now() - RECENTLY)
    return Learner.objects.filter(format=format).first() or unplayed
