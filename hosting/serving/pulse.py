"""A worker's sign of life, which the readiness check reads."""

import threading
import time
from contextlib import suppress

from django.core.cache import cache

from common.refusals import OUTAGES

_INTERVAL = 2


def is_alive(queue: str) -> bool:
    return bool(cache.get(f"worker:{queue}"))


def keep_pulse(queue: str) -> None:
    """Beat for as long as the calling thread lives. It may be deep in a long task meanwhile."""
    worker = threading.current_thread()

    def beat() -> None:
        while worker.is_alive():
            with suppress(*OUTAGES):
                cache.set(f"worker:{queue}", True, 3 * _INTERVAL)
            time.sleep(_INTERVAL)

    threading.Thread(target=beat, name=f"{queue}-pulse", daemon=True).start()
