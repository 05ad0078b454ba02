"""Backups and mail about trouble, on real sites that nobody attends."""

import gzip
import sqlite3
from contextlib import ExitStack, closing
from urllib.parse import urlencode
from urllib.request import Request

from tests.harness import services, sites
from tests.harness.processes import Service, free_port, wait_for
from tests.harness.visitor import Visitor
from tests.support.people import PASSWORD
from tests.support.sites import QUICK, children, is_gone

RELEASED = sites.ROOT / "tests" / "data" / "database-53d29c3.sql.gz"
BACKED_UP = QUICK | {"PLUMBLINE_BACKUP_MEGABYTES": "100"}
MAKE_ADMIN = f"User.objects.create_superuser('admin@example.org', {PASSWORD!r})"


def test_an_upgrade_is_backed_up_first_and_a_killed_backup_leaves_nothing(new_folder):
    folder = new_folder()
    for file in folder.glob("data/plumbline.sqlite3*"):
        file.unlink()
    with closing(sqlite3.connect(folder / "data" / "plumbline.sqlite3")) as database:
        database.executescript(gzip.decompress(RELEASED.read_bytes()).decode())
        applied = database.execute("SELECT count(*) FROM django_migrations").fetchone()[0]
        rounds = database.execute("SELECT count(*) FROM games_round").fetchone()[0]
    backups = folder / "data" / "backups"
    with sites.single(folder, BACKED_UP | {"PLUMBLINE_SECONDS": "backup_interval=1"}) as site:
        web = site.services["web"]
        assert "Backing up and updating the database" in web.output
        (before,) = backups.glob(f"*-before-upgrade-{applied}.jsonl.gz")
        wait_for(lambda: [*backups.glob("*Z.jsonl.gz")], "a backup", 120)
        under_way = children(site)
        (child,) = wait_for(lambda: {*children(site)} - {*under_way}, "the next to begin", 120)
        web.process.kill()  # the site alone, without its children
        web.process.wait()
        wait_for(lambda: is_gone(child), "the backup to stop", 120)
    assert {(path.suffix, path.stat().st_mode & 0o777) for path in backups.iterdir()} == {
        (".gz", 0o600)
    }
    assert "Traceback" not in web.output

    restored = sites.Site("", new := new_folder(), sites.clean_environment(new, **QUICK))
    restored.manage("restore", before, "--new-secret-key")
    with closing(sqlite3.connect(new / "data" / "plumbline.sqlite3")) as database:
        assert database.execute("SELECT count(*) FROM games_round").fetchone() == (rounds,)


def test_two_web_processes_with_no_workers_make_one_backup_and_write_once(new_folder, tmp_path):
    folder, backups = new_folder(), tmp_path / "named by the host"
    with ExitStack() as stack:
        start = stack.enter_context
        env = sites.clean_environment(
            folder,
            **BACKED_UP | {"PLUMBLINE_SECONDS": "backup_interval=4,lasting_trouble=2"},
            PLUMBLINE_BACKUP_DIR=str(backups),
            DATABASE_URL=services.database_url(start(services.postgresql("-c", "fsync=off"))),
            REDIS_URL=services.redis_url(start(services.running(services.redis(folder)))),
        )
        prepare = "from django.core.management import call_command as do; do('migrate')"
        admin = f"from accounts.models import User; {MAKE_ADMIN}"
        sites.Site("", folder, env).manage("shell", "--no-imports", "-c", f"{prepare}; {admin}")
        webs = []
        for port in (free_port(), free_port()):
            serve = [*sites.MANAGE, "serve", "--web-only", "--port", str(port)]
            webs.append(Service(serve, folder / f"{port}.log", "is ready", port, env))
            stack.callback(webs[-1].start(wait=False).stop)
        first, second = (
            sites.Site(f"http://127.0.0.1:{web.wait().port}", folder, env) for web in webs
        )

        def is_backed_up():
            assert len([*backups.glob("*.partial")]) <= 1
            return [*backups.glob("*.gz")]

        wait_for(is_backed_up, "a backup", 120)
        wait_for(lambda: [*folder.glob("data/mail/*")], "mail about the workers")
        visitor = Visitor(first)
        visitor.post("/accounts/login/", login="admin@example.org", password=PASSWORD)
        for site in (first, second):
            page = visitor.get(f"{site.url}/admin/").text
            assert "The last backup was made" in page
            assert "The “moves” worker is down" in page
            form = {"password": PASSWORD, "csrfmiddlewaretoken": visitor.cookies["csrftoken"]}
            headers = {"Cookie": visitor.cookie_header}
            asking = Request(f"{site.url}/admin/backup/", urlencode(form).encode(), headers)
            with site.opener().open(asking, timeout=60) as download:
                assert b"admin@example.org" in gzip.decompress(download.read())
        mails = [path.read_text() for path in folder.glob("data/mail/*")]
        assert sum("The “moves” worker is down" in mail for mail in mails) == 1
        assert not any("Traceback" in web.output for web in webs)
