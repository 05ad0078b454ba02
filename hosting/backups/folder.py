"""The folder of automatic backups. Their names say all that is known about them.

A file with any other name is the host's own, and is never touched.
"""

import io
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Any

from django.conf import settings
from django.utils import timezone

from hosting import data_folder
from hosting.backups.archive import BackupError, Fault

BYTES_LEFT_FREE = 200_000_000
_STEP_BYTES = 1_000_000
_TIME = "%Y%m%dT%H%M%SZ"
_NAME = re.compile(r"plumbline-(\d{8}T\d{6}Z)(?:-before-upgrade-(\d+))?\.jsonl\.gz")
_DRAFT = ".partial"


@dataclass(frozen=True)
class Backup:
    path: Path
    made_at: datetime
    size: int
    schema: int | None  # of one made before an upgrade: how many migrations had been applied


class Draft(io.BufferedWriter):
    """A new file that only its owner can read, and that stops short of the budget or the disk."""

    def __init__(self, path: Path) -> None:
        super().__init__(io.FileIO(path, "x", opener=partial(os.open, mode=0o600)))
        self._synced = 0

    def write(self, data: Any) -> int:
        require_room(written=self.tell(), more=len(data))
        # A move's commit can wait for all that the disk has yet to write, so keep that small.
        if self.tell() - self._synced > _STEP_BYTES:
            self.flush()
            os.fsync(self.fileno())
            self._synced = self.tell()
        return super().write(data)


def backups() -> list[Backup]:
    """Newest first. Any from the future were dated by a wrong clock, and come last."""
    found, now = [], timezone.now()
    for path in settings.BACKUP_DIR.iterdir():
        if named := _NAME.fullmatch(path.name):
            with suppress(FileNotFoundError, ValueError):  # just removed, or named for no date
                made_at = datetime.strptime(named[1], _TIME).replace(tzinfo=UTC)
                schema = int(named[2]) if named[2] else None
                found.append(Backup(path, made_at, path.stat().st_size, schema))
    return sorted(found, key=lambda each: (each.made_at <= now, each.made_at), reverse=True)


def latest() -> Backup | None:
    return next(iter(backups()), None)


@contextmanager
def held(*, wait: float = 0) -> Iterator[bool]:
    """Gives whether this process has the folder to itself. If so, dead drafts are cleared away."""
    folder = settings.BACKUP_DIR
    folder.mkdir(mode=0o700, exist_ok=True)
    # A folder of the host's may be shared by machines that each have their own data folder.
    shared = settings.DATA_DIR if folder.is_relative_to(settings.DATA_DIR) else folder
    with data_folder.lock(shared / "backups.lock", wait=wait) as is_ours:
        for path in folder.glob(f"*{_DRAFT}") if is_ours else ():
            if _NAME.fullmatch(path.stem):
                path.unlink(missing_ok=True)
        yield is_ours


@contextmanager
def adding(*, schema: int | None = None) -> Iterator[Path]:
    """Gives the path for a draft, which becomes a backup if all goes well."""
    occasion = "" if schema is None else f"-before-upgrade-{schema}"
    name = f"plumbline-{timezone.now():{_TIME}}{occasion}.jsonl.gz"
    draft = settings.BACKUP_DIR / f"{name}{_DRAFT}"
    try:
        yield draft
        draft.replace(draft.with_name(name))
    finally:
        draft.unlink(missing_ok=True)


def require_room(*, written: int = 0, more: int = 0) -> None:
    if written + more > settings.BACKUP_BUDGET_BYTES:
        raise BackupError(
            f"one backup needs more than the {settings.BACKUP_BUDGET_BYTES / 1e6:g} MB allowed for "
            "all of them. Raise PLUMBLINE_BACKUP_MEGABYTES.",
            Fault.OVER_BUDGET,
        )
    # SQLite's log grows in the data folder for as long as the backup reads.
    for folder, needed, fault in (
        (settings.BACKUP_DIR, more, Fault.NO_ROOM_FOR_BACKUPS),
        (settings.DATA_DIR, 0, Fault.NO_ROOM_FOR_DATA),
    ):
        if shutil.disk_usage(folder).free - needed < BYTES_LEFT_FREE:
            raise BackupError(
                f"it would leave less than {BYTES_LEFT_FREE / 1e6:g} MB free on the disk of "
                f"{folder}. Make room there.",
                fault,
            )
