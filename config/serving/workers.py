"""Celery workers and beat. Each runs until its process ends."""

import os
import socket
import sys
import threading

from celery.beat import Scheduler, Service
from django.conf import settings

from config.celery import make_app
from config.serving.pulse import keep_pulse
from engine import warmup

_NICENESS = {"moves": 0, "analysis": 10, "learning": 19}  # a player's move comes first
_POLLING_SECONDS = {"moves": 0.015, "analysis": 0.04, "learning": 0.5}  # of `memory://`


def work(queue: str) -> None:
    warmup.load_kernels()
    _lower_priority(_NICENESS[queue])
    # An app consumes one set of queues, so each worker in a process needs its own.
    app = make_app()
    app.set_current()
    if not settings.REDIS_URL:
        app.conf.update(
            CELERY_BROKER_TRANSPORT_OPTIONS={"polling_interval": _POLLING_SECONDS[queue]}
        )
    worker = app.WorkController(
        hostname=f"{queue}-{os.getpid()}@{socket.gethostname()}",
        queues=[queue],
        pool="solo",
        concurrency=1,
        without_gossip=True,
        without_heartbeat=True,
        without_mingle=True,
    )
    keep_pulse(queue)
    worker.start()


def beat() -> None:
    app = make_app()
    app.set_current()
    Service(app, scheduler_cls=Scheduler).start()


def start_in_threads() -> None:
    for queue in worker_queues():
        threading.Thread(target=work, args=[queue], name=queue, daemon=True).start()
    threading.Thread(target=beat, name="beat", daemon=True).start()


def worker_queues() -> list[str]:
    """One entry for each worker that `serve` starts."""
    return [*settings.QUEUES, *["moves"] * (settings.MOVE_WORKERS - 1)]


def _lower_priority(niceness: int) -> None:
    # Only Linux gives each thread its own priority; elsewhere this would slow the whole site.
    owns_process = threading.current_thread() is threading.main_thread()
    if sys.platform == "linux" or (owns_process and hasattr(os, "nice")):
        os.nice(niceness)
