"""The files in the data folder that belong to the site as a whole."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from django.conf import settings
from django.core.management import CommandError


@contextmanager
def held() -> Iterator[None]:
    """Keep out any second site. SQLite's lock works on every system, and dies with its process."""
    with closing(sqlite3.connect(settings.DATA_DIR / "lock", timeout=1)) as lock:
        try:
            lock.execute("PRAGMA journal_mode=OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError:
            raise CommandError(
                f"Plumbline is already running on the data folder {settings.DATA_DIR}. "
                "Stop it first, or set PLUMBLINE_DATA_DIR to another folder."
            ) from None
        yield


def keep_secret_key(key: str) -> None:
    """The key that it replaces is set aside, as another database may still need it."""
    path = settings.SECRET_KEY_FILE
    if path.read_text().strip() != key:
        (draft := path.with_suffix(".new")).touch(0o600)
        draft.write_text(key)
        path.replace(path.with_suffix(".replaced"))
        draft.replace(path)
