"""Asking for a format's test, and where it stands. `bench` plays it, as a background errand."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from django.conf import settings
from django.db import transaction
from django.db.models import Sum
from django.utils import timezone

from common import errands
from common.limits import RateLimit
from common.models.errands import Urgency
from common.refusals import Forbidden, TooMany
from computer.learning.practice import DAY
from computer.models import ModelVersion
from engine.laboratory.findings import Findings
from engine.rules.formats import Format
from laboratory.findings import findings_for, preset_findings
from laboratory.models import Trial

MOST_BATCHES = 4
TESTS = RateLimit("tests_per_hour", 3600, "That is a lot of tests in one hour. Try again later.")


class State(StrEnum):
    UNTESTED = "untested"
    RUNNING = "running"
    PAUSED = "paused"  # the day's time ran out, or the site was too busy for too long
    DONE = "done"


@dataclass(frozen=True)
class Standing:
    state: State
    findings: Findings
    tested_at: datetime | None = None  # None for the figures that come with a preset
    is_outdated: bool = False  # the computer has learned since

    @property
    def may_be_tested(self) -> bool:
        if self.state is State.DONE:
            return self.is_outdated or self.findings.batches < MOST_BATCHES
        return self.state is not State.RUNNING


def standing(format: Format) -> Standing:
    # In this order, because a worker stores the last round before it drops the errand.
    is_running = errands.is_wanted(_work(format))
    trial, in_play = Trial.objects.filter(format=format).first(), _number_in_play(format)
    if trial is None:
        if shipped := preset_findings(format):
            return Standing(State.DONE, shipped, is_outdated=bool(in_play))
        return Standing(State.UNTESTED, findings_for(format))
    findings = findings_for(format, **trial.findings)
    state = State.RUNNING if is_running else State.PAUSED if findings.next_run else State.DONE
    return Standing(state, findings, trial.worked_at, trial.model_number != in_play)


@transaction.atomic
def ask(*, format: Format, asker: object) -> None:
    """Start the test, resume it, or add rounds to it. One that is under way is left alone."""
    in_play = _number_in_play(format)
    shipped = preset_findings(format) or findings_for(format)
    trial, _ = Trial.objects.select_for_update().get_or_create(
        format=str(format), defaults={"findings": shipped.to_json()}
    )
    now = standing(format)
    if not now.may_be_tested:
        return
    _require_time()
    TESTS.spend(asker)
    findings = findings_for(format) if now.is_outdated else now.findings
    if findings.next_run is None:
        findings.batches += 1
    findings.looks_nearby = True
    trial.findings, trial.model_number = findings.to_json(), in_play
    trial.save(update_fields=["findings", "model_number"])
    errands.ask(work=_work(format), asker=asker, urgency=Urgency.BACKGROUND)
    if not errands.is_wanted(_work(format)):
        raise TooMany("The computer has a lot of your work waiting. Try again in a minute.")


def seconds_left_today() -> float:
    today = Trial.objects.filter(worked_at__gte=timezone.now() - DAY)
    spent = today.aggregate(seconds=Sum("seconds"))["seconds"] or 0
    return float(settings.LABORATORY_CPU_MINUTES_A_DAY * 60 - spent)


def _require_time() -> None:
    if not settings.LABORATORY_CPU_MINUTES_A_DAY:
        raise Forbidden("Testing games is switched off on this site.")
    if seconds_left_today() <= 0:
        raise TooMany("The computer has used up today’s time for tests. Try again tomorrow.")


def _number_in_play(format: Format) -> int:
    versions = ModelVersion.objects.usable().filter(learner__format=str(format))
    return versions.values_list("number", flat=True).first() or 0


def _work(format: Format) -> errands.Work:
    return errands.Work("laboratory.tasks.test_format", (str(format),))
