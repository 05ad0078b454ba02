"""The day's time for tests and for searches for openings, and each visitor's share of it."""

from django.conf import settings
from django.db.models import Sum
from django.utils import timezone
from django.utils.translation import gettext, gettext_lazy

from common import errands
from common.limits import RateLimit
from common.models.errands import Urgency
from common.refusals import Forbidden, TooMany
from computer.learning.practice import DAY
from laboratory.models import OpeningTrial, Trial

TESTS = RateLimit(
    "tests_per_hour", 3600, gettext_lazy("That is a lot of tests in one hour. Try again later.")
)


def seconds_left_today() -> float:
    since = timezone.now() - DAY
    spent = sum(
        kind.objects.filter(worked_at__gte=since).aggregate(all=Sum("seconds", default=0))["all"]
        for kind in (Trial, OpeningTrial)
    )
    return float(settings.LABORATORY_CPU_MINUTES_A_DAY * 60 - spent)


def start(work: errands.Work, asker: object) -> None:
    """Have a worker do it in the background, or say why not."""
    if not settings.LABORATORY_CPU_MINUTES_A_DAY:
        raise Forbidden(gettext("Testing games is switched off on this site."))
    if seconds_left_today() <= 0:
        raise TooMany(
            gettext("The computer has used up today’s time for tests. Try again tomorrow.")
        )
    TESTS.spend(asker)
    errands.ask(work=work, asker=asker, urgency=Urgency.BACKGROUND)
    if not errands.is_wanted(work):
        raise TooMany(
            gettext("The computer has a lot of your work waiting. Try again in a minute.")
        )
