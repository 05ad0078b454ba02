"""Letting the actions that are waiting for SQLite share one commit.

A commit waits for the disk, which takes longer than the move that it stores. Nothing is held back
to make a batch, and no action is answered before its commit. PostgreSQL groups commits by itself.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from contextvars import Context
from functools import partial
from typing import Any, NamedTuple

from django.db import transaction
from django.utils import translation

from common.refusals import Refusal
from common.sockets.database import HAS_ONE_WRITER, in_database

Job = Callable[[], Any]

_LARGEST_BATCH = 32  # every other writer waits while a batch runs


class Attempt(NamedTuple):
    answer: Any = None
    error: Exception | None = None


class SharedCommits:
    def __init__(self) -> None:
        self._waiting: deque[tuple[Job, asyncio.Future[Attempt]]] = deque()
        self._task: asyncio.Task[None] | None = None

    async def run(self, job: Job) -> Any:
        """Like `in_database`, for a job that can be run again after a rollback."""
        if not HAS_ONE_WRITER:
            return await in_database(job)
        done: asyncio.Future[Attempt] = asyncio.get_running_loop().create_future()
        self._waiting.append((partial(_in_language, translation.get_language(), job), done))
        if self._task is None or self._task.done():
            # It serves every socket, so it does not inherit this one's language.
            self._task = asyncio.create_task(self._run_waiting(), context=Context())
        answer, error = await done
        if error:
            raise error
        return answer

    async def _run_waiting(self) -> None:
        while size := min(len(self._waiting), _LARGEST_BATCH):
            jobs, futures = zip(*[self._waiting.popleft() for _ in range(size)], strict=True)
            for done, attempt in zip(futures, await in_database(_run_all, jobs), strict=True):
                if not done.cancelled():
                    done.set_result(attempt)


def _in_language(language: str | None, job: Job) -> Any:
    with translation.override(language):
        return job()


def _run_all(jobs: tuple[Job, ...]) -> list[Attempt]:
    if len(jobs) > 1:
        # After any failure, each is run alone, so that it fails only the job that caused it.
        with suppress(Exception), transaction.atomic():
            attempts = [_attempt(job, Refusal) for job in jobs]
            if not transaction.get_rollback():
                return attempts
    return [_attempt(job, Exception) for job in jobs]


def _attempt(job: Job, expected: type[Exception]) -> Attempt:
    try:
        return Attempt(answer=job())
    except expected as error:
        return Attempt(error=error)


COMMITS = SharedCommits()
