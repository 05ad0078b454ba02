"""Celery workers and beat. Each runs until its process ends."""

import logging
import os
import socket
import sys
import threading
import time
from typing import Any, NoReturn

from celery import Celery
from celery.beat import Service
from django.conf import settings

from engine import warmup
from hosting.serving.celery_app import make_app
from hosting.serving.vitals import keep_watch

logger = logging.getLogger(__name__)

_NICENESS = {"moves": 0, "analysis": 10, "learning": 19}  # a player's move comes first
_POLLING_SECONDS = {"moves": 0.015, "analysis": 0.04, "learning": 0.5}  # of `memory://`

# While one thread looks for tasks, Celery tells any other that there are none.
_setting_up = threading.Lock()


def work(queue: str) -> NoReturn:
    warmup.load_kernels()
    worker = _make_worker(queue)
    _lower_priority(_NICENESS[queue])
    keep_watch(queue)
    while True:
        worker.start()
        if _owns_process():  # whoever started the process decides what happens next
            raise SystemExit(worker.exitcode)
        logger.warning("The %s worker stopped; starting it again.", queue)
        time.sleep(1)
        worker = _make_worker(queue)


def beat() -> None:
    app = _own_app()
    Service(app, scheduler_cls=app.conf.beat_scheduler).start()


def start_in_threads() -> None:
    for queue in worker_queues():
        threading.Thread(target=work, args=[queue], name=queue, daemon=True).start()
    threading.Thread(target=beat, name="beat", daemon=True).start()


def worker_queues() -> list[str]:
    """One entry for each worker that `serve` starts."""
    return [*settings.QUEUES, *["moves"] * (settings.MOVE_WORKERS - 1)]


def _make_worker(queue: str) -> Any:
    app = _own_app()
    if not settings.REDIS_URL:
        app.conf.update(
            CELERY_BROKER_TRANSPORT_OPTIONS={"polling_interval": _POLLING_SECONDS[queue]}
        )
    with _setting_up:
        return app.WorkController(
            hostname=f"{queue}-{os.getpid()}@{socket.gethostname()}",
            queues=[queue],
            pool="solo",
            concurrency=1,
            without_gossip=True,
            without_heartbeat=True,
            without_mingle=True,
        )


def _own_app() -> Celery:
    """An app consumes one set of queues, so each thread needs its own."""
    with _setting_up:
        app = make_app()
        app.set_current()
        app.loader.import_default_modules()
        app.finalize()
    return app


def _owns_process() -> bool:
    return threading.current_thread() is threading.main_thread()


def _lower_priority(niceness: int) -> None:
    # Only Linux gives each thread its own priority; elsewhere this would slow the whole site.
    if sys.platform == "linux" or (_owns_process() and hasattr(os, "nice")):
        os.nice(niceness)
