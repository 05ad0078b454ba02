from types import SimpleNamespace

import pytest
import time_machine
from django.utils import timezone


@pytest.fixture(autouse=True)
def shelf(settings, tmp_path):
    """The folder of automatic backups, which are on."""
    settings.BACKUP_DIR, settings.BACKUP_BUDGET_BYTES = tmp_path / "backups", 10_000_000
    settings.BACKUP_DIR.mkdir()
    return settings.BACKUP_DIR


@pytest.fixture
def clock():
    noon = timezone.now().replace(hour=12, minute=0, second=0, microsecond=0)
    with time_machine.travel(noon, tick=False) as traveller:
        yield traveller


@pytest.fixture(autouse=True)
def disk(monkeypatch):
    """Its free bytes are the test's to set."""
    disk = SimpleNamespace(free=50 * 2**30, total=100 * 2**30)
    monkeypatch.setattr("shutil.disk_usage", lambda path: disk)
    return disk


@pytest.fixture
def workers(monkeypatch):
    """Those that are running."""
    running = {"moves", "analysis", "learning", "beat"}
    monkeypatch.setattr("hosting.watch.findings.is_alive", running.__contains__)
    return running
