import gzip
import json
import uuid
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command
from django.db import models

from accounts.models import Player
from hosting.backups import archive
from tests.harness import services, sites
from tests.harness.visitor import Visitor
from tests.support.boards import case_file
from tests.support.people import PASSWORD
from tests.support.sites import QUICK, open_room, sign_up

FIRST_RELEASE = case_file("backup").with_name("backup-v1.jsonl.gz")
STORE_A_MODEL = f"""
weights = open({str(FIRST_RELEASE.with_name("model-v1-down.bin"))!r}, "rb").read()
Learner.objects.create(format="5x4-4-down").versions.create(
    number=1, weights=weights, size=len(weights),
    games=9, rounds=0, match_games=9, match_score=1, elo=9
)
"""
# At the last moment, when every table has been made and every row loaded.
RESTORE_AND_DIE = f"""
import os
from django.core.management import call_command
from django.db.models.signals import post_migrate
post_migrate.connect(lambda **details: os._exit(9), weak=False)
call_command("restore", {str(FIRST_RELEASE)!r})
"""


def rows(path):
    lines = map(json.loads, gzip.decompress(path.read_bytes()).splitlines()[1:])
    return sorted(json.dumps(line, sort_keys=True) for line in lines)


def bare_site(folder, **settings):
    return sites.Site("", folder, sites.clean_environment(folder, **QUICK | settings))


def interrupt_a_restore(site):
    with pytest.raises(RuntimeError, match=r"^shell failed:\n$"):
        site.manage("shell", "--no-imports", "-c", RESTORE_AND_DIE)


def test_a_running_sqlite_site_moves_whole_to_postgresql_and_back(
    start_site, dial, tmp_path, new_folder
):
    old = start_site()
    host = sign_up(old, name="Zoë")
    path, _ = open_room(host, "李雷")
    line = dial(host, path)
    line.do("move", square="d1")
    old.manage("shell", "-c", STORE_A_MODEL)
    old.manage("backup", first := tmp_path / "first.gz")
    assert any(row.startswith('["computer.modelversion"') for row in rows(first))

    with services.postgresql("-c", "fsync=off") as server:
        settings = {"DATABASE_URL": services.database_url(server)}
        moved = bare_site(tmp_path, **settings)
        interrupt_a_restore(moved)
        moved.manage("restore", first)
        moved.manage("backup", second := tmp_path / "second.gz")
        assert rows(second) == rows(first)
        old.services["web"].stop()
        with sites.single(old.folder, QUICK | settings) as new:
            returning = Visitor(new)
            returning.post("/accounts/login/", login=host.email, password=PASSWORD)
            assert dial(returning, path).first["seat"] == "host"
            assert "Version</dt><dd>1" in returning.get("/games/5x4-4-down/").text
            assert Visitor(new).post("/four-in-a-row/").path.startswith("/rounds/")

    back = bare_site(new_folder())  # prepared, but never used
    back.manage("restore", second)
    back.manage("backup", third := tmp_path / "third.gz")
    assert rows(third) == rows(first)


def test_a_backup_from_the_first_release_opens_after_failed_attempts(tmp_path):
    site = bare_site(tmp_path)
    (cut := tmp_path / "cut.gz").write_bytes(FIRST_RELEASE.read_bytes()[:-20])
    with pytest.raises(RuntimeError, match="not a whole Plumbline backup"):
        site.manage("restore", cut)
    interrupt_a_restore(site)
    site.manage("restore", FIRST_RELEASE)
    look = (
        "print(sorted((r.format, r.black_name, r.position.landed[-1]) "
        "for r in Round.objects.all()))"
    )
    assert site.manage("shell", "-v0", "-c", look).strip() == (
        "[('5x5-4-clockwise', 'Black', 'a5'), ('7x6-4-down', '李雷', 'a4')]"
    )
    with pytest.raises(RuntimeError, match="not empty"):
        site.manage("restore", FIRST_RELEASE)


@pytest.mark.parametrize(
    "released", sorted(FIRST_RELEASE.parent.glob("backup-*")), ids=lambda path: path.name
)
def test_every_released_backup_restores_whole_into_postgresql(released, tmp_path):
    models = apps.get_models(include_auto_created=True)
    key_of = {model._meta.model_name: model._meta.pk.attname for model in models}

    def keys(path):
        """By the model's name alone, as it may have changed app."""
        lines = map(json.loads, rows(path))
        return {(name := label.partition(".")[2], row[key_of[name]]) for label, row in lines}

    with services.postgresql("-c", "fsync=off") as server:
        site = bare_site(tmp_path, DATABASE_URL=services.database_url(server))
        assert "copy the old site's key" in site.manage("restore", released)
        site.manage("backup", again := tmp_path / "again.gz")
    untrained_verdicts = {key for key in keys(released) if key[0] == "trial"}  # are made afresh
    assert keys(released) - keys(again) == untrained_verdicts


def test_the_wrong_data_folder_leaves_a_good_backup_alone(tmp_path):
    (folder := tmp_path / "backups").mkdir()
    (good := folder / "site.gz").write_bytes(FIRST_RELEASE.read_bytes())
    with pytest.raises(RuntimeError, match=r"no site in .* Check PLUMBLINE_DATA_DIR"):
        bare_site(tmp_path).manage("backup", good)
    assert {path: path.read_bytes() for path in folder.iterdir()} == {
        good: FIRST_RELEASE.read_bytes()
    }


@pytest.mark.django_db(transaction=True)
def test_a_far_smaller_site_replaces_a_backup_only_when_told_to(tmp_path):
    (good := tmp_path / "site.gz").write_bytes(FIRST_RELEASE.read_bytes())
    Player.objects.create()
    with pytest.raises(CommandError, match=r"only 1.*--replace-larger"):
        call_command("backup", good)
    assert good.read_bytes() == FIRST_RELEASE.read_bytes()
    call_command("backup", good, "--replace-larger")
    call_command("backup", good)
    assert sum(row.startswith('["accounts.player"') for row in rows(good)) == 1
    assert good.stat().st_mode & 0o077 == 0


def test_a_backup_never_replaces_the_secret_key(settings):
    with pytest.raises(CommandError, match="needs that file"):
        call_command("backup", settings.DATA_DIR / "secret_key")


@pytest.mark.django_db(transaction=True)
def test_every_model_is_read_for_a_backup(tmp_path, django_assert_max_num_queries):
    with django_assert_max_num_queries(1000) as queries:
        archive.write(tmp_path / "site.gz")
    asked = " ".join(query["sql"] for query in queries)
    tables = {model._meta.db_table for model in apps.get_models(include_auto_created=True)}
    assert {table for table in tables if f'FROM "{table}"' not in asked} == set()


@pytest.mark.parametrize(
    ("field", "value"),
    [
        (models.DateTimeField(), datetime(2026, 1, 2, 3, 4, 5, 678901, UTC)),
        (models.DateField(), date(2026, 1, 2)),
        (models.TimeField(), time(3, 4, 5, 678901)),
        (models.DurationField(), timedelta(days=-3, microseconds=1)),
        (models.DecimalField(), Decimal("1.10")),
        (models.UUIDField(), uuid.UUID(int=7)),
        (models.BinaryField(), b"\0\xff"),
    ],
)
def test_any_kind_of_field_that_a_new_model_may_have_comes_back_exactly(field, value):
    assert field.to_python(json.loads(json.dumps(value, default=archive._as_text))) == value
