"""Real sites in their own processes, and real sockets to them."""

import itertools
import json
import re
import shutil
import ssl
import time
from contextlib import ExitStack
from email import message_from_bytes, policy

import psutil
import pytest
from websockets.sync.client import connect

from tests.harness import prepared, pseudo, services, sites
from tests.harness.processes import wait_for
from tests.harness.visitor import Visitor
from tests.support.people import PASSWORD

QUICK = {
    "DJANGO_SETTINGS_MODULE": "tests.harness.quick_settings",
    "PLUMBLINE_SECONDS": "heartbeat=1,absence=3,overdue_turn=2",
    "PLUMBLINE_LEARNING_MINUTES": "0",
    "PLUMBLINE_LIMITS": "open_rooms=1000,rounds_per_min=1000",
}
_numbers = itertools.count(1)


@pytest.fixture(scope="session")
def new_folder(tmp_path_factory, pytestconfig):
    """Makes a folder for a site, with the slow part of a first start already done.

    Every site of every run shares one folder of static files, which `prepare` keeps up to date.
    """
    base = tmp_path_factory.getbasetemp()
    first = (base.parent if hasattr(pytestconfig, "workerinput") else base) / "prepared"
    with prepared.turn("site"):
        if not first.exists():
            draft = tmp_path_factory.mktemp("draft")
            (prepared.KEPT / "static").mkdir(exist_ok=True)
            (draft / "data").mkdir()
            (draft / "data" / "static").symlink_to(prepared.KEPT / "static")
            (draft / "data" / "plumbline.sqlite3").write_bytes(prepared.migrated_database())
            sites.Site("", draft, sites.clean_environment(draft, **QUICK)).manage("prepare")
            draft.rename(first)

    def make():
        folder = tmp_path_factory.mktemp("site")
        shutil.copytree(first / "data", folder / "data", symlinks=True)
        return folder

    return make


@pytest.fixture(scope="session")
def site(new_folder):
    """The embedded default, shared by the tests that need nothing special."""
    with sites.single(new_folder(), QUICK) as running:
        yield running
        assert "Traceback" not in running.services["web"].output


@pytest.fixture(scope="session")
def with_pseudo(tmp_path_factory):
    """The settings with which a site offers the pseudo-language, to a browser set to en-XA."""
    return pseudo.build(tmp_path_factory.mktemp("locale"))


@pytest.fixture(scope="session")
def host(site):
    return sign_up(site, name="Host")


@pytest.fixture
def start_site(new_folder):
    with ExitStack() as stack:

        def start(with_redis=False, **settings):
            folder, parts = new_folder(), {}
            stack.callback(show_logs, folder)
            if with_redis:
                parts["redis"] = stack.enter_context(services.running(services.redis(folder)))
                settings["REDIS_URL"] = services.redis_url(parts["redis"])
            site = stack.enter_context(sites.single(folder, QUICK | settings))
            site.services |= parts
            return site

        yield start


@pytest.fixture
def dial():
    """Opens sockets, and closes them after the test."""
    with ExitStack() as stack:

        def open_socket(visitor, path, origin=None):
            if tls := visitor.site.tls:
                # This client reads and writes on two threads, which TLS 1.3's late tickets upset.
                tls.maximum_version = ssl.TLSVersion.TLSv1_2
            socket = connect(
                visitor.site.url.replace("http", "ws", 1) + "/ws" + path.replace("/r/", "/rooms/"),
                additional_headers={"Cookie": visitor.cookie_header},
                origin=origin or visitor.site.url,
                ssl=tls,
                proxy=None,
                max_queue=None,
            )
            return Line(stack.enter_context(socket))

        yield open_socket


class Line:
    def __init__(self, socket):
        self.socket, self.round, self.heard = socket, None, []
        self.first = self.next()

    def next(self, timeout=20):
        message = json.loads(self.socket.recv(timeout))
        self.heard.append(message)
        self.round = message.get("round") or self.round
        return message

    def until(self, is_wanted, seconds=20):
        deadline = time.monotonic() + seconds
        while not is_wanted(message := self.next(max(deadline - time.monotonic(), 0))):
            assert time.monotonic() < deadline
        return message

    def reach(self, ply):
        if len(self.round["moves"]) != ply:
            self.until(lambda _: len(self.round["moves"]) == ply)
        return self.round

    def send(self, text):
        self.socket.send(text)
        return self.until(lambda message: message["type"] in ("ack", "error"))

    def ask(self, type, **fields):
        about = {"round": self.round["id"], "version": self.round["version"]} if self.round else {}
        return self.send(json.dumps({"type": type, "id": 1, **about, **fields}))

    def do(self, type, **fields):
        assert self.ask(type, **fields) == {"type": "ack", "id": 1}


def show_logs(folder):
    """pytest passes this on only if the test failed."""
    for log in sorted(folder.glob("*.log")):
        print(f"--- {log.name}\n{log.read_text(errors='replace')[-4000:]}")


def children(site):
    return psutil.Process(site.services["web"].process.pid).children()


def is_gone(process):
    return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE


def new_address():
    return f"player{next(_numbers)}@example.org"


def link_in_mail(site, address):
    """The link in the latest mail to this address, from the data folder or the SMTP server."""

    def find():
        saved = [path.read_text() for path in sorted(site.folder.glob("data/mail/*"))]
        for path in site.folder.glob("inbox/new/*"):
            mail = message_from_bytes(path.read_bytes(), policy=policy.default)
            saved.append(f"To: {mail['To']}\n{mail.get_content()}")
        links = [re.search(r"http\S+", text) for text in saved if f"To: {address}" in text]
        return links and links[-1][0]

    return wait_for(find, f"mail to {address}")


def sign_up(site, name=""):
    visitor, email = Visitor(site), new_address()
    visitor.post(
        "/accounts/signup/", email=email, name=name, password1=PASSWORD, password2=PASSWORD
    )
    visitor.post(link_in_mail(site, email))
    visitor.email = email
    return visitor


def open_room(host, guest_name="Friend"):
    """The room's path, and its guest."""
    path, guest = host.post("/rooms/new/", starter="host").path, Visitor(host.site)
    assert guest.post(path, name=guest_name).status == 200
    return path, guest
