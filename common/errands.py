"""Sharing the analysis worker between the people who ask for hints, values and reviews.

Celery's queue is first come, first served, so the work itself waits in the database. The queue
holds just one call to `run_next`, which leaves room for housekeeping between any two errands.
"""

import hashlib
import json
import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from celery import current_app
from django.core.cache import cache
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext_lazy

from common.limits import RateLimit
from common.models.errands import Errand, Urgency
from common.queueing import enqueue
from common.refusals import OUTAGES

ANALYSES = RateLimit(
    "analyses_per_min", 60, gettext_lazy("That is a lot of analysis at once. Wait a minute.")
)
MOST_IN_BACKGROUND = 20  # for each person

# How long an errand is wanted after it was last asked for. Pages poll for values and reviews.
PATIENCE = {
    Urgency.HINT: timedelta(seconds=30),
    Urgency.VALUES: timedelta(seconds=5),
    Urgency.REVIEW: timedelta(seconds=5),
    Urgency.BACKGROUND: timedelta(minutes=10),
}
_RENEWAL = timedelta(seconds=1)  # polls are more frequent, and need not each write
_LEASE = timedelta(seconds=10)  # after which a dead worker's errand is run again
_CALL_KEY, _CALL_SECONDS = "errands:called", 4  # after which a call counts as lost
_TURN_REMEMBERED = 600


@dataclass(frozen=True)
class Work:
    """A task that takes about a second, and returns True if it must be run again to finish."""

    task: str
    arguments: tuple[Any, ...]

    @property
    def key(self) -> str:
        return hashlib.sha256(json.dumps([self.task, self.arguments]).encode()).hexdigest()


def ask(*, work: Work, asker: object, urgency: Urgency) -> None:
    """Asking again costs nothing, and keeps the work wanted."""
    name, now = _name_of(asker), timezone.now()
    until = now + PATIENCE[urgency]
    theirs = _wanted().filter(asker=name, urgency=urgency)
    wanted_until = theirs.filter(key=work.key).values_list("wanted_until", flat=True).first()
    if wanted_until is None:
        if urgency is not Urgency.BACKGROUND:
            ANALYSES.spend(asker)
        elif theirs.count() >= MOST_IN_BACKGROUND:
            return
    if wanted_until is None or until - wanted_until > _RENEWAL:
        details = {"task": work.task, "arguments": work.arguments, "wanted_until": until}
        Errand.objects.bulk_create(
            [Errand(key=work.key, asker=name, urgency=urgency, busy_until=now, **details)],
            update_conflicts=True,
            unique_fields=["key", "asker", "urgency"],
            update_fields=["wanted_until"],
        )
    transaction.on_commit(_call_worker)


def withdraw(*, work: Work, asker: object) -> None:
    Errand.objects.filter(key=work.key, asker=_name_of(asker)).delete()


def is_wanted(work: Work) -> bool:
    """By anyone."""
    return _wanted().filter(key=work.key).exists()


def run_next() -> None:
    """On the worker: give one person a turn."""
    cache.delete(_CALL_KEY)
    Errand.objects.filter(wanted_until__lte=timezone.now()).delete()
    if (errand := _take_next()) is None:
        return
    _call_worker()  # another worker may be free
    same_work, is_unfinished = Errand.objects.filter(key=errand.key), False
    try:
        is_unfinished = current_app.tasks[errand.task](*errand.arguments)
    finally:  # work that fails is dropped, so that it cannot hold up the rest
        if is_unfinished:
            same_work.update(busy_until=timezone.now())
            _call_worker()
        else:
            same_work.delete()


def recall_worker() -> None:
    """Make up for a call that was lost, or for a worker that died."""
    if Errand.objects.exists():
        _call_worker()


def end_leases(now: datetime, **details: Any) -> None:
    """The system's clock was set back, so each would last that much longer."""
    Errand.objects.update(busy_until=now)


def _take_next() -> Errand | None:
    """The turn is of whoever has gone longest without one, for their most urgent, latest errand."""
    now = timezone.now()
    busy = Errand.objects.filter(busy_until__gt=now).values("key")
    waiting = list(_wanted().exclude(key__in=busy).order_by("urgency", "-wanted_until"))
    turns = cache.get_many({_turn_key(errand) for errand in waiting})
    waiting.sort(key=lambda it: (it.urgency == Urgency.BACKGROUND, turns.get(_turn_key(it), 0)))
    for errand in waiting:
        if Errand.objects.filter(pk=errand.pk, busy_until__lte=now).update(busy_until=now + _LEASE):
            cache.set(_turn_key(errand), time.time(), _TURN_REMEMBERED)
            return errand
    return None


def _call_worker() -> None:
    with suppress(*OUTAGES):
        if cache.add(_CALL_KEY, True, _CALL_SECONDS):
            enqueue("common.tasks.run_next_errand")


def _wanted() -> QuerySet[Errand]:
    return Errand.objects.filter(wanted_until__gt=timezone.now())


def _name_of(asker: object) -> str:
    return salted_hmac("errands", str(asker), algorithm="sha256").hexdigest()


def _turn_key(errand: Errand) -> str:
    return f"errands:turn:{errand.asker}"
