"""Bots and moved guests, on a running site."""

import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

from examples.bot import Bot
from tests.harness.processes import wait_for
from tests.harness.sites import ROOT
from tests.harness.visitor import Visitor
from tests.support.bots import new_token
from tests.support.people import PASSWORD
from tests.support.sites import Line, link_in_mail, new_address, open_room, sign_up


@pytest.fixture
def maker(site):
    return sign_up(site)


def run_example(link, token):
    command = [sys.executable, ROOT / "examples" / "bot.py", link]
    environment = {"PLUMBLINE_TOKEN": token}
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)


def farewell(line):
    """The last error on a socket that then closes as signed out."""
    error = line.until(lambda message: message["type"] == "error")
    with pytest.raises(ConnectionClosed) as closed:
        line.until(lambda _: False)
    assert (error["code"], closed.value.rcvd.code) == ("signed_out", 4401)
    return error["message"]


def test_the_example_bot_plays_the_computer(site, maker):
    link = f"{site.url}/games/3x3-3-off/"
    ran = run_example(link, new_token(maker))
    assert (ran.stdout[:7], ran.stderr) == ("Result:", "")
    assert "not valid" in run_example(link, "plumb_mistyped").stderr


def test_the_example_bot_plays_both_rounds_of_a_match_in_a_room(site, maker, dial):
    path = maker.post("/rooms/new/", starter="guest", match="on").path
    line = dial(maker, path)
    with ThreadPoolExecutor() as background:
        ran = background.submit(run_example, site.url + path, new_token(maker))
        line.until(lambda _: line.round and line.round["moves"])
        assert line.round["names"]["white"] == "BOT Robo"
        line.do("resign")
        line.until(lambda _: line.round["match"]["leg"] == 2)
        line.do("move", square="d1")
        line.reach(2)
        line.do("resign")
    assert ran.result().stdout == "Result: black (resignation)\n"


def test_two_example_bots_play_an_event_to_its_end(site, maker):
    event = {"format": "3x3-3-off", "system": "swiss", "rounds": 1, "allows_bots": "on"}
    path, tokens = maker.post("/events/new/", **event).path, [new_token(maker, n) for n in "AB"]
    with ThreadPoolExecutor() as background:
        runs = [background.submit(run_example, site.url + path, token) for token in tokens]
        wait_for(lambda: all(f"BOT {name}" in maker.get(path).text for name in "AB"), "the bots")
        maker.post(f"{path}start/")
    first, second = (run.result().stdout for run in runs)
    assert first == second
    assert first.startswith("Result:")


def test_revoking_a_token_closes_its_sockets(site, maker):
    bot = Bot(site.url, new_token(maker))
    path = f"/ws/rooms/{maker.post('/rooms/new/').key}/"
    with bot.dial(path) as socket:
        (line := Line(socket)).do("sync")
        maker.post(re.search(r'action="(\S+/revoke/)"', maker.get("/accounts/bots/").text)[1])
        assert "revoked" in farewell(line)
    with bot.dial(path) as socket:
        assert Line(socket).first["code"] == "signed_out"


def test_a_guest_who_signs_in_elsewhere_is_told_so_and_can_play_on(site, host, dial):
    (path, guest), phone, email = open_room(host), Visitor(site), new_address()
    (line := dial(guest, path)).do("sync")
    dial(host, path).do("move", square="d1")
    guest.post("/accounts/signup/", email=email, password1=PASSWORD, password2=PASSWORD)
    phone.post(link_in_mail(site, email))
    phone.post("/accounts/login/", login=email, password=PASSWORD)

    assert "Sign in here to play on" in farewell(line)
    assert all(message["seat"] for message in line.heard if message["type"] == "room")
    assert guest.post(f"/accounts/login/?next={path}", login=email, password=PASSWORD).path == path
    dial(guest, path).do("move", square="d1")
