import logging

from common.refusals import OUTAGES
from events.models import Event
from events.running import absences, pairing

logger = logging.getLogger(__name__)


def move_events_on() -> None:
    codes = Event.objects.order_by().values_list("pk", flat=True)
    running = codes.filter(status=Event.Status.RUNNING)
    paused = codes.filter(status=Event.Status.PAUSED, pairings__decision="")
    for code in {*running, *paused}:
        try:
            absences.watch(code=code)
            pairing.advance(code=code)
        except OUTAGES:
            raise
        except Exception:  # a fault in one event must not hold up the others
            logger.exception("An event could not move on.")
