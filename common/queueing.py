"""Queueing tasks by name, so that a web process need not load the compiled engine."""

import logging
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from celery import current_app
from django.db import transaction

from common.refusals import OUTAGES

logger = logging.getLogger(__name__)

# A silent broker takes seconds to give up on, and no player should wait for that.
_publisher = ThreadPoolExecutor(1, "task-publisher")


def enqueue(task: str, *arguments: Any) -> None:
    """Queue a task on commit. It may be lost, so whoever needs it must be ready to ask again."""
    transaction.on_commit(lambda: _publisher.submit(_publish, task, arguments))


def _publish(task: str, arguments: tuple[Any, ...]) -> None:
    try:
        current_app.send_task(task, arguments, ignore_result=True)
    except OUTAGES as error:
        logger.warning("Could not queue %s: %s", task, error)
    except Exception:
        logger.exception("Could not queue %s.", task)
