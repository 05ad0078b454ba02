"""A worker's sign of life, which the readiness check reads.

Being alive is not enough: a worker must be in a task that has not hung, or take one when asked.
"""

import math
import threading
import time
from contextlib import suppress
from typing import Any

from celery import current_app
from celery.signals import task_postrun, task_prerun
from django.conf import settings
from django.core.cache import cache

from common.refusals import OUTAGES

INTERVAL = 2
# Seconds of idleness before a worker is sent a task to prove itself. Learning is disturbed least,
# because a thread of its low priority can keep the others waiting for Python's lock.
_REST = {"moves": 3, "analysis": 3, "learning": 20}
_TIME_TO_ANSWER = 5

# For each worker: whether it is in a task, and since when.
_doing: dict[threading.Thread, tuple[bool, float]] = {}


def is_alive(queue: str) -> bool:
    return bool(cache.get(f"worker:{queue}"))


def show_life(queue: str) -> None:
    with suppress(*OUTAGES):
        cache.set(f"worker:{queue}", True, 3 * INTERVAL)


def keep_watch(queue: str) -> None:
    """Watch the calling thread, which is the queue's worker, for as long as it lives."""
    worker = threading.current_thread()

    def watch() -> None:
        while worker.is_alive():
            examine(queue, worker)
            time.sleep(INTERVAL)

    threading.Thread(target=watch, name=f"{queue}-vitals", daemon=True).start()


def examine(queue: str, worker: threading.Thread) -> None:
    is_busy, since = _doing.get(worker, (False, -math.inf))
    seconds = time.monotonic() - since
    if seconds < (_longest_task(queue) if is_busy else _REST[queue] + _TIME_TO_ANSWER):
        show_life(queue)
    if not is_busy and seconds > _REST[queue]:
        with suppress(*OUTAGES):
            current_app.send_task(
                "hosting.tasks.show_life", [queue], queue=queue, ignore_result=True
            )


def _longest_task(queue: str) -> float:
    """Seconds after which a task counts as hung."""
    longest_session = 4 * settings.SECONDS["learning_session"]
    return {"moves": 30, "analysis": 180, "learning": 180 + 2 * longest_session}[queue]


@task_prerun.connect
def _note_start(**details: Any) -> None:
    _doing[threading.current_thread()] = (True, time.monotonic())


@task_postrun.connect
def _note_end(**details: Any) -> None:
    _doing[threading.current_thread()] = (False, time.monotonic())
