import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

from examples.room_client import empty_squares
from tests.harness.sites import ROOT
from tests.harness.visitor import Visitor
from tests.support.people import PASSWORD
from tests.support.sites import open_room, sign_up


def test_a_move_out_of_turn_is_refused(host, dial):
    path, guest = open_room(host)
    assert dial(guest, path).ask("move", square="d1")["message"] == "It is not your turn."


def test_a_socket_is_refused_after_its_owner_logs_out(site, dial):
    leaver = sign_up(site)
    path, guest = open_room(leaver)
    line = dial(leaver, path)
    leaver.post("/accounts/logout/")
    assert line.until(lambda message: message["type"] == "error")["code"] == "signed_out"
    with pytest.raises(ConnectionClosed):
        line.ask("move", square="d1")
    assert dial(guest, path).round["moves"] == []


def test_a_removed_guest_becomes_a_watcher(host, dial):
    path, guest = open_room(host)
    line = dial(guest, path)
    dial(host, path).do("remove_guest")
    assert line.until(lambda message: message["type"] == "room")["seat"] is None
    assert line.ask("resign")["type"] == "error"


def test_the_win_can_be_claimed_only_after_the_whole_wait(host, dial):
    path, guest = open_room(host)
    leaver, stayer = dial(guest, path), dial(host, path)
    assert stayer.ask("claim")["code"] == "forbidden"
    leaver.socket.close()
    assert stayer.until(lambda message: message.get("claim_in_ms"))["guest"] is False
    assert stayer.ask("claim")["code"] == "forbidden"
    for _ in range(5):
        stayer.until(lambda message: message["type"] == "heartbeat")
    stayer.do("claim")
    assert (stayer.round["result"], stayer.round["ending"]) == ("white", "claim")


def test_watchers_follow_the_game_and_are_limited(site, host, dial):
    path, guest = open_room(host)
    watchers = [dial(Visitor(site), path) for _ in range(51)]
    assert "50 watchers" in watchers[-1].first["message"]
    dial(host, path).do("move", square="d1")
    assert watchers[0].reach(1)["landed"] == dial(guest, path).round["landed"] == ["d1"]


@pytest.mark.parametrize("format", ["7x6-4-down", "5x5-4-random"])
def test_the_example_client_plays_a_room(site, host, dial, format):
    path = host.post(f"/rooms/new/?format={format}").path
    line = dial(host, path)
    command = [sys.executable, ROOT / "examples" / "room_client.py", site.url + path, "Robot"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as robot:
        while not (line.round and line.round["ending"]):
            if line.round and len(line.round["moves"]) % 2 == 0:
                line.do("move", square=empty_squares(line.round)[0])
            else:
                line.until(lambda message: message.get("round"))
        assert robot.stdout.read().startswith(f"Result: {line.round['result']}")


def test_a_crowd_leaving_at_once_is_no_error(site, host, dial):
    path, _ = open_room(host)
    crowd = [dial(Visitor(site), path) for _ in range(30)]
    with ThreadPoolExecutor(len(crowd)) as pool:
        list(pool.map(lambda line: line.socket.close(), crowd))
    line = dial(host, path)
    line.do("move", square="d1")
    assert "Traceback" not in site.services["web"].output


def test_a_rematch_tells_each_socket_its_own_place_alone(site, host, dial):
    path, guest = open_room(host)
    lines = [dial(visitor, path) for visitor in (host, guest, Visitor(site))]
    lines[0].do("resign")
    finished = lines[0].round["id"]
    for line in lines[:2]:
        line.do("offer", kind="rematch")
    for line, seat, sides in zip(
        lines, ("host", "guest", None), (["black"], ["white"], []), strict=True
    ):
        if line.round["id"] == finished:
            line.until(lambda message: message.get("round", {}).get("id") not in (None, finished))
        told = [message for message in line.heard if message["type"] == "room"][-1]
        assert (told["seat"], told["sides"]) == (seat, sides)
        assert set(told) == {"type", "room", "round", "seat", "sides"}


def test_a_new_password_in_another_tab_leaves_the_room_in_play(site, dial):
    player = sign_up(site)
    line, changed = dial(player, open_room(player)[0]), f"{PASSWORD} again"
    fields = {"oldpassword": PASSWORD, "password1": changed, "password2": changed}
    assert "Your password is changed" in player.post("/accounts/password/change/", **fields).text
    line.do("move", square="d1")
