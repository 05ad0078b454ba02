import subprocess
import sys
import time

import pytest

from engine.gomocup.brain import Brain
from engine.gomocup.terms import MEMORY_NEEDED, Terms
from engine.starting_models.shelf import starting_model
from tests.harness.sites import MANAGE, ROOT, clean_environment

FOUR_OF_OURS = "BOARD|3,3,1|9,9,2|4,3,1|2,3,2|5,3,1|9,11,2|6,3,1|0,0,2|DONE"


def answers(commands):
    return list(Brain(starting_model).answers(["INFO timeout_turn 20", *commands.split("|")]))


def test_the_command_plays_with_no_database_whatever_the_line_ends_and_case(tmp_path):
    given = f"about|foo|start 15|info timeout_turn 20||{FOUR_OF_OURS.lower()}|\xff|END|ABOUT"
    done = subprocess.run(
        [*MANAGE, "engine", "gomocup"],
        input=given.replace("|", " \r\n").encode("latin-1"),
        capture_output=True,
        env=clean_environment(tmp_path),
        check=True,
    )
    *said, last = done.stdout.decode().splitlines()
    assert said == ['name="Plumbline"', 'UNKNOWN There is no command "FOO".', "OK", "7,3"]
    assert last.startswith("UNKNOWN")


def test_it_blocks_a_four_whatever_order_the_stones_come_in():
    stones = "3,3,2|4,3,2|5,3,2|6,3,2|2,3,1|9,9,1|0,0,1"
    assert answers(f"RECTSTART 12,10|BOARD|{stones}|DONE") == ["OK", "7,3"]


def test_a_move_can_be_taken_back_and_a_game_started_again():
    said = answers(f"START 20|{FOUR_OF_OURS}|TAKEBACK 7,3|TAKEBACK 0,0|TURN 19,19|RESTART|TURN 7,3")
    assert said[:-1] == ["OK", "7,3", "OK", "OK", "7,3", "OK"]
    assert said[-1].replace(",", "").isdigit()


@pytest.mark.parametrize(
    ("commands", "cause"),
    [
        ("BEGIN", "START first"),
        ("START 21", "20"),
        ("START", "not a number"),
        ("START 15|TURN 15,0", "off the board"),
        ("START 15|TURN 3", "2 numbers"),
        ("START 15|BOARD|1,1,1|1,1,2|DONE", "taken"),
        ("START 15|BOARD|1,1,1|2,2,1|DONE", "as many stones"),
        ("START 15|TAKEBACK 1,1", "last move"),
        ("START 15|BOARD|1,1,3|DONE", "Continuous"),
        *((f"START 15|INFO rule {rule}|BEGIN", "freestyle") for rule in (1, 2, 4, 9, -1, "renju")),
        ("INFO rule 1|START 15|SWAP2BOARD|DONE", "freestyle"),
        ("INFO max_memory 83886080|START 15|TURN 7,7", "max_memory"),
        ("START 15|SWAP2BOARD|7,7|DONE", "three or five"),
    ],
)
def test_an_error_names_its_cause_and_the_next_command_is_obeyed(commands, cause):
    *_, error, last = answers(f"{commands}|START 15")
    assert (error.split()[0], last) == ("ERROR", "OK")
    assert cause in error


def test_it_keeps_to_the_time_that_is_left_for_the_game():
    replies = Brain(starting_model).answers(
        ["START 15", "INFO timeout_turn 600000", "INFO time_left 200", "TURN 7,7"]
    )
    next(replies)
    start = time.thread_time()
    next(replies)
    assert time.thread_time() - start < 0.2


@pytest.mark.parametrize(
    ("lines", "seconds"),
    [
        ("time_left 0", 0.001),
        ("time_left -250", 0.001),
        ("timeout_match 60000|time_left -1", 0.001),
        ("timeout_turn 0", 0.001),
        ("timeout_match 20000", 0.995),
        ("time_left 2147483647", 4.995),
        ("timeout_match 0|time_left 0", 4.995),
        ("folder /tmp|evaluate 3,4|time_left soon|max_memory 0", 4.995),
    ],
)
def test_a_move_gets_its_share_of_the_time(lines, seconds):
    terms = Terms()
    for line in ("timeout_turn 5000", *lines.split("|")):
        terms.note(line)
    terms.require_playable()
    assert terms.seconds == pytest.approx(seconds)


def test_any_stone_of_the_last_mover_may_be_the_last_of_a_board():
    assert answers(f"START 20|{FOUR_OF_OURS}|TAKEBACK 7,3|TAKEBACK 9,9|TURN 9,9")[2:] == [
        "OK",
        "OK",
        "7,3",
    ]


def test_swap2_proposes_three_stones_and_takes_the_better_side():
    _, proposal = answers("START 15|SWAP2BOARD|DONE")
    assert len(set(proposal.split())) == 3
    assert answers("START 15|SWAP2BOARD|7,7|0,0|8,8|DONE")[1] == "SWAP"
    assert answers("START 15|SWAP2BOARD|7,7|0,0|8,8|14,0|8,6|DONE")[1] == "SWAP"
    _, move, error = answers("START 15|SWAP2BOARD|0,0|7,7|14,0|8,8|0,14|DONE|TURN 7,7")
    assert move.replace(",", "").isdigit()
    assert "taken" in error


def test_the_program_for_managers_needs_no_site_and_keeps_to_the_memory_that_it_asks_for(tmp_path):
    program = (
        "from engine.gomocup.program import main; main();"
        "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    )
    given = f"INFO max_memory {MEMORY_NEEDED}\nINFO timeout_turn 300\nSTART 20\nTURN 3,3\nEND\n"
    said = subprocess.check_output(
        [sys.executable, "-c", program],
        input=given,
        text=True,
        cwd=tmp_path,
        env=clean_environment(tmp_path) | {"PYTHONPATH": str(ROOT)},
    ).split()
    assert said[0] == "OK"
    assert said[1].replace(",", "").isdigit()
    assert int(said[2]) * 1024 < MEMORY_NEEDED
    assert list(tmp_path.iterdir()) == []
