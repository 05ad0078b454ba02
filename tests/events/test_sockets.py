"""An event's socket, on real sites."""

import json
from contextlib import suppress

import pytest
from websockets.exceptions import WebSocketException

from events.live.consumer import EventConsumer
from tests.harness.processes import wait_for
from tests.harness.visitor import Visitor
from tests.support.sites import children, sign_up


def open_event(host, names, **fields):
    path = host.post("/events/new/", **fields).path
    guests = [Visitor(host.site) for _ in names]
    for guest, name in zip(guests, names, strict=True):
        guest.post(path, name=name)
    return path, guests


def socket_of(path):
    return path.replace("/e/", "/events/")


def next_room(line, after=None):
    return line.until(lambda heard: heard.get("room") not in (None, after), 60)["room"]


def test_players_hear_of_their_board_and_a_watcher_of_its_moves(site, host, dial):
    path, guests = open_event(host, "AB", system="swiss", rounds=1)
    lines = [dial(each, socket_of(path)) for each in guests]
    watcher = dial(Visitor(site), socket_of(path))
    host.post(f"{path}start/")
    (room,) = {next_room(line) for line in lines}
    boards = watcher.until(lambda heard: heard.get("boards"))["boards"]
    assert room not in json.dumps(watcher.heard)

    assert set(EventConsumer.actions) == {"watch"}  # and anyone may
    for bad in (None, "1", [True], [2**40], list(range(17))):
        assert watcher.ask("watch", boards=bad)["code"] == "malformed"
    watcher.do("watch", boards=[*map(int, boards)])
    tables = [dial(each, f"/r/{room}/") for each in guests]
    white, black = sorted(tables, key=lambda table: table.first["sides"], reverse=True)
    white.do("move", square="d1")
    watcher.until(lambda heard: '"landed": ["d1"]' in json.dumps(heard))
    black.do("resign")
    assert lines[0].until(lambda heard: heard.get("is_over"))["room"] is None


def test_a_board_is_held_for_two_whose_sockets_broke_before_it_was_made(start_site, dial):
    site = start_site(PLUMBLINE_METRICS_TOKEN="a-metrics-token")
    host, bearer = sign_up(site), {"Authorization": "Bearer a-metrics-token"}
    path, guests = open_event(host, "AB", system="swiss", rounds=1, clock="180+2")
    for guest in guests:
        dial(guest, socket_of(path)).socket.close(4000)
    wait_for(  # a socket is counted until its loss has been noted
        lambda: "\nplumbline_open_sockets 0.0" in Visitor(site).get("/metrics", bearer).text,
        "both sockets to be missed",
    )
    host.post(f"{path}start/")
    room = dial(guests[0], socket_of(path)).until(lambda heard: heard.get("room"))["room"]
    assert dial(host, f"/r/{room}/").round["clock"]["held_ms"] > 0


def test_a_wrong_code_is_turned_away(site, dial):
    assert dial(Visitor(site), "/events/AAAAAA/").first["code"] == "not_found"


@pytest.mark.timeout(400)
def test_killing_a_worker_redis_or_the_site_loses_no_result(start_site, dial):
    site = start_site(with_redis=True, PLUMBLINE_SECONDS="heartbeat=1,event_break=0.1")
    host = sign_up(site)
    path, guests = open_event(host, "AB")
    host.post(f"{path}start/")

    def kill_worker():
        (worker,) = [child for child in children(site) if "moves" in child.cmdline()]
        worker.kill()

    def restart(name):
        site.services[name].stop()
        site.services[name].start()
        site.wait_until_ready()

    def listen():
        with suppress(WebSocketException):  # after Redis restarts, a socket may need a second try
            line = dial(guests[0], socket_of(path))
            return line.first["type"] == "event" and line

    room = None
    for fault in (kill_worker, lambda: restart("redis"), lambda: restart("web")):
        room = next_room(wait_for(listen, "the event's socket"), after=room)
        dial(guests[1], f"/r/{room}/").do("resign")
        fault()
    next_room(line := wait_for(listen, "the event's socket"), after=room)
    assert [each["merit"][0] for each in line.first["entrants"].values()] == [3, 0]
