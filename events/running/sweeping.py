import logging

from common.refusals import OUTAGES
from events.models import Event
from events.running import absences, pairing

logger = logging.getLogger(__name__)


def move_events_on() -> None:
    running = Event.objects.filter(status=Event.Status.RUNNING)
    paused = Event.objects.filter(status=Event.Status.PAUSED, pairings__decision="")
    for code in {each.code for each in (*running, *paused)}:
        try:
            absences.watch(code=code)
            pairing.advance(code=code)
        except OUTAGES:
            raise
        except Exception:  # a fault in one event must not hold up the others
            logger.exception("An event could not move on.")
