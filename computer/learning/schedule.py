"""Which format to train next, if any."""

from collections import defaultdict
from datetime import datetime, timedelta

from django.db.models import Count, Q
from django.utils import timezone

from computer.learning import training
from computer.learning.practice import (
    DAY,
    RECENTLY,
    fresh_rounds,
    is_resting,
    is_too_small,
    seconds_left_today,
    session_seconds,
    untried,
)
from computer.models import Learner, TrainingSession
from engine.rules.formats import Format

_NEWEST_HEEDED = 1000  # rounds, so that an idle site does the same work whatever its history


def train_next() -> None:
    learner = _most_deserving()
    if learner is None:
        return
    seconds = session_seconds(learner)
    is_affordable = learner.is_requested or seconds <= seconds_left_today()
    if is_affordable and training.take_lease(learner, seconds):
        TrainingSession.objects.filter(started_at__lt=timezone.now() - DAY).delete()
        learner.sessions.create(seconds=seconds)
        Learner.objects.filter(pk=learner.pk).update(asked_at=None)
        training.train(learner, seconds)


def _most_deserving() -> Learner | None:
    """An admin's choice, then visitors' in the order they asked, then what is played most."""
    now, fresh = timezone.now(), _note_fresh_rounds()
    is_wanted = Q(is_requested=True) | Q(asked_at__isnull=False)
    candidates = (
        Learner.objects.filter(Q(last_played_at__gte=now - RECENTLY) | is_wanted)
        .exclude(leased_until__gt=now)
        .annotate(turns=Count("sessions", filter=Q(sessions__started_at__gte=now - DAY)))
    )
    claims, seconds_left = {}, seconds_left_today()
    for learner in candidates:
        rounds = fresh[learner.format]
        fits = session_seconds(learner) <= seconds_left
        is_due = learner.asked_at or not is_resting(learner, rounds)
        if learner.is_requested or (is_due and not is_too_small(Format.parse(learner.format))):
            hours_ago = (now - learner.last_played_at) / timedelta(hours=1)
            weight = (1 + untried(learner, rounds)) / (1 + hours_ago) / (1 + learner.turns)
            waited = now - learner.asked_at if learner.asked_at and fits else timedelta.min
            claims[learner] = (learner.is_requested, waited, weight)
    return max(claims, key=claims.__getitem__, default=None)


def _note_fresh_rounds() -> defaultdict[str, list[datetime]]:
    """Give each format that was played a learner, and say when its unused rounds ended."""
    newest = fresh_rounds().order_by("-changed_at").values_list("format", "changed_at")
    played = list(newest[:_NEWEST_HEEDED])
    Learner.objects.bulk_create(
        [
            Learner(format=format, last_played_at=last)
            for format, last in dict(played[::-1]).items()
        ],
        update_conflicts=True,
        update_fields=["last_played_at"],
        unique_fields=["format"],
    )
    by_format = defaultdict(list)
    for format, ended_at in played:
        by_format[format].append(ended_at)
    return by_format
