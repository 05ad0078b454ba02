"""PostgreSQL, Redis, SMTP, two Daphnes behind nginx, three workers and beat, all for real."""

import asyncio
import json
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPConnection

import psutil
import psycopg
import pytest
import redis
from websockets.exceptions import WebSocketException

from benchmarks import faults
from benchmarks.bots import seed
from tests.harness import services, sites
from tests.harness.processes import wait_for
from tests.harness.visitor import Visitor
from tests.support.people import PASSWORD
from tests.support.sites import QUICK, link_in_mail, new_address, open_room, sign_up

TOKEN = "a-metrics-token"
WEBS = ("web1", "web2")
AS_THE_PROXY = {"X-Forwarded-Proto": "https", "X-Forwarded-For": "127.0.0.1"}


@pytest.fixture(scope="module")
def scaled(new_folder):
    settings = faults.SETTINGS | {
        "DJANGO_SETTINGS_MODULE": QUICK["DJANGO_SETTINGS_MODULE"],
        "PLUMBLINE_SECONDS": faults.SETTINGS["PLUMBLINE_SECONDS"] + ",mail_retry=1",
        "PLUMBLINE_METRICS_TOKEN": TOKEN,
        "PLUMBLINE_LEARNING_MINUTES": "0",
    }
    with sites.scaled(new_folder(), settings) as site:
        yield site


@pytest.fixture(autouse=True)
def _leave_the_site_ready(scaled):
    yield
    scaled.wait_until_ready()


def direct(scaled, name, visitor=None):
    """A visitor who reaches one web process, without the proxy."""
    site = sites.Site(f"http://127.0.0.1:{scaled.services[name].port}", scaled.folder, {})
    return Visitor(site, f"sessionid={visitor.cookies['sessionid']}" if visitor else "")


def metric(scaled, name, key):
    page = direct(scaled, name).get("/metrics", {"Authorization": f"Bearer {TOKEN}"})
    return float(re.search(rf"^{re.escape(key)} (.+)$", page.text, re.MULTILINE)[1])


def browse(visitor, starts):
    """Open some pages, and every page that they link to."""
    pages = "".join(visitor.get(path).text for path in starts)
    links = set(re.findall(r'<a [^>]*href="(/[^"#?]*)', pages))
    assert [path for path in links if visitor.get(path).status >= 500] == []
    return links


def dial_until_admitted(dial, visitor, path):
    """After Redis restarts, a socket may need a second try."""

    def try_once():
        with suppress(WebSocketException):
            line = dial(visitor, path)
            return line.round and line

    return wait_for(try_once, "a socket")


def recover_from_redis_restart(scaled, dial):
    """So that no other test meets the socket that needs a second try."""
    player = Visitor(scaled)
    path = player.post("/four-in-a-row/").path
    for name in WEBS:
        line = dial_until_admitted(dial, direct(scaled, name, player), path)
        line.until(lambda message: message.get("healthy"))


def test_the_deployment_check_is_clean(scaled):
    """The two that are silenced ask for HSTS beyond this host name."""
    assert "no issues (2 silenced)" in scaled.manage("check", "--deploy", "--fail-level", "WARNING")


def test_hsts_is_for_this_host_name_alone(scaled):
    assert Visitor(scaled).get("/").headers["Strict-Transport-Security"] == "max-age=31536000"


def test_plain_http_is_sent_to_https(scaled):
    port = re.search(r":(\d+); # plain", (scaled.folder / "nginx.conf").read_text())[1]
    with closing(HTTPConnection("127.0.0.1", port)) as plain:
        plain.request("GET", "/r/ABCDEF/?a=1", headers={"Host": "play.example.org"})
        assert plain.getresponse().headers["Location"] == "https://play.example.org/r/ABCDEF/?a=1"


