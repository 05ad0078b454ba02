"""Backups that nobody asks for: one each `backup_interval`, and one before an upgrade migrates."""

import logging
import sqlite3
import subprocess
import sys
import threading
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

import psutil
from django.conf import settings
from django.core.cache import cache
from django.core.management import CommandError
from django.utils import timezone

from common.refusals import OUTAGES
from hosting import releases
from hosting.backups import archive, folder, retention
from hosting.serving.children import start_child

logger = logging.getLogger(__name__)

_FAILURE_KEY = "backup:failure"
_PROBLEMS = (OSError, sqlite3.Error, archive.BackupError)
_FIRST_RETRY, _LATER_RETRIES = timedelta(minutes=5), timedelta(hours=1)
_HUNG_SECONDS = 6 * 3600
# Not the lowest: on a busy machine the backup must still end, as the database keeps its snapshot.
_PRIORITY = psutil.BELOW_NORMAL_PRIORITY_CLASS if sys.platform == "win32" else 10


@dataclass(frozen=True)
class Failure:
    fault: archive.Fault
    cause: str  # as it was logged. The admin shows it only for `Fault.OTHER`
    at: datetime
    pause: timedelta  # before the next try


def is_on() -> bool:
    return settings.BACKUP_BUDGET_BYTES > 0


def interval() -> timedelta:
    return timedelta(seconds=settings.SECONDS["backup_interval"])


def last_failure() -> Failure | None:
    """None once a backup has been made since."""
    with suppress(*OUTAGES):
        failure: Failure | None = cache.get(_FAILURE_KEY)
        return failure
    return None


def write_here(draft: Path) -> None:
    archive.write_and_read_back(folder.Draft(draft))


def write_in_a_child(draft: Path) -> None:
    """A thread would hold Python's lock, for which every move in this process waits."""
    with start_child(["draft_backup", str(draft)], stderr=subprocess.PIPE) as child:
        with suppress(psutil.Error):
            psutil.Process(child.pid).nice(_PRIORITY)
        deadline = threading.Timer(_HUNG_SECONDS, child.kill)
        deadline.start()
        assert child.stderr
        said = child.stderr.read().decode(errors="replace").strip()
        status = child.wait()
        deadline.cancel()
    if status:
        raise archive.BackupError(
            said.rpartition("\n")[2] or f"its process ended with status {status}.",
            next((each for each in archive.Fault if each == status), archive.Fault.OTHER),
        )


def keep_up(write: Callable[[Path], None] = write_in_a_child) -> None:
    """Make a backup if one is due. Any number of processes may call this, at any time."""
    failure = last_failure()
    is_pausing = failure and _is_within(min(failure.pause, interval()), of=failure.at)
    try:
        with folder.held() as is_ours:
            if not is_ours:
                return
            latest = folder.latest()
            is_fresh = latest and _is_within(interval(), of=latest.made_at)
            try:
                if is_on() and not is_fresh and not is_pausing:
                    _make(write)
            finally:
                _remove(retention.expired(folder.backups()))
    except _PROBLEMS as problem:
        if not is_pausing:
            logger.error("No backup was made: %s", problem)
            pause = _LATER_RETRIES if failure else _FIRST_RETRY
            failure = Failure(archive.fault_of(problem), str(problem), timezone.now(), pause)
            with suppress(*OUTAGES):
                cache.set(_FAILURE_KEY, failure, None)
    else:
        if failure and is_fresh:
            _forget_failure()


def precedes_migration() -> bool:
    """Whether migrating now would begin with a backup."""
    applied = releases.applied()
    return is_on() and bool(applied) and applied != releases.known()


def before_migrating(plan: Sequence[Any], **details: Any) -> None:
    """Listens to `pre_migrate`, so that `prepare`, `serve` and `migrate` itself all come by."""
    if not (plan and is_on() and (applied := releases.applied())):
        return
    try:
        with folder.held(wait=_HUNG_SECONDS):
            _make(write_here, schema=len(applied))
    except _PROBLEMS as problem:
        raise CommandError(
            f"The database was not upgraded, because no backup could be made first: {problem}\n"
            "To upgrade without one, set PLUMBLINE_BACKUP_MEGABYTES=0 for this start."
        ) from None


def _make(write: Callable[[Path], None], schema: int | None = None) -> None:
    folder.require_room()
    with folder.adding(schema=schema) as draft:
        write(draft)
    backups = folder.backups()
    logger.info("Made the backup %s, of %d bytes.", backups[0].path, backups[0].size)
    _forget_failure()
    _remove(retention.surplus(backups))


def _remove(backups: Iterable[folder.Backup]) -> None:
    for backup in backups:
        backup.path.unlink(missing_ok=True)


def _forget_failure() -> None:
    with suppress(*OUTAGES):
        cache.delete(_FAILURE_KEY)


def _is_within(span: timedelta, *, of: datetime) -> bool:
    """A moment in the future was noted before the system's clock was set back."""
    return of <= timezone.now() < of + span
