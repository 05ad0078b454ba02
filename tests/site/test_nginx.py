"""The shipped nginx files, in front of a stand-in for the site."""

import json
import socket
import ssl
import threading
from contextlib import ExitStack, closing
from http.client import HTTPSConnection
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from hosting.serving.network import allow_many_sockets
from tests.harness import services
from tests.harness.processes import free_port

LONG_ADDRESS = "/analysis/?moves=" + "a1+" * 2600
BOTS = [("/rooms/new/", {"Authorization": "Bearer token"}), ("/api/me/", {})]


class Redirecting(BaseHTTPRequestHandler):
    def do_POST(self):
        if self.path == "/analysis/":  # anything else is hung up on
            self.send_response(302)
            self.send_header("Location", LONG_ADDRESS)
            self.end_headers()


@pytest.fixture(scope="module")
def nginx(tmp_path_factory):
    allow_many_sockets()
    with HTTPServer(("127.0.0.1", 0), Redirecting) as site:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        folder = tmp_path_factory.mktemp("nginx")
        with services.running(services.nginx(folder, free_port(), [site.server_port] * 2)) as proxy:
            yield proxy
        site.shutdown()


def post(nginx, path, headers):
    tls = ssl.create_default_context(cafile=nginx.log.with_name("cert.pem"))
    with closing(HTTPSConnection("127.0.0.1", nginx.port, context=tls, timeout=20)) as client:
        client.request("POST", path, headers=headers)
        answer = client.getresponse()
        return answer.status, answer.headers, answer.read()


def test_a_long_redirect_gets_through(nginx):
    status, headers, _ = post(nginx, "/analysis/", {})
    assert (status, headers["Location"]) == (302, LONG_ADDRESS)


@pytest.mark.parametrize(("path", "identity"), BOTS)
@pytest.mark.parametrize(
    ("length", "error"), [("2000000", (413, "too_large")), ("0", (502, "unavailable"))]
)
def test_nginx_gives_a_bot_its_errors_as_json(nginx, path, identity, length, error):
    status, headers, body = post(nginx, path, identity | {"Content-Length": length})
    assert headers["Content-Type"] == "application/json"
    assert (status, json.loads(body)["code"]) == error


def test_a_browser_still_gets_a_page(nginx):
    status, headers, _ = post(nginx, "/analysis/", {"Content-Length": "2000000"})
    assert (status, headers["Content-Type"]) == (413, "text/html")


def test_it_holds_far_more_than_its_default_of_1024_connections(nginx):
    with ExitStack() as stack:
        clients = []
        for _ in range(2500):
            clients.append(stack.enter_context(socket.create_connection(("127.0.0.1", nginx.port))))
            clients[-1].sendall(b"GET / HTTP/1.1\r\n")
        assert post(nginx, "/analysis/", {})[0] == 302
    assert "worker_connections" not in nginx.output