def test_play_exports_and_backups_work_behind_pgbouncer(scaled, dial, tmp_path):
    with services.pgbouncer(scaled.services["postgresql"]) as pooler:
        settings = {name: scaled.env[name] for name in ("DJANGO_SETTINGS_MODULE", "REDIS_URL")}
        settings["DATABASE_URL"] = services.database_url(pooler)
        (tmp_path / "data").symlink_to(scaled.folder / "data")
        with sites.single(tmp_path, settings, options=["--web-only"]) as site:
            admin = Visitor(site, seed(site, "records(1100)"))
            assert len(admin.get("/admin/games/round/export.json").json) >= 1100
            line = dial(admin, admin.post("/four-in-a-row/").path)
            line.do("move", square="d1")
            line.reach(2)
            assert "Saved" in site.manage("backup", tmp_path / "site.gz")


def test_two_people_play_across_processes_and_metrics_count_it(scaled, dial):
    host = sign_up(scaled)
    path, guest = open_room(host)
    before = [metric(scaled, name, "plumbline_move_seconds_count") for name in WEBS]
    first = dial(direct(scaled, "web1", host), path)
    second = dial(direct(scaled, "web2", guest), path)
    first.do("move", square="d1")
    assert second.reach(1)["landed"] == ["d1"]

    assert host.get("/metrics", {"Authorization": "Bearer wrong"}).status == 403
    after = [metric(scaled, name, "plumbline_move_seconds_count") for name in WEBS]
    assert after == [before[0] + 1, before[1]]
    assert all(metric(scaled, name, 'plumbline_queue_depth{queue="moves"}') >= 0 for name in WEBS)
    wait_for(
        lambda: all(metric(scaled, name, "plumbline_open_sockets") == 1 for name in WEBS),
        "one open socket on each process",
    )


def test_what_the_owner_does_reaches_every_process(scaled, dial):
    admin, settings = (
        Visitor(scaled, seed(scaled, "records(1)")),
        "/admin/owner/sitesettings/1/change/",
    )
    path, guest = open_room(host := sign_up(scaled), guest_name="Stinker")
    for name in ("Oak Lane", "Plumbline"):
        admin.post(settings, name=name, sign_ups="anyone")
        for web in WEBS:
            assert f"{name}</title>" in direct(scaled, web).get("/about/", AS_THE_PROXY).text

    form = host.get(report := path.replace("/r/", "/report/room/")).text
    rude = re.search(r'name="player" value="(\d+)"', form)[1]
    host.post(report, player=rude, reason="name")
    assert "Stinker" in admin.get("/admin/owner/report/").text
    lines = [dial_until_admitted(dial, direct(scaled, web, guest), path) for web in WEBS]
    admin.post(f"/admin/accounts/player/{rude}/rename/", name="Sam", retires="on")
    for line in lines:
        line.until(lambda _, line=line: "Sam" in line.round["names"].values())
    admin.post(f"/admin/accounts/player/{rude}/suspend/", reason="Abuse")
    for line in lines:
        assert "Abuse" in line.until(lambda message: message["type"] == "error")["message"]
        with pytest.raises(WebSocketException, match="4403"):
            line.until(lambda _: False)
    assert "Abuse" in dial(guest, path).first["message"]


def test_a_web_process_serves_everything_without_loading_the_compiled_engine(scaled, dial):
    player = sign_up(scaled)
    game = player.post("/four-in-a-row/")
    line = dial(player, game.path)
    line.do("move", square="d1")
    line.reach(2)
    line.do("hint")
    line.until(lambda _: any(message["type"] == "hint" for message in line.heard))
    line.do("resign")
    player.get("/analysis/values/?format=7x6-4-down&moves=d1")
    starts = ["/", "/my-games/", f"/review/{game.key}/", "/puzzles/daily/", "/games/4x4-3-off/"]
    assert len(browse(player, starts)) > 15
    assert "/admin/games/round/" in browse(Visitor(scaled, seed(scaled, "records(0)")), ["/admin/"])

    def has_engine(name):
        loaded = psutil.Process(scaled.services[name].process.pid).memory_maps()
        return any("llvmlite" in library.path for library in loaded)

    assert [has_engine(name) for name in (*WEBS, "moves")] == [False, False, True]


