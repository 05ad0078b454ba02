"""When the site was serving, so that an outage costs nobody time and decides no round.

Each web process notes every second that it can serve. A long gap in any one's notes is an outage,
and so is a gap of any length in which the database or Redis failed. It is given back to every
running clock. No deadline counts as passed until all have noted a later moment.
"""

import logging
import secrets
import threading
import time
from datetime import datetime, timedelta
from functools import cache

from django.conf import settings
from django.core.cache import caches
from django.db import connection, transaction
from django.db.models import Min
from django.dispatch import Signal
from django.utils import timezone

from common.models import Pulse
from common.refusals import OUTAGES
from common.sockets.heartbeat import is_site_well

logger = logging.getLogger(__name__)

# With the moments `began` and `ended`, inside the transaction that notes the outage.
outage_ended = Signal()
# With `by`, a positive timedelta, and `now`. Whatever is running moves its times back as far.
clock_set_back = Signal()

_PULSE_SECONDS = 1

# What `_runs` gave at this process's last note. None if it has failed to make one since.
_runs_noted: object = None


def served_until() -> datetime | None:
    """Up to this moment, the site was either serving or has given the time back."""
    earliest: datetime | None = Pulse.objects.aggregate(at=Min("at"))["at"]
    return earliest


def note_serving() -> None:
    """For a web process only."""
    global _runs_noted
    try:
        runs = _runs() if is_site_well() else None
        if runs is not None:
            _note(was_interrupted=runs != _runs_noted)
    except OUTAGES:
        _runs_noted = None
        raise
    _runs_noted = runs


@transaction.atomic
def _note(*, was_interrupted: bool) -> None:
    pulses = list(Pulse.objects.select_for_update().order_by("pk"))
    now = timezone.now()
    longest_gap = timedelta(seconds=settings.SECONDS["outage"])
    if (ahead := max((pulse.at for pulse in pulses), default=now) - now) > longest_gap:
        clock_set_back.send(Pulse, by=ahead, now=now)
        Pulse.objects.all().delete()
        pulses = []
    silent = [pulse for pulse in pulses if pulse.at < now - longest_gap]
    # The first process to notice clears every pulse, so the others do not give it back again.
    if was_interrupted and any(pulse.pk == _this_process() for pulse in pulses):
        silent = pulses
    if silent:
        outage_ended.send(Pulse, began=min(pulse.at for pulse in silent), ended=now)
        Pulse.objects.filter(pk__in=[pulse.pk for pulse in silent]).delete()
    if not Pulse.objects.filter(pk=_this_process()).update(at=now):
        Pulse.objects.bulk_create([Pulse(_this_process(), now)], ignore_conflicts=True)


def _runs() -> tuple[object, object]:
    """These change when PostgreSQL or Redis restarts, even between one note and the next."""
    of_database = of_redis = None
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_postmaster_start_time()")
            of_database = cursor.fetchone()
    if settings.REDIS_URL:
        of_redis = caches["default"].get_or_set("run", secrets.token_hex, timeout=None)
    return of_database, of_redis


def keep_noting() -> None:
    threading.Thread(target=_note_for_ever, name="uptime", daemon=True).start()


def _note_for_ever() -> None:
    while True:
        try:
            note_serving()
        except OUTAGES:
            connection.close()
        except Exception:  # if this thread ended, no flag would fall again
            logger.exception("Could not note that the site is serving.")
            connection.close()
        time.sleep(_PULSE_SECONDS)


@cache
def _this_process() -> str:
    return secrets.token_hex(16)
