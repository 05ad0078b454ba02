"""The slow parts of a first start, done once and kept for every later run of the tests."""

import fcntl
import hashlib
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tests.harness.sites import ROOT, Site, clean_environment

KEPT = ROOT / ".tests_cache"


@contextmanager
def turn(name: str) -> Iterator[None]:
    """The workers of a run take turns, so the first does the work for all."""
    KEPT.mkdir(exist_ok=True)
    with (KEPT / f"{name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def migrated_database() -> bytes:
    """An SQLite file that every migration has really been run on. Any change makes a new one."""
    digest = hashlib.sha256(sqlite3.sqlite_version.encode())
    sources = [ROOT / "requirements.txt", ROOT / "config" / "settings.py"]
    for source in (*sources, *sorted(ROOT.glob("*/migrations/*.py"))):
        digest.update(str(source.relative_to(ROOT)).encode() + source.read_bytes())
    kept = KEPT / f"{digest.hexdigest()[:16]}.sqlite3"
    with turn("database"):
        if not kept.exists():
            for outdated in KEPT.glob("*.sqlite3"):
                outdated.unlink()
            with tempfile.TemporaryDirectory(dir=KEPT) as name:
                site = Site("", Path(name), clean_environment(Path(name)))
                site.manage("migrate", "--skip-checks")
                (site.folder / "data" / "plumbline.sqlite3").replace(kept)
        return kept.read_bytes()