def test_a_form_that_reaches_both_processes_at_once_is_acted_on_once(scaled):
    visitor = Visitor(scaled)
    visitor.get("/rules/")
    headers = {
        "Cookie": visitor.cookie_header,
        "Content-Type": "application/x-www-form-urlencoded",
        "Origin": scaled.url,
        "X-CSRFToken": visitor.cookies["csrftoken"],
        "X-Forwarded-Proto": "https",
    }

    def start_game(name):
        with closing(HTTPConnection("127.0.0.1", scaled.services[name].port)) as web:
            web.request("POST", "/four-in-a-row/", "opponent=device", headers)
            answer = web.getresponse()
        return answer.getheader("Location"), answer.getheader("Set-Cookie")

    with ThreadPoolExecutor(4) as clicks:
        ((location, cookies),) = set(clicks.map(start_game, ["web1", "web2"] * 2))
    assert location.startswith("/rounds/")
    assert "sessionid=" in cookies


def test_sign_up_survives_a_mail_server_that_is_down(scaled):
    visitor, email = Visitor(scaled), new_address()
    scaled.services["mail"].stop()
    page = visitor.post("/accounts/signup/", email=email, password1=PASSWORD, password2=PASSWORD)
    try:
        wait_for(lambda: "The email has not gone out" in visitor.get(page.path).text, "the notice")
    finally:
        scaled.services["mail"].start()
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
    imports = "from asyncio import run; from common.sockets.heartbeat import report_trouble"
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


@pytest.mark.parametrize(
    ("part", "check"),
    [("analysis", "analysis_worker"), ("redis", "cache"), ("postgresql", "database")],
)
def test_readiness_names_what_is_down_while_liveness_holds(scaled, dial, part, check):
    visitor = Visitor(scaled)
    scaled.services[part].stop()
    try:
        wait_for(lambda: visitor.get("/readyz").json[check] is False, f"{check} to fail")
        assert (visitor.get("/readyz").status, visitor.get("/healthz").status) == (503, 200)
        if part == "postgresql":
            assert "Your games are safe" in visitor.post("/four-in-a-row/").text
    finally:
        scaled.services[part].start()
    if part == "redis":
        recover_from_redis_restart(scaled, dial)


def test_readiness_fails_while_postgresql_or_redis_answers_but_stores_nothing(scaled):
    visitor, queues = Visitor(scaled), redis.Redis.from_url(scaled.env["REDIS_URL"])
    with psycopg.connect(scaled.env["DATABASE_URL"], autocommit=True) as database:

        def set_read_only(value):
            database.execute(f"ALTER SYSTEM SET default_transaction_read_only = {value}")
            database.execute("SELECT pg_reload_conf()")

        set_read_only("on")
        try:
            wait_for(lambda: not visitor.get("/readyz").json["database"], "the database to fail")
            assert "Your games are safe" in visitor.post("/four-in-a-row/").text
        finally:
            set_read_only("off")
    queues.config_set("maxmemory", 1)
    try:
        assert visitor.get("/readyz").json["cache"] is False
    finally:
        queues.config_set("maxmemory", 0)


def test_a_crowd_that_returns_after_redis_restarts_hears_broadcasts(scaled, dial):
    player = Visitor(scaled)
    path = player.post("/four-in-a-row/").path
    scaled.services["redis"].stop()
    scaled.services["redis"].start()
    with ThreadPoolExecutor(8) as crowd:
        lines = list(crowd.map(lambda _: dial_until_admitted(dial, player, path), range(8)))
    scaled.wait_until_ready()
    lines[0].do("hint")  # unlike a move, a hint is not made up for by the heartbeat
    for line in lines:
        if not any(message["type"] == "hint" for message in line.heard):
            line.until(lambda message: message["type"] == "hint", seconds=40)
    recover_from_redis_restart(scaled, dial)


def test_one_fault_of_each_kind_loses_nothing(scaled, dial):
    report = asyncio.run(faults.run(scaled, faults=7, seed=1))
    recover_from_redis_restart(scaled, dial)
    assert len(report.faults) == 7
    assert report.problems == []
