"""Nothing runs on a later release's database, or on a data folder that is in use."""

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from tests.harness.sites import ROOT

BACKUP = ROOT / "tests" / "data" / "backup-v1.jsonl.gz"


@pytest.fixture
def later_database(transactional_db, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    (recorder := MigrationRecorder(connection)).record_applied("games", "9999_later")
    yield
    recorder.record_unapplied("games", "9999_later")


@pytest.mark.parametrize(
    "command",
    [
        ["serve", "--port", "0"],
        ["serve", "--port", "0", "--web-only"],
        ["prepare"],
        ["worker", "moves"],
        ["beat"],
        ["restore", BACKUP],
    ],
    ids=str,
)
def test_a_later_releases_database_is_refused(later_database, settings, command):
    settings.REDIS_URL = "redis://127.0.0.1:1"  # never used, as the refusal comes first
    with pytest.raises(CommandError, match=r"later release .*games\.9999_later"):
        call_command(*command)


def test_a_running_site_is_not_ready_once_a_later_release_has_migrated(later_database, client):
    assert client.get("/readyz").json()["database"] is False


def test_a_site_is_not_ready_until_it_has_been_migrated(db, client):
    assert client.get("/readyz").json()["database"] is True
    MigrationRecorder(connection).record_unapplied("hosting", "0001_initial")
    assert client.get("/readyz").json()["database"] is False


@pytest.mark.parametrize("command", [["serve", "--port", "0"], ["restore", BACKUP]], ids=str)
def test_a_data_folder_that_is_being_served_is_refused(site, command):
    with pytest.raises(RuntimeError, match="already running on the data folder"):
        site.manage(*command)
