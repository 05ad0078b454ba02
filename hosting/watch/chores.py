"""What each web process does on threads of its own, so that it goes on when workers are down."""

import logging
import threading
import time
from collections.abc import Callable

from django.conf import settings
from django.db import connection

from hosting.backups import automatic
from hosting.watch import trouble

logger = logging.getLogger(__name__)


def start() -> None:
    between_backup_looks = min(settings.SECONDS["backup_interval"] / 2, 60)
    # The first backup waits a turn, as the start has enough to do.
    _repeat("backups", automatic.keep_up, every=between_backup_looks, after=between_backup_looks)
    _repeat("trouble", trouble.Lookout().look, every=trouble.seconds_between_looks(), after=0)


def _repeat(name: str, chore: Callable[[], None], *, every: float, after: float) -> None:
    def for_ever() -> None:
        time.sleep(after)
        while True:
            try:
                chore()
            except Exception:  # if this thread ended, nobody would notice until it mattered
                logger.exception("The chore “%s” failed.", name)
            connection.close()
            time.sleep(every)

    threading.Thread(target=for_ever, name=name, daemon=True).start()
