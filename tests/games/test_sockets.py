import json
import re
from random import Random

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.harness.visitor import Visitor

MALFORMED = [
    *("", "{", "[]", "null", "[" * 2000, b"\0binary", '{"type": "dance"}', '{"type": ["move"]}'),
    '{"type": "move"}',
    '{"type": "move", "version": true, "square": "d1"}',
    '{"type": "move", "version": 0, "square": {"d": 1}}',
    '{"type": "move", "version": 0, "square": "\\ud800", "id": "\\ud800"}',
    '{"type": "move", "version": 1e999, "square": "d1", "id": NaN}',
]


@pytest.fixture
def player(site):
    return Visitor(site)


def test_the_computer_answers_through_a_worker(player, dial):
    line = dial(player, player.post("/four-in-a-row/", strength="strategic", side="black").path)
    assert line.reach(1)["landed"] == ["d1"]
    line.do("move", square=" D6 ")
    assert line.reach(3)["landed"] == ["d1", "d2", "d3"]


def test_a_malformed_message_gets_an_error_and_changes_nothing(player, dial):
    line = dial(player, player.post("/four-in-a-row/", opponent="device").path)
    assert {line.send(text)["code"] for text in MALFORMED} == {"malformed"}
    line.do("sync")
    assert line.round["version"] == 0


def test_fuzzed_messages_change_nothing(player, dial):
    path, rng = player.post("/four-in-a-row/", opponent="device").path, Random(1)
    values = [None, -1, 7, 2**70, 0.5, "", "z99", "\0", "d1" * 99, [], {}, "undo", "move", "offer"]
    for _ in range(4):
        line = dial(player, path)
        for _ in range(80):
            message = {name: rng.choice(values) for name in ("type", "version", "square", "id")}
            text = json.dumps(message | {"type": rng.choice(["move", "undo", message["type"]])})
            assert line.send(text[: rng.choice((999, 999, 20))])["type"] == "error"
    assert player.get(f"{path}export.json").json["moves"] == []


def test_limits_on_size_and_rate_refuse_clearly_and_spare_others(site, player, dial):
    path = player.post("/four-in-a-row/", opponent="device").path
    line = dial(player, path)
    assert "2,048 bytes" in line.send(json.dumps({"type": "sync", "pad": "x" * 2048}))["message"]
    for _ in range(250):
        line.socket.send("{}")
    assert "too quickly" in line.until(lambda message: message.get("code") == "limit")["message"]
    dial(player, path).do("move", square="d1")

    flooder = dial(Visitor(site), path)
    with pytest.raises(ConnectionClosed):
        flooder.send("x" * 100_000)


def test_sockets_for_each_player_are_limited(site, player, dial):
    path = player.post("/four-in-a-row/").path
    lines = [dial(player, path) for _ in range(21)]
    assert [line.first["type"] for line in lines] == ["round"] * 20 + ["error"]
    assert "Close a tab" in lines[-1].first["message"]
    assert dial(Visitor(site), path).first["type"] == "round"


@pytest.mark.parametrize("origin", ["https://elsewhere.example", "http://127.0.0.1:1", "null"])
def test_a_foreign_origin_is_refused(player, dial, origin):
    with pytest.raises(InvalidStatus, match="403"):
        dial(player, player.post("/four-in-a-row/").path, origin)


def test_an_unknown_round_is_said_to_be_unknown(player, dial):
    assert dial(player, "/rounds/nothing/").first["code"] == "not_found"
    with pytest.raises(InvalidStatus, match="403"):
        dial(player, f"/rounds/{'x' * 200}/")


def test_no_message_names_a_coming_direction(player, dial):
    line = dial(player, player.post("/games/9x9-9-random/", opponent="device").path)
    for square in ("e5", "e4", "d4", "f6", "c5", "g3"):
        line.do("move", square=square)
    for _ in range(6):
        line.do("undo")
    for round in (message["round"] for message in line.heard if "round" in message):
        seen = round["directions"]
        assert len(seen) == len(round["moves"]) // 2 + 1
        # Any value counts, but not a key: a spell says how many moves are "left".
        named = re.findall(r'"(up|down|left|right)"(?!:)', json.dumps(round))
        assert set(named) == set(seen)
