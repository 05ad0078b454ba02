"""Real automatic backups: reading back, the one before an upgrade, and the download."""

import gzip

import pytest
from asgiref.sync import async_to_sync
from django.contrib.admin.models import LogEntry
from django.core.management import CommandError

from hosting.backups import archive, automatic, folder
from tests.support.people import PASSWORD

pytestmark = pytest.mark.django_db(transaction=True)


@async_to_sync
async def body_of(response):
    return b"".join([chunk async for chunk in response.streaming_content])


def test_a_superuser_gets_the_latest_backup_for_their_password(staff_client, caplog):
    assert "no backup yet" in staff_client.post("/admin/backup/", {"password": PASSWORD}).text
    automatic.keep_up(automatic.write_here)
    path = folder.latest().path
    assert path.stat().st_mode & 0o077 == 0

    assert 'type="password"' in staff_client.get("/admin/backup/").text
    for wrong, error in (({}, "required"), ({"password": "a guess"}, "Incorrect password")):
        assert error in staff_client.post("/admin/backup/", wrong).text
    assert not LogEntry.objects.exists()

    answer = staff_client.post("/admin/backup/", {"password": PASSWORD})
    assert answer["Content-Disposition"] == f'attachment; filename="{path.name}"'
    assert "no-store" in answer["Cache-Control"]
    assert (body := body_of(answer)) == path.read_bytes()
    assert b"admin@example.org" in gzip.decompress(body)
    entry = LogEntry.objects.get()
    assert (entry.user.email, entry.object_repr) == ("admin@example.org", path.name)
    assert f"downloaded the backup {path.name}" in caplog.text
    assert 'type="password"' in staff_client.get("/admin/backup/").text  # it asks each time

    for _ in range(6):
        answer = staff_client.post("/admin/backup/", {"password": "a guess"})
    assert "Too many failed" in staff_client.post("/admin/backup/", {"password": PASSWORD}).text


def test_a_backup_that_does_not_read_back_replaces_nothing(clock, monkeypatch, owner):
    automatic.keep_up(automatic.write_here)
    good = folder.backups()
    clock.shift(50 * 86400)
    write = folder.Draft.write
    monkeypatch.setattr(folder.Draft, "write", lambda self, data: write(self, bytes(data)[:-1]))
    automatic.keep_up(automatic.write_here)
    assert "not a whole Plumbline backup" in automatic.last_failure().cause
    assert folder.backups() == good
    assert archive.read_header(good[0].path).applied


def test_an_upgrade_waits_for_room_for_its_backup(disk, settings):
    disk.free = 1000
    automatic.before_migrating(plan=[])
    with pytest.raises(CommandError, match=r"not upgraded.*Make room.*\n.*MEGABYTES=0"):
        automatic.before_migrating(plan=["a migration"])
    settings.BACKUP_BUDGET_BYTES = 0
    automatic.before_migrating(plan=["a migration"])
    assert folder.backups() == []
