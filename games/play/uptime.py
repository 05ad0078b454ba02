"""When the site was serving, so that an outage costs nobody time and decides no round.

Each web process notes every second that it can serve. A gap in any one's notes is an outage,
which is given back to every running clock. No deadline counts as passed until all have noted a
later moment.
"""

import logging
import secrets
import threading
import time
from datetime import datetime, timedelta
from functools import cache

from django.conf import settings
from django.db import connection, transaction
from django.db.models import Min
from django.utils import timezone

from common.refusals import OUTAGES
from common.sockets.heartbeat import is_site_well
from games.models import Pulse, Round
from games.play import timing
from games.play.revisions import revise

logger = logging.getLogger(__name__)

_PULSE_SECONDS = 1


def served_until() -> datetime | None:
    """Up to this moment, the site was either serving or has given the time back."""
    earliest: datetime | None = Pulse.objects.aggregate(at=Min("at"))["at"]
    return earliest


def note_serving() -> None:
    """For a web process only."""
    if not is_site_well():
        return
    with transaction.atomic():
        pulses = list(Pulse.objects.select_for_update().order_by("pk"))
        now = timezone.now()
        cutoff = now - timedelta(seconds=settings.SECONDS["outage"])
        if silent := [pulse for pulse in pulses if pulse.at < cutoff]:
            _give_back(min(pulse.at for pulse in silent), now)
            Pulse.objects.filter(pk__in=[pulse.pk for pulse in silent]).delete()
        if not Pulse.objects.filter(pk=_this_process()).update(at=now):
            Pulse.objects.bulk_create([Pulse(_this_process(), now)], ignore_conflicts=True)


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


def _give_back(began: datetime, now: datetime) -> None:
    still_in_time = Round.objects.filter(deadline__gt=began - timing.lag())
    revise(still_in_time, lambda round: timing.after_outage(round, began, now))


@cache
def _this_process() -> str:
    return secrets.token_hex(16)
