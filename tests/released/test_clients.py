"""The example clients, exactly as they were released, against today's server.

The room client did not change between 4d4d001 and 53d29c3, and the bot came with the second.
"""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.harness.processes import wait_for
from tests.harness.sites import ROOT
from tests.support.bots import new_token
from tests.support.sites import sign_up

BOT, ROOM_CLIENT = "bot-53d29c3.py.txt", "room_client-4d4d001.py.txt"
# Every line holds both sides' pieces after these, and it is White's turn with one square left.
DEAD = "a1,b1,c1,b2,a2,c2,b3,a3"


@pytest.fixture(scope="module")
def maker(site):
    return sign_up(site)


@pytest.fixture(scope="module")
def tokens(maker):
    return [new_token(maker, name) for name in "AB"]


@pytest.fixture
def launch(site):
    """Starts a client, and gives a future of what it prints. It must complain of nothing."""

    def run(name, path, *arguments, token=""):
        command = [sys.executable, ROOT / "tests/data/clients" / name, site.url + path, *arguments]
        done = subprocess.run(
            command, env={"PLUMBLINE_TOKEN": token}, capture_output=True, text=True, timeout=120
        )
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    with ThreadPoolExecutor() as background:
        yield lambda *arguments, **options: background.submit(run, *arguments, **options)


@pytest.mark.parametrize("path", ["/games/3x3-3-off/", "/games/4x4-3-clockwise-3/?moves=b2"])
def test_the_bot_plays_the_computer(launch, tokens, path):
    assert launch(BOT, path, token=tokens[0]).result().startswith("Result: ")


@pytest.mark.parametrize(
    "terms",
    [{"format": "3x3-3-off"}, {"format": "4x4-3-random-3", "moves": "b2", "directions": "up"}],
    ids=["as released", "threes from a position"],
)
def test_two_bots_play_an_event_to_its_end(launch, maker, tokens, terms):
    path = maker.post("/events/new/", system="swiss", rounds=1, allows_bots="on", **terms).path
    runs = [launch(BOT, path, token=token) for token in tokens]
    wait_for(lambda: all(f"BOT {name}" in maker.get(path).text for name in "AB"), "the bots")
    maker.post(f"{path}start/")
    first, second = (run.result() for run in runs)
    assert first == second
    assert first.endswith(("(line)\n", "(full_board)\n"))


def test_the_room_client_plays_a_round(launch, maker, dial):
    path = maker.post("/rooms/new/", starter="guest").path
    line, run = dial(maker, path), launch(ROOM_CLIENT, path, "Robot")
    line.until(lambda _: line.round and line.round["moves"])
    line.do("move", square="d1")
    assert line.reach(3)["names"]["white"] == "Robot"
    line.do("resign")
    assert run.result() == "Result: white (resignation)\n"


@pytest.mark.parametrize("client", [BOT, ROOM_CLIENT])
def test_both_stop_at_the_ending_dead(launch, maker, tokens, dial, client):
    path = maker.post("/rooms/new/?format=3x3-3-off", moves=DEAD, starter="host").path
    line = dial(maker, path)
    run = launch(client, path, *["Robot"] * (client == ROOM_CLIENT), token=tokens[0])
    line.until(lambda message: message["type"] == "presence" and message["guest"])
    line.do("sync")
    line.do("finish_draw")
    assert run.result() == "Result: draw (dead)\n"


def test_the_bot_stops_at_the_ending_decided(launch, maker, tokens, dial):
    """The bot wins the first round in one move, which its opponent soon cannot match."""
    path = maker.post("/rooms/new/", starter="host", match="on").path
    line, run = dial(maker, path), launch(BOT, path, token=tokens[0])
    line.until(lambda _: line.round)
    line.do("move", square="d1")
    line.reach(2)
    line.do("resign")
    line.until(lambda _: line.round["match"]["leg"] == 2 and line.round["moves"])
    line.do("move", square="d1")
    line.reach(3)
    line.do("move", square="a1")
    line.reach(5)
    line.do("finish_match")
    assert run.result() == "Result: None (decided)\n"
