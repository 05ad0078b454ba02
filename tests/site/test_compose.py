"""`compose.yaml`, as Docker Compose itself reads it. No container is started."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.harness.processes import MissingProgram, program
from tests.harness.sites import ROOT

PASSWORD = "pa$word/$$#1"
SETTINGS = set(re.findall(r'"(PLUMBLINE_\w+|SMTP_URL)"', (ROOT / "config/settings.py").read_text()))


@pytest.fixture(scope="module")
def compose():
    for name, *command in (["docker-compose"], ["docker", "compose"]):
        try:
            command = [program(name), *command]
        except MissingProgram:
            continue
        version = subprocess.run([*command, "version", "--short"], capture_output=True, text=True)
        number = tuple(map(int, re.findall(r"\d+", version.stdout)))
        if number >= (2, 30) or version.stdout.strip() == "dev":  # as conda-forge's build says
            return command
    pytest.skip("This needs Docker Compose 2.30 or later.")


def read(compose, folder, settings):
    shutil.copy(ROOT / "compose.yaml", folder)
    (folder / ".env").write_text("".join(f"{name}={value}\n" for name, value in settings.items()))
    command = [*compose, "-p", "plumbline", "config", "--format", "json"]
    return subprocess.run(command, cwd=folder, env={}, capture_output=True, text=True)


def test_every_setting_reaches_every_process_as_it_was_typed(compose, tmp_path):
    given = dict.fromkeys(SETTINGS, "2") | dict.fromkeys(
        ("SMTP_URL", "POSTGRES_PASSWORD"), PASSWORD
    )
    given["PLUMBLINE_BACKUP_DIR"] = "/mnt/backups"
    done = read(compose, tmp_path, given)
    assert done.returncode == 0, done.stderr
    services = json.loads(done.stdout.replace("$$", "$"))["services"]  # it prints each $ twice
    for name in ("prepare", "web1", "web2", "moves", "analysis", "learning", "beat"):
        assert services[name]["environment"].items() >= given.items()
    assert services["postgres"]["environment"]["POSTGRES_PASSWORD"] == PASSWORD
    assert services["moves"]["scale"] == 2

    (stand_in := tmp_path / "plumbline").write_text('#!/bin/sh\necho "$PGPASSWORD" "$@"\n')
    stand_in.chmod(0o755)
    worker = services["moves"]
    env = worker["environment"] | {"PATH": f"{tmp_path}:/bin"}
    said = subprocess.check_output(worker["entrypoint"] + worker["command"], env=env, text=True)
    assert said == f"{PASSWORD} worker moves\n"


@pytest.mark.parametrize(
    ("named", "mount"),
    [
        ({}, ("volume", "backups", "/data/backups")),
        ({"PLUMBLINE_BACKUP_DIR": "/mnt/safe"}, ("bind", "/mnt/safe", "/mnt/safe")),
    ],
)
def test_all_that_make_or_send_backups_share_a_lasting_folder(compose, tmp_path, named, mount):
    given = dict.fromkeys(("PLUMBLINE_URL", "SMTP_URL", "POSTGRES_PASSWORD"), 1) | named
    services = json.loads(read(compose, tmp_path, given).stdout)["services"]
    for name in ("prepare", "web1", "web2"):
        assert mount in [
            (it["type"], it["source"], it["target"]) for it in services[name]["volumes"]
        ]


def test_a_missing_setting_is_named(compose, tmp_path):
    assert (
        "PLUMBLINE_URL" in read(compose, tmp_path, {"SMTP_URL": 1, "POSTGRES_PASSWORD": 1}).stderr
    )


def test_every_setting_is_documented():
    manual = (ROOT / "docs/hosts/hosting.md").read_text()
    assert {name for name in SETTINGS if f"| `{name}` |" not in manual} == set()


def test_nginx_and_the_web_processes_may_open_a_file_for_every_connection(compose, tmp_path):
    given = dict.fromkeys(("PLUMBLINE_URL", "SMTP_URL", "POSTGRES_PASSWORD"), 1)
    services = json.loads(read(compose, tmp_path, given).stdout)["services"]
    mounted = {each["target"]: each["source"] for each in services["nginx"]["volumes"]}
    main = (ROOT / Path(mounted["/etc/nginx/nginx.conf"]).relative_to(tmp_path)).read_text()
    connections = int(re.search(r"worker_connections (\d+)", main)[1])
    for name in ("nginx", "web1", "web2"):
        assert services[name]["ulimits"]["nofile"]["soft"] > connections >= 10_000


def test_every_limit_and_timing_is_documented(settings):
    manual = (ROOT / "docs" / "hosts" / "limits.md").read_text()
    assert set(re.findall(r"^\| `(\w+)` \|", manual, re.MULTILINE)) == {
        *settings.LIMITS,
        *settings.SECONDS,
    }
