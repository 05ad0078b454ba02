"""The files in the data folder that belong to the site as a whole."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError


@contextmanager
def held() -> Iterator[None]:
    """Keep out any second site."""
    with lock(settings.DATA_DIR / "lock", wait=1) as is_ours:
        if not is_ours:
            raise CommandError(
                f"Plumbline is already running on the data folder {settings.DATA_DIR}. "
                "Stop it first, or set PLUMBLINE_DATA_DIR to another folder."
            )
        yield


@contextmanager
def lock(path: Path, *, wait: float) -> Iterator[bool]:
    """Gives whether it was taken. SQLite's lock works everywhere, and dies with its process."""
    with closing(sqlite3.connect(path, timeout=wait)) as file:
        with suppress(sqlite3.OperationalError):
            file.execute("PRAGMA journal_mode=OFF")
            file.execute("BEGIN EXCLUSIVE")
        yield file.in_transaction


def keep_secret_key(key: str) -> None:
    """The key that it replaces is set aside, as another database may still need it."""
    path = settings.SECRET_KEY_FILE
    if path.read_text().strip() != key:
        (draft := path.with_suffix(".new")).touch(0o600)
        draft.write_text(key)
        path.replace(path.with_suffix(".replaced"))
        draft.replace(path)
