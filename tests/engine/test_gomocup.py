import subprocess
import time

import pytest

from engine.opponent.gomocup import Brain
from engine.starting_models import starting_model
from tests.harness.sites import MANAGE, clean_environment

FOUR_OF_OURS = "BOARD|3,3,1|9,9,2|4,3,1|2,3,2|5,3,1|9,11,2|6,3,1|0,0,2|DONE"


def answers(commands):
    return list(Brain(starting_model).answers(["INFO timeout_turn 20", *commands.split("|")]))


def test_the_command_plays_with_no_database_whatever_the_line_ends_and_case(tmp_path):
    given = f"about|start 15|info timeout_turn 20||{FOUR_OF_OURS.lower()}|\xff|END|ABOUT"
    done = subprocess.run(
        [*MANAGE, "engine", "gomocup"],
        input=given.replace("|", " \r\n").encode("latin-1"),
        capture_output=True,
        env=clean_environment(tmp_path),
        check=True,
    )
    *said, last = done.stdout.decode().splitlines()
    assert said == ['name="Plumbline"', "OK", "7,3"]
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
        ("START 15|INFO rule 4|BEGIN", "freestyle"),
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
