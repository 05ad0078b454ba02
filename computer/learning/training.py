"""One training session for one format, from taking its lease to storing its result."""

import logging
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.db.models import F, Max
from django.utils import timezone

from computer.learning import store
from computer.models import Learner, ModelVersion
from engine.learning import session
from engine.models.patterns import PatternModel
from engine.patterns.training.trainer import PatternTrainer
from engine.rules.formats import Format
from engine.starting_models.shelf import starting_model
from games.models import Round

logger = logging.getLogger(__name__)

_ROUNDS_IN_A_SESSION = 200
_LEASE_MARGIN = 60
FAIR_SHARE = 0.25


@dataclass(frozen=True)
class Practice:
    attempt: session.Attempt
    stored: ModelVersion | None


def take_lease(learner: Learner, seconds: float) -> bool:
    """False if someone else has taken it since `learner` was read."""
    lease, until = (
        secrets.token_hex(16),
        timezone.now() + timedelta(seconds=seconds + _LEASE_MARGIN),
    )
    unchanged = Learner.objects.filter(pk=learner.pk, lease=learner.lease)
    learner.lease = lease
    return bool(unchanged.update(lease=lease, leased_until=until, is_requested=False))


def train(
    learner: Learner,
    seconds: float,
    report: Callable[[PatternTrainer], None] = lambda trainer: None,
) -> Practice:
    """Nothing is written until the end, and then all at once, so a killed session harms nothing."""
    format = Format.parse(learner.format)
    version, champion = store.current(format) or (None, starting_model(format))
    unlearned = Round.objects.still_to_learn().filter(format=format).order_by("-changed_at")
    fresh = list(unlearned[:_ROUNDS_IN_A_SESSION])
    started_at, cpu_before = timezone.now(), time.thread_time()
    # A line model cannot be trained on, so its challengers all start as a new site's would.
    start = champion
    if learner.awaits_challenge or not isinstance(start, PatternModel):
        start = starting_model(format)
    attempt = session.attempt(start, champion, seconds, [each.position for each in fresh], report)

    # Learning yields to everything else, and a session that got little time proves nothing.
    had_its_chance = time.thread_time() - cpu_before >= seconds * FAIR_SHARE

    with transaction.atomic():
        still_ours = Learner.objects.filter(pk=learner.pk, lease=learner.lease)
        if not still_ours.update(leased_until=None, practised_at=started_at):
            return Practice(attempt, None)
        stored = None
        if attempt.is_better:
            still_ours.update(failures=0, awaits_challenge=False)
            used = [each.pk for each in fresh[: attempt.rounds_used]]
            Round.objects.filter(pk__in=used).update(is_learnable=False)
            stored = _store(learner, attempt, version)
        elif had_its_chance:
            still_ours.update(failures=F("failures") + 1, awaits_challenge=False)
    logger.info("Trained %s: %s, %s.", format, attempt.match, stored or "not kept")
    return Practice(attempt, stored)


def _store(learner: Learner, attempt: session.Attempt, beaten: ModelVersion | None) -> ModelVersion:
    weights = attempt.challenger.to_bytes()
    version = learner.versions.create(
        number=(learner.versions.aggregate(last=Max("number"))["last"] or 0) + 1,
        weights=weights,
        size=len(weights),
        games=attempt.challenger.games,
        rounds=(beaten.rounds if beaten else 0) + attempt.rounds_used,
        match_games=attempt.match.games,
        match_score=attempt.match.score,
        elo=(beaten.elo if beaten else 0) + attempt.match.elo,
    )
    store.keep_to_budget(learner)
    return version
