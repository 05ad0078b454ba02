"""The laboratory's work on a worker, in turns so short that a hint never waits for it.

Each function returns whether there is more to do.
"""

import time

from django.utils import timezone

from computer.learning import store
from computer.learning.practice import DAY
from engine.laboratory import players, testing
from engine.rules.formats import Format
from laboratory import exhibitions, trials
from laboratory.findings import findings_for
from laboratory.models import Trial

TURN_SECONDS = 0.4
_EXHIBITOR = players.expert(nodes=20_000)


def carry_on_test(format: Format) -> bool:
    trial = Trial.objects.filter(format=format).first()
    if trial is None or trials.seconds_left_today() <= 0:
        return False
    findings, cpu_before = findings_for(format, **trial.findings), time.thread_time()
    testing.carry_on(findings, store.current_model, TURN_SECONDS)
    now, spent = timezone.now(), time.thread_time() - cpu_before
    # A worker that outstayed its lease finds the row changed, and its rounds are dropped.
    Trial.objects.filter(pk=trial.pk, worked_at=trial.worked_at).update(
        findings=findings.to_json(),
        worked_at=now,
        seconds=spent + (trial.seconds if trial.worked_at > now - DAY else 0),
    )
    return findings.next_run is not None


def carry_on_exhibition(format: Format, number: int) -> bool:
    seed, model = f"{format} exhibition {number}", store.current_model(format)
    position = exhibitions.recall(format, number) or players.resume(format, seed, ())
    deadline = time.monotonic() + TURN_SECONDS
    while not position.result:
        position = players.advance(position, _EXHIBITOR, model, seed)
        if time.monotonic() >= deadline:
            break
    exhibitions.remember(position, number)
    return not position.result
