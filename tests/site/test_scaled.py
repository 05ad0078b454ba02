"""PostgreSQL, Redis, SMTP, two Daphnes behind nginx, three workers and beat, all for real."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from websockets.exceptions import WebSocketException

from benchmarks import faults
from tests.harness import sites
from tests.harness.processes import wait_for
from tests.harness.visitor import Visitor
from tests.support.people import PASSWORD
from tests.support.sites import link_in_mail, new_address, open_room, sign_up

TOKEN = "a-metrics-token"


@pytest.fixture(scope="module")
def scaled(new_folder):
    settings = faults.SETTINGS | {
        "PLUMBLINE_METRICS_TOKEN": TOKEN,
        "PLUMBLINE_LEARNING_MINUTES": "0",
    }
    with sites.scaled(new_folder(), settings) as site:
        yield site


def test_the_deployment_check_is_clean(scaled):
    assert "no issues (0 silenced)" in scaled.manage("check", "--deploy", "--fail-level", "WARNING")


def test_two_people_play_across_processes_and_metrics_count_it(scaled, dial):
    host = sign_up(scaled)
    path, guest = open_room(host)
    first, second = dial(host, path), dial(guest, path)
    first.do("move", square="d1")
    assert second.reach(1)["landed"] == ["d1"]

    assert host.get("/metrics", {"Authorization": "Bearer wrong"}).status == 403
    pages = []
    for name in ("web1", "web2"):
        direct = sites.Site(f"http://127.0.0.1:{scaled.services[name].port}", scaled.folder, {})
        pages.append(Visitor(direct).get("/metrics", {"Authorization": f"Bearer {TOKEN}"}).text)
    assert all("plumbline_open_sockets 1.0" in page for page in pages)
    assert all('plumbline_queue_depth{queue="moves"}' in page for page in pages)
    assert sum("plumbline_move_seconds_count 1.0" in page for page in pages) == 1


def test_sign_up_survives_a_mail_server_that_is_down(scaled):
    visitor, email = Visitor(scaled), new_address()
    scaled.services["mail"].stop()
    page = visitor.post("/accounts/signup/", email=email, password1=PASSWORD, password2=PASSWORD)
    scaled.services["mail"].start()
    assert "The email was not sent" in page.text
    visitor.post("/accounts/resend/", email=email)
    assert link_in_mail(scaled, email).startswith(scaled.url)
    logged = [
        line for name in ("web1", "web2") for line in scaled.services[name].output.splitlines()
    ]
    assert any(
        "Mail could not" in json.loads(line)["message"] for line in logged if line.startswith("{")
    )


def test_the_first_requests_after_postgresql_restarts_succeed(scaled):
    def status(_):
        return Visitor(scaled).get("/games/3x3-3-off/").status

    with ThreadPoolExecutor(30) as crowd:  # so that the pools hold many idle connections
        assert set(crowd.map(status, range(120))) == {200}
    scaled.services["postgresql"].stop()
    scaled.services["postgresql"].start()
    assert [status(each) for each in range(4)] == [200] * 4


def test_the_first_sockets_after_postgresql_restarts_are_let_in(scaled, dial):
    player = Visitor(scaled)
    path = player.post("/four-in-a-row/").path

    def greeting(_):
        line = dial(player, path)
        line.socket.close()
        return line.first["type"]

    with ThreadPoolExecutor(8) as crowd:  # so that every thread holds a connection
        assert set(crowd.map(greeting, range(16))) == {"round"}
    scaled.services["postgresql"].stop()
    scaled.services["postgresql"].start()
    assert [greeting(each) for each in range(8)] == ["round"] * 8


def test_trouble_in_another_process_is_shown_to_players_until_it_passes(scaled, dial):
    player = Visitor(scaled)
    line = dial(player, player.post("/four-in-a-row/").path)
    line.until(lambda message: message.get("healthy"))
    imports = "from asyncio import run; from games.live.heartbeat import report_trouble"
    scaled.manage("shell", "-c", f"{imports}; run(report_trouble())")
    line.until(lambda message: message.get("healthy") is False)
    line.until(lambda message: message.get("healthy"))


def test_a_web_process_that_comes_back_takes_a_crowd_at_once(scaled, dial):
    player = Visitor(scaled)
    path = player.post("/four-in-a-row/").path
    first, second = scaled.services["web1"], scaled.services["web2"]
    first.stop()
    assert [player.get("/healthz").status for _ in range(4)] == [200] * 4
    first.start()
    second.stop()
    try:
        assert [dial(player, path).first["type"] for _ in range(10)] == ["round"] * 10
    finally:
        second.start()


# The tests below restart Redis, after which a socket may need a second try.


@pytest.mark.parametrize(
    ("part", "check"),
    [("analysis", "analysis_worker"), ("redis", "cache"), ("postgresql", "database")],
)
def test_readiness_names_what_is_down_while_liveness_holds(scaled, part, check):
    visitor = Visitor(scaled)
    scaled.services[part].stop()
    try:
        wait_for(lambda: visitor.get("/readyz").json[check] is False, f"{check} to fail")
        assert (visitor.get("/readyz").status, visitor.get("/healthz").status) == (503, 200)
        if part == "postgresql":
            assert "Your games are safe" in visitor.post("/four-in-a-row/").text
    finally:
        scaled.services[part].start()
    scaled.wait_until_ready()


def test_a_crowd_that_returns_after_redis_restarts_hears_broadcasts(scaled, dial):
    player = Visitor(scaled)
    path = player.post("/four-in-a-row/").path

    def try_to_connect():
        with suppress(WebSocketException):
            line = dial(player, path)
            return line.round and line

    scaled.services["redis"].stop()
    scaled.services["redis"].start()
    with ThreadPoolExecutor(8) as crowd:
        lines = list(crowd.map(lambda _: wait_for(try_to_connect, "a socket"), range(8)))
    scaled.wait_until_ready()
    lines[0].do("hint")  # unlike a move, a hint is not made up for by the heartbeat
    for line in lines:
        if not any(message["type"] == "hint" for message in line.heard):
            line.until(lambda message: message["type"] == "hint", seconds=40)


def test_one_fault_of_each_kind_loses_nothing(scaled):
    report = asyncio.run(faults.run(scaled, faults=7, seed=1))
    assert len(report.faults) == 7
    assert report.problems == []
