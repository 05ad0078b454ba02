"""The laboratory's work on a worker, in turns so short that a hint never waits for it.

Each function returns whether there is more to do.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from django.utils import timezone

from computer.learning import store
from computer.learning.practice import DAY
from engine.laboratory import players, seeking, testing
from engine.laboratory.openings import OpeningSearch
from engine.rules.formats import Format
from engine.rules.position import Position
from laboratory import budget, exhibitions, trials
from laboratory.models import OpeningTrial, Trial

TURN_SECONDS = 0.4
_EXHIBITOR = players.expert(nodes=20_000)


def carry_on_test(format: Format) -> bool:
    trial = Trial.objects.filter(format=format).first()
    if trial is None or budget.seconds_left_today() <= 0:
        return False
    findings = trials.findings_for(format, **trial.findings)
    with _turn(trial):
        testing.carry_on(findings, store.current_model, TURN_SECONDS)
        trial.findings = findings.to_json()
    return findings.next_run is not None


def carry_on_seeking(format: Format) -> bool:
    trial = OpeningTrial.objects.filter(format=format).first()
    if trial is None or budget.seconds_left_today() <= 0:
        return False
    search = OpeningSearch.from_json(format, trial.findings)
    with _turn(trial):
        seeking.carry_on(search, store.current_model(format), TURN_SECONDS)
        trial.findings = search.to_json()
    return not search.is_over


def carry_on_exhibition(format: Format, number: int) -> bool:
    seed, model = f"{format} exhibition {number}", store.current_model(format)
    position = exhibitions.recall(format, number) or players.resume(Position(format), seed)
    deadline = time.monotonic() + TURN_SECONDS
    while not position.result:
        position = players.advance(position, _EXHIBITOR, model, seed)
        if time.monotonic() >= deadline:
            break
    exhibitions.remember(position, number)
    return not position.result


@contextmanager
def _turn(trial: Trial | OpeningTrial) -> Iterator[None]:
    """Store the findings afterwards, and charge the time."""
    cpu_before = time.thread_time()
    yield
    now, spent = timezone.now(), time.thread_time() - cpu_before
    # A worker that outstayed its lease finds the row changed, and its rounds are dropped.
    type(trial).objects.filter(pk=trial.pk, worked_at=trial.worked_at).update(
        findings=trial.findings,
        worked_at=now,
        seconds=spent + (trial.seconds if trial.worked_at > now - DAY else 0),
    )
