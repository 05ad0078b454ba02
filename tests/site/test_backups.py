import gzip
import json

import pytest

from tests.harness import services, sites
from tests.harness.visitor import Visitor
from tests.support.boards import case_file
from tests.support.people import PASSWORD
from tests.support.sites import QUICK, open_room, sign_up

FIRST_RELEASE = case_file("backup").with_name("backup-v1.jsonl.gz")


def rows(path):
    lines = map(json.loads, gzip.decompress(path.read_bytes()).splitlines()[1:])
    return sorted(json.dumps(line, sort_keys=True) for line in lines)


def bare_site(folder, **settings):
    return sites.Site("", folder, sites.clean_environment(folder, **settings))


def test_a_running_sqlite_site_moves_whole_to_postgresql_and_back(start_site, dial, tmp_path):
    old = start_site()
    host = sign_up(old, name="Zoë")
    path, _ = open_room(host, "李雷")
    line = dial(host, path)
    line.do("move", square="d1")
    # On a busy machine, one short session may not be enough to win its match.
    assert any("Stored" in old.manage("learn", "8x7-4-left", "--seconds", s) for s in ("5", "20"))
    old.manage("backup", first := tmp_path / "first.gz")
    assert any(row.startswith('["games.modelversion"') for row in rows(first))

    with services.postgresql() as server:
        settings = {"DATABASE_URL": services.database_url(server)}
        moved = bare_site(tmp_path, **settings)
        moved.manage("restore", first)
        moved.manage("backup", second := tmp_path / "second.gz")
        assert rows(second) == rows(first)
        with sites.single(old.folder, QUICK | settings) as new:
            returning = Visitor(new)
            returning.post("/accounts/login/", login=host.email, password=PASSWORD)
            assert dial(returning, path).first["seat"] == "host"
            assert "Version</dt><dd>1" in returning.get("/games/8x7-4-left/").text
            assert Visitor(new).post("/four-in-a-row/").path.startswith("/rounds/")

    back = bare_site(tmp_path / "back")
    back.manage("restore", second)
    back.manage("backup", third := tmp_path / "third.gz")
    assert rows(third) == rows(first)


def test_a_backup_from_the_first_release_opens(tmp_path):
    site = bare_site(tmp_path)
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


def test_a_cut_off_backup_is_refused_before_anything_is_written(tmp_path):
    (cut := tmp_path / "cut.gz").write_bytes(FIRST_RELEASE.read_bytes()[:-20])
    with pytest.raises(RuntimeError, match="not a whole Plumbline backup"):
        bare_site(tmp_path).manage("restore", cut)
    assert "Restored" in bare_site(tmp_path).manage("restore", FIRST_RELEASE)
