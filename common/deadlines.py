"""One sweeper for every deadline: an overdue computer turn, a flag, a no-show.

Deadlines are kept in the database, and acting on one twice must change nothing.
"""

import logging
from collections.abc import Callable
from typing import TypeVar

from common.refusals import OUTAGES

logger = logging.getLogger(__name__)

Sweep = TypeVar("Sweep", bound=Callable[[], object])

_sweeps: list[Callable[[], object]] = []


def sweeps(act_on_overdue: Sweep) -> Sweep:
    """Have the sweeper call this every few seconds. Workers find it in an app's `tasks`."""
    _sweeps.append(act_on_overdue)
    return act_on_overdue


def sweep() -> None:
    for act_on_overdue in _sweeps:
        try:
            act_on_overdue()
        except OUTAGES as error:
            logger.warning("A sweep met an outage: %s", error)
        except Exception:  # a fault in one kind of deadline must not hold up the others
            logger.exception("A sweep failed.")
