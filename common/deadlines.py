"""One sweeper for every deadline: an overdue computer turn, a flag, a no-show.

Deadlines are kept in the database, and acting on one twice must change nothing.
"""

import logging
from collections.abc import Callable

from common.refusals import OUTAGES

logger = logging.getLogger(__name__)

# Each app adds its own in `AppConfig.ready`, and the sweeper calls them every few seconds.
SWEEPS: list[Callable[[], object]] = []


def sweep() -> None:
    for act_on_overdue in SWEEPS:
        try:
            act_on_overdue()
        except OUTAGES as error:
            logger.warning("A sweep met an outage: %s", error)
        except Exception:  # a fault in one kind of deadline must not hold up the others
            logger.exception("A sweep failed.")
