"""A client that sends too much, or reads too little, costs the site little."""

import json
import socket
import sys
from contextlib import ExitStack, suppress
from functools import partial
from http.client import HTTPConnection, HTTPResponse

import pytest

from games.admin import exports
from tests.harness import services, sites
from tests.harness.processes import Service, free_port, wait_for
from tests.harness.visitor import Visitor
from tests.support.people import start_round

LIMIT, MEGABYTE = 256 * 1024, 1_000_000
# The real server, around an application that streams 100 MB and logs how far it has got.
STREAMING_SERVER = """
import sys
from django.conf import settings
from django.core.asgi import get_asgi_application
from django.core.signals import request_finished
from django.http import StreamingHttpResponse
from django.urls import path

async def megabytes():
    for _ in range(100):
        print("made", flush=True)
        yield bytes(1_000_000)

request_finished.connect(lambda **details: print("ended", flush=True), weak=False)
settings.MIDDLEWARE.remove("hosting.guards.identity.HoldIdentity")  # it needs a database
application = get_asgi_application()
urlpatterns = [path("", lambda request: StreamingHttpResponse(megabytes()))]
settings.ROOT_URLCONF, settings.ASGI_APPLICATION = "__main__", "__main__.application"
from hosting.serving import network, web, traffic  # in this order, for Daphne's reactor
traffic.MOST_CONNECTIONS = 10
web.serve(network.listen("127.0.0.1", int(sys.argv[1])), lambda: print("ready", flush=True))
"""


def open_request(port, *lines):
    client = socket.create_connection(("127.0.0.1", port), timeout=30)
    client.sendall("\r\n".join([*lines, "Host: localhost", "", ""]).encode())
    return client


def answer_to(client):
    response = HTTPResponse(client)
    response.begin()
    return response


def megabytes_taken(client, block):
    for sent in range(400):
        try:
            client.sendall(block)
        except ConnectionError:
            return sent
    return 400


@pytest.mark.parametrize("extra", ["Accept: text/html", "Expect: 100-continue"])
def test_a_body_declared_too_large_is_refused_from_the_headers(site, extra):
    lines = ("POST /analysis/ HTTP/1.1", f"Content-Length: {400 * MEGABYTE}", extra)
    with open_request(site.services["web"].port, *lines) as client:
        assert client.recv(12, socket.MSG_PEEK) == b"HTTP/1.1 413"
        assert b"at most 256 KB" in answer_to(client).read()
        assert megabytes_taken(client, bytes(MEGABYTE)) < 50


@pytest.mark.parametrize(
    ("path", "extra"), [("/rooms/new/", "Authorization: Bearer token"), ("/api/me/", "Accept: */*")]
)
def test_a_bot_is_told_in_json_that_its_body_is_too_large(site, path, extra):
    lines = (f"POST {path} HTTP/1.1", f"Content-Length: {MEGABYTE}", extra)
    with open_request(site.services["web"].port, *lines) as client:
        assert json.load(answer_to(client))["code"] == "too_large"


def test_a_chunked_body_is_cut_off_at_the_limit(site):
    def chunk(size):
        return b"%x\r\n%s\r\n" % (size, bytes(size))

    lines = ("POST /analysis/ HTTP/1.1", "Transfer-Encoding: chunked", "Accept: application/json")
    with open_request(site.services["web"].port, *lines) as client:
        client.sendall(chunk(LIMIT) + chunk(1))
        assert json.load(answer_to(client))["code"] == "too_large"
        assert megabytes_taken(client, chunk(MEGABYTE)) < 50


def test_the_limit_is_exact_and_a_client_that_sends_first_still_gets_the_answer(site):
    sizes = (LIMIT, LIMIT + 1, 3 * MEGABYTE)
    statuses = [Visitor(site).post("/preferences/", a="x" * (size - 2)).status for size in sizes]
    assert [status == 413 for status in statuses] == [False, True, True]


@pytest.fixture
def streamer(tmp_path):
    port = free_port()
    env = sites.clean_environment(
        tmp_path, DJANGO_SETTINGS_MODULE="config.settings", PLUMBLINE_SECONDS="stalled_download=3"
    )
    command = [sys.executable, "-c", STREAMING_SERVER, str(port)]
    server = Service(command, tmp_path / "web.log", "ready", port, env, cwd=sites.ROOT)
    with services.running(server):
        yield server
        assert "Traceback" not in server.output


def test_a_stream_keeps_pace_with_its_reader_and_ends_when_the_reader_stops_or_leaves(streamer):
    with open_request(streamer.port, "GET / HTTP/1.1") as stalled:
        wait_for(lambda: "ended" in streamer.output, "the stream to be given up")
        with suppress(ConnectionError):
            while stalled.recv(MEGABYTE):
                pass
    with open_request(streamer.port, "GET / HTTP/1.1") as leaver:
        leaver.recv(1)
    wait_for(lambda: streamer.output.count("ended") == 2, "the stream to end")
    assert streamer.output.count("made") < 50

    reader = HTTPConnection("127.0.0.1", streamer.port)
    for _ in range(2):  # on one connection
        reader.request("GET", "/")
        blocks = iter(partial(reader.getresponse().read, MEGABYTE), b"")
        assert sum(map(len, blocks)) == 100 * MEGABYTE


def test_where_sockets_are_limited_a_full_site_turns_newcomers_away_and_carries_on(streamer):
    def is_served():
        with suppress(ConnectionError), open_request(streamer.port, "GET /no HTTP/1.1") as client:
            return answer_to(client).status == 404
        return False

    with ExitStack() as crowd:
        first, *_ = [
            crowd.enter_context(socket.create_connection(("127.0.0.1", streamer.port), timeout=30))
            for _ in range(10)
        ]
        assert not is_served()
        first.sendall(b"GET /no HTTP/1.1\r\nHost: localhost\r\n\r\n")
        assert answer_to(first).status == 404
    wait_for(is_served, "room for a newcomer")


@pytest.mark.filterwarnings("ignore:StreamingHttpResponse must consume")
def test_an_admin_export_of_several_chunks_is_whole_and_in_order(staff_client, guest, monkeypatch):
    monkeypatch.setattr(exports, "_CHUNK", 2)
    newest_first = [start_round(guest).pk for _ in range(5)][::-1]
    exported = json.loads(b"".join(staff_client.get("/admin/games/round/export.json")))
    assert [record["id"] for record in exported] == newest_first
