import json
import logging
import socket
import subprocess
from urllib.parse import quote

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command

from config import environment
from hosting.logs import JsonFormatter
from tests.harness import services
from tests.harness.processes import free_port
from tests.harness.sites import MANAGE, Site, clean_environment

USE_REDIS = """
import asyncio, celery, channels.layers, django.core.cache

for use in (
    lambda: django.core.cache.cache.get("a"),
    lambda: asyncio.run(channels.layers.get_channel_layer().group_send("a", {})),
    lambda: celery.current_app.send_task("a", ignore_result=True),
):
    try:
        use()
        print("reached")
    except Exception as error:
        print(error)
"""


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
        ("SMTP_URL", "smtp://user:25/hunter2@localhost"),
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


@pytest.mark.parametrize("password", ["/a", "12/34", "a/b", "1?b", "1#b"])
def test_a_password_that_would_cut_its_address_short_is_refused_with_the_remedy(
    monkeypatch, password
):
    monkeypatch.setenv("SMTP_URL", f"smtp://me@example.org:{password}@localhost")
    with pytest.raises(ImproperlyConfigured, match="%2F"):
        environment.url("SMTP_URL", "smtp")
    monkeypatch.setenv("SMTP_URL", f"smtp://me@example.org:{quote(password, safe='')}@localhost")
    found = environment.smtp_settings(environment.url("SMTP_URL", "smtp"))
    assert (found["EMAIL_HOST"], found["EMAIL_HOST_PASSWORD"]) == ("localhost", password)


def test_the_cache_the_channel_layer_and_the_queue_all_check_redis_certificate(tmp_path):
    def outcomes(address):
        site = Site("", tmp_path, clean_environment(tmp_path, REDIS_URL=address))
        return site.manage("shell", "--no-imports", "-c", USE_REDIS).splitlines()

    with services.running(services.redis(tmp_path, with_tls=True)) as redis:
        address = f"rediss://127.0.0.1:{redis.port}/0"
        assert ["CERTIFICATE_VERIFY_FAILED" in each for each in outcomes(address)] == [True] * 3
        assert outcomes(f"{address}?ssl_ca_certs={tmp_path}/cert.pem") == ["reached"] * 3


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
