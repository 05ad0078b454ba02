import json
import sqlite3
import subprocess
from contextlib import closing
from operator import eq
from random import Random

import pytest

from engine.models import read_model
from engine.opponent.computer import Computer
from engine.opponent.strengths import Strength
from engine.rules.formats import Format
from engine.starting_models.shelf import starting_model
from tests.harness.sites import MANAGE, Site, clean_environment
from tests.support import weak_model
from tests.support.boards import case_file, cases, endgame


@pytest.fixture
def manage(tmp_path):
    def run(command, given=b""):
        done = subprocess.run(
            [*MANAGE, *command.split()],
            input=given,
            capture_output=True,
            env=clean_environment(tmp_path),
        )
        assert b"Traceback" not in done.stderr
        return done

    return run


def answers(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


@pytest.mark.parametrize("name", ["replay", "threes-replay"])
def test_replay_gives_every_expected_answer(manage, name):
    done = manage("engine replay", case_file(name).read_bytes())
    for case, answer in zip(cases(name), answers(done), strict=True):
        if "ply" in case["expect"]:
            assert answer.pop("error")
        assert answer == case["expect"]
    assert done.returncode == 1


@pytest.mark.parametrize(
    ("name", "flags"), [("solved", ""), ("solved", "--no-book"), ("threes-solved", "")]
)
def test_solve_gives_every_expected_answer(manage, name, flags):
    done = manage(f"engine solve {flags}", case_file(name).read_bytes())
    assert answers(done) == [case["expect"] for case in cases(name)]
    assert done.returncode == 0


def test_solve_says_unknown_when_time_runs_out(manage):
    done = manage("engine solve --seconds 0.05", b'{"format": "15x15-5-off"}')
    assert answers(done) == [{"outcome": "unknown"}]


def test_a_bad_line_is_answered_and_the_next_is_read(manage):
    good = b'\xef\xbb\xbf{"format": "7x6-4-down", "moves": "4", "note": 1}\r\n'
    done = manage("engine replay", b"oops\n\xff\n[]\n\n" + b"x" * 100_000 + b"\n" + good)
    assert ["error" in answer for answer in answers(done)] == [True] * 4 + [False]
    assert done.returncode == 1


def test_move_answers_each_line_before_the_next_arrives(tmp_path):
    command = [*MANAGE, "engine", "move", "--strength", "strategic"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=clean_environment(tmp_path), **pipes) as engine:
        for moves, move in (("", "d1"), ("12121", "a4")):
            print(
                json.dumps({"format": "7x6-4-down", "moves": moves}), file=engine.stdin, flush=True
            )
            assert json.loads(engine.stdout.readline()) == {"move": move}


def test_move_plays_at_a_level(manage):
    done = manage("engine move --level 8", b'{"format": "7x6-4-down", "moves": "12121"}')
    assert answers(done) == [{"move": "a4"}]


def test_learn_shows_progress_and_the_test_match(manage):
    said = manage("learn 7X7-4-LEFT --seconds 1").stdout.decode()
    assert "games" in said
    assert "positions" in said
    assert "Matches against the current model" in said
    done = manage(
        "engine move --strength strategic --learned-only --seconds 0.05",
        b'{"format": "7x7-4-left"}',
    )
    assert answers(done)[0]["move"].startswith("a")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("learn 10x4-4-clockwise", "twice"),
        ("learn 7x6-4-down --seconds nan", "above zero"),
        ("learn 7x6-4-down-3", "never turns"),
        ("engine move", "--strength"),
        ("engine move --level 13", "invalid choice"),
    ],
)
def test_bad_arguments_name_their_cause(manage, command, cause):
    done = manage(command)
    assert done.returncode
    assert cause in done.stderr.decode()


def test_move_plays_the_model_that_learn_stored_in_another_process(manage, tmp_path):
    format, rng = Format.parse("7x6-4-clockwise-3"), Random(1)
    site = Site("", tmp_path, clean_environment(tmp_path))
    site.manage("migrate")
    weak_model.put_in_play(site, str(format))
    assert any(b"Stored" in manage(f"learn {format} --seconds {s}").stdout for s in (3, 10, 30))
    with closing(sqlite3.connect(next(tmp_path.rglob("*.sqlite3")))) as database:
        [(weights,)] = database.execute("SELECT weights FROM games_modelversion WHERE number = 2")
    stored = read_model(weights, format)

    def choices(position, model):
        """With next to no time, a move shows what the evaluation thinks."""
        player = Computer(Strength.STRATEGIC, 1e-6, model, use_solver=False, rng=rng)
        return {player.move(position) for _ in range(8)}

    lines, learned, others = [], [], (None, starting_model(format))
    while len(lines) < 20:
        position = endgame(format, 36, rng)
        moves = choices(position, stored)
        if len(moves) == 1 and not any(moves & choices(position, each) for each in others):
            lines.append(json.dumps({"format": str(format), "moves": position.moves}))
            learned.append({"move": moves.pop()})

    def agreements(flags):
        command = f"engine move --strength strategic --learned-only --seconds 1e-6 {flags}"
        return sum(map(eq, answers(manage(command, "\n".join(lines).encode())), learned))

    assert agreements("") >= 14
    assert agreements("--untrained") <= 6
