"""After any run of actions, arrivals and departures, each client holds what a fresh one is told."""

import json
import time
from contextlib import suppress
from random import Random

import pytest

from tests.harness.visitor import Visitor
from tests.support.rooms import open_room_with

STEPS = 40
KINDS = ("draw", "takeback", "rematch")


def held_by(line):
    """What the messages so far add up to, without the figures that pass with time."""
    held = {}
    for message in line.heard:
        if message["type"] == "room":
            held |= {name: message[name] for name in ("room", "round", "seat", "sides")}
        elif message["type"] == "round":
            held["round"] = message["round"]
        elif message["type"] == "presence":
            held["here"] = (message["host"], message["guest"])
            held["may_claim"] = message["claim_in_ms"] is not None
    clock = held["round"]["clock"]
    running = clock and (clock["running"], clock["first_move_in_ms"] is None)
    return held | {"round": held["round"] | {"elapsed_ms": None, "clock": running}}


def listen(line, seconds=0):
    with suppress(TimeoutError):
        line.next(seconds)
        while True:
            line.next(0)


def assert_in_step(line, dial_again):
    deadline = time.monotonic() + 15
    while True:
        fresh = dial_again()
        fresh.until(lambda message: message["type"] == "presence")
        listen(line)
        held, told = held_by(line), held_by(fresh)
        fresh.socket.close()
        if held == told or time.monotonic() > deadline:
            assert held == told
            return held
        listen(line, 0.1)


def act(line, rng):
    listen(line)
    offers = held_by(line)["room"]["offers"]
    actions = [("move", {"square": f"{rng.choice('abcd')}1"})] * 3
    actions += [("offer", {"kind": kind}) for kind in KINDS]
    actions += [
        (answer, {"kind": each["kind"]}) for each in offers for answer in ("accept", "decline")
    ]
    actions += [("offer", {"kind": "rematch"})] * 6 if line.round["ending"] else [("resign", {})]
    kind, fields = rng.choice(actions)
    return kind if line.ask(kind, **fields)["type"] == "ack" else None


@pytest.mark.parametrize(("seed", "clock"), [(1, ""), (2, "600+5"), (3, "3d")])
def test_what_each_client_holds_is_what_a_reload_gives(site, host, dial, seed, clock):
    path, guest = open_room_with(host, format="4x4-3-down", clock=clock)
    rng, tabs = Random(seed), [host, host, guest, guest, Visitor(site)]
    lines, done = {index: dial(tabs[index], path) for index in (0, 2, 4)}, set()
    for _ in range(STEPS):
        index = rng.randrange(len(tabs))
        if index not in lines:
            lines[index] = dial(tabs[index], path)
        elif rng.random() < 0.2:
            lines.pop(index).socket.close()
        else:
            done.add(act(lines[index], rng))
        for index, line in lines.items():
            held = assert_in_step(line, lambda visitor=tabs[index]: dial(visitor, path))
            for offer in held["room"]["offers"]:
                assert (offer["kind"] == "rematch") == bool(held["round"]["ending"]), json.dumps(
                    held
                )
    assert done >= {"move", "offer"}


def test_the_host_can_claim_after_an_offer(host, dial):
    path, guest = open_room_with(host)
    stayer, leaver = dial(host, path), dial(guest, path)
    stayer.do("offer", kind="draw")
    stayer.until(lambda _: held_by(stayer)["room"]["offers"] and held_by(stayer)["here"][1])
    leaver.socket.close()
    assert stayer.until(lambda message: message.get("guest") is False)["claim_in_ms"]


@pytest.mark.parametrize(("clock", "answer"), [("", "error"), ("1d", "ack")])
def test_a_rematch_outlasts_its_makers_visit_only_at_days_a_move(host, dial, clock, answer):
    path, guest = open_room_with(host, clock=clock)
    leaver, watcher = dial(guest, path), dial(Visitor(host.site), path)
    leaver.do("resign")
    leaver.do("offer", kind="rematch")
    leaver.socket.close()
    watcher.until(lambda message: message.get("guest") is False)
    assert dial(host, path).ask("accept", kind="rematch")["type"] == answer
