import json
import logging
import socket
import subprocess

import pytest
from django.core.management import call_command

from hosting.logs import JsonFormatter
from tests.harness.processes import free_port
from tests.harness.sites import MANAGE, clean_environment


def refusal(folder, *command, **settings):
    env = clean_environment(folder, **settings)
    done = subprocess.run([*MANAGE, *command], env=env, capture_output=True, text=True, timeout=60)
    assert done.returncode
    assert "Traceback" not in done.stderr
    return done.stderr


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "mysql://user:hunter2@localhost/db"),
        ("REDIS_URL", "localhost:6379"),
        ("SMTP_URL", "smtp://localhost:port"),
        ("PLUMBLINE_URL", "example.org"),
        ("PLUMBLINE_SECRET_KEY", "hunter2"),
        ("PLUMBLINE_DEBUG", "maybe"),
        ("PLUMBLINE_LIMITS", "wotchers=3"),
        ("PLUMBLINE_SECONDS", "heartbeat=0"),
        ("PLUMBLINE_LEARNING_MINUTES", "-1"),
        ("PLUMBLINE_DATA_DIR", "/dev/null/data"),
    ],
)
def test_a_bad_setting_stops_the_start_with_its_name(tmp_path, name, value):
    said = refusal(tmp_path, "check", **{name: value})
    assert name in said
    assert "hunter2" not in said


@pytest.mark.parametrize(("name", "scheme"), [("REDIS_URL", "redis"), ("DATABASE_URL", "postgres")])
def test_a_service_that_is_not_there_is_named(tmp_path, name, scheme):
    address = f"{scheme}://127.0.0.1:{free_port()}/0"
    assert name in refusal(tmp_path, "serve", "--port", "0", **{name: address})


def test_a_port_in_use_gets_a_clear_message(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is already in use" in refusal(tmp_path, "serve", "--port", str(port))


@pytest.mark.django_db
def test_no_migration_is_missing():
    call_command("makemigrations", "--check", "--dry-run", verbosity=0)


def test_logs_are_json_with_no_secrets(settings):
    text = "redis://:hunter2@cache /accounts/confirm-email/tok3n/ /rounds/abc123/ "
    text += settings.SECRET_KEY
    entry = json.loads(JsonFormatter().format(logging.makeLogRecord({"msg": text, "status": 500})))
    assert entry["status"] == 500
    assert (
        entry["message"] == "redis://:[hidden]@cache /accounts/confirm-email/[hidden]/ "
        "/rounds/[hidden]/ [hidden]"
    )
