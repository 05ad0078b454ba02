"""Asking for a format's test, and where it stands. `bench` plays it, as a background errand."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Any

from django.db import transaction

from common import errands
from computer.models import ModelVersion
from engine.laboratory.figures import result_of
from engine.laboratory.findings import Findings
from engine.rules.formats import Format
from games.formats.known_results import known_result
from laboratory import budget, shipped
from laboratory.models import Trial

MOST_BATCHES = 4


class State(StrEnum):
    UNTESTED = "untested"
    RUNNING = "running"
    PAUSED = "paused"  # the day's time ran out, or the site was too busy for too long
    DONE = "done"


@dataclass(frozen=True)
class TrialStatus:
    state: State
    findings: Findings
    tested_at: datetime | None = None  # None for the figures that come with a preset
    is_outdated: bool = False  # the computer has learned since

    @property
    def may_be_tested(self) -> bool:
        if self.state is State.DONE:
            return self.is_outdated or self.findings.batches < MOST_BATCHES
        return self.state is not State.RUNNING


def findings_for(format: Format, **stored: Any) -> Findings:
    """With whatever the solver has proved of the format."""
    known = known_result(format)
    return Findings(format, result_of(known.plies) if known and known.plies else None, **stored)


def preset_findings(format: Format) -> Findings:
    """Empty for any other format."""
    return findings_for(format, **shipped.FINDINGS.get(format))


def status(format: Format) -> TrialStatus:
    # In this order, because a worker stores the last round before it drops the errand.
    is_running = errands.is_wanted(_work(format))
    trial, in_play = Trial.objects.filter(format=format).first(), _number_in_play(format)
    if trial is None:
        findings = preset_findings(format)
        state = State.DONE if findings.endings else State.UNTESTED
        return TrialStatus(state, findings, is_outdated=bool(in_play))
    findings = findings_for(format, **trial.findings)
    state = State.RUNNING if is_running else State.PAUSED if findings.next_run else State.DONE
    return TrialStatus(state, findings, trial.worked_at, trial.model_number != in_play)


@transaction.atomic
def ask(*, format: Format, asker: object) -> None:
    """Start the test, resume it, or add rounds to it. One that is under way is left alone."""
    trial, _ = Trial.objects.select_for_update().get_or_create(
        format=str(format), defaults={"findings": shipped.FINDINGS.get(format)}
    )
    now = status(format)
    if not now.may_be_tested:
        return
    findings = findings_for(format) if now.is_outdated else now.findings
    if findings.next_run is None:
        findings.batches += 1
    findings.looks_nearby = findings.tries_shorter = True
    trial.findings, trial.model_number = findings.to_json(), _number_in_play(format)
    trial.save(update_fields=["findings", "model_number"])
    budget.start(_work(format), asker)


def _number_in_play(format: Format) -> int:
    versions = ModelVersion.objects.usable().filter(learner__format=str(format))
    return versions.values_list("number", flat=True).first() or 0


def _work(format: Format) -> errands.Work:
    return errands.Work("laboratory.tasks.test_format", (str(format),))
