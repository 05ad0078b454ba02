import math
import os
import subprocess
import sys
from functools import cache
from random import Random

import pytest

from engine import exact
from engine.compiled.machine import now
from engine.lines import proof
from engine.rules.formats import FOUR_IN_A_ROW, Format
from engine.rules.notation import read_position
from engine.rules.position import Position
from engine.search.limits import Limits
from engine.searcher import Searcher
from engine.solver import workspace
from engine.solver.scores import exact_score
from engine.solver.solver import BitboardSolver, fits, upright
from tests.support.boards import endgame
from tests.support.plain_solver import plain_score

BITBOARD_RULES = ("TABLE", "DEAD_PIECES", "MIRROR", "FOLLOW_UP", "ODD_THREAT", "ALL_RULES")
SHORTCUTS = ("TABLE", "POTENTIAL", "FORCING", "POINTLESS_MOVES", "ALL_SHORTCUTS")
BITBOARD_FORMATS = (
    "4x4-4-down",
    "5x5-4-up",
    "7x6-4-down",
    "7x5-4-left",
    "8x7-4-down",
    "12x4-4-down",
    "3x8-4-right",
)
GENERAL_FORMATS = (
    "4x4-3-off",
    "5x4-4-off",
    "9x7-4-down",
    "6x5-5-left",
    "5x5-4-clockwise",
    "5x3-3-anticlockwise",
    "5x5-4-clockwise-3",
    "5x4-4-anticlockwise-3",
)


@cache
def solved_endgames(name):
    format, rng = Format.parse(name), Random(name)
    empty = {"3x8-4-right": 12, "12x4-4-down": 8}.get(name, 10) if format.gravity.is_fixed else 7
    return [(each, plain_score(each)) for each in (endgame(format, empty, rng) for _ in range(12))]


def score_by(solver, position, **options):
    return exact_score(solver.probe(position, math.inf, **options), exact.empty_count(position))


@pytest.mark.parametrize("name", BITBOARD_FORMATS)
@pytest.mark.parametrize("rule", [None, *BITBOARD_RULES])
def test_each_bitboard_rule_agrees_with_a_plain_solver(name, rule):
    assert fits(Format.parse(name))
    rules = getattr(workspace, rule) | workspace.TABLE if rule else 0
    solver = BitboardSolver(*upright(Format.parse(name)), rules)
    for position, score in solved_endgames(name):
        assert score_by(solver, position, use_book=False) == score


@pytest.mark.parametrize(
    "name", ["4x5-4-down", "5x4-4-down", "5x5-4-down", "6x4-4-down", "4x7-4-down", "7x6-4-down"]
)
def test_the_two_solvers_agree_far_from_the_end(name):
    """They share no code, and the rules of pairing and mirroring matter most on emptier boards."""
    format, rng, general = Format.parse(name), Random(1), Searcher()
    solver = BitboardSolver(*upright(format))
    for _ in range(60):
        position = endgame(format, rng.randint(13, min(format.area, 21)), rng)
        assert score_by(solver, position, use_book=False) == score_by(general, position)


@pytest.mark.parametrize("name", GENERAL_FORMATS)
@pytest.mark.parametrize("shortcut", [None, *SHORTCUTS])
def test_each_general_shortcut_agrees_with_a_plain_solver(name, shortcut):
    searcher = Searcher()
    searcher.work["shortcuts"] = getattr(proof, shortcut) if shortcut else 0
    for position, score in solved_endgames(name):
        assert score_by(searcher, position) == score


@pytest.mark.parametrize("name", GENERAL_FORMATS)
def test_a_win_or_loss_that_the_search_reports_is_true(name):
    searcher, decided = Searcher(), 0
    for position, _ in solved_endgames(name):
        for estimate in searcher.rate(position, position.landings(), None, Limits(depth=4)):
            if estimate.is_win or estimate.is_loss:
                truth = -plain_score(position.play(estimate.move))
                assert truth > 0 if estimate.is_win else truth < 0
                decided += 1
    assert decided or name == "6x5-5-left"


@pytest.mark.parametrize("name", ["5x4-4-random", "5x4-4-random-3"])
def test_under_random_gravity_only_a_certain_result_is_given(name):
    rng, kinds = Random(1), set()
    for _ in range(60):
        position = endgame(Format.parse(name), 5, rng)
        worst, best = (plain_score(position, side) for side in (position.turn.other, position.turn))
        expected = worst if worst > 0 else best if best < 0 else 0 if worst == best else None
        assert exact.score(position) == expected
        kinds.add(expected and expected > 0)
    assert kinds == {None, True, False}


def test_the_book_agrees_with_search():
    rng = Random(1)
    with_book, without = BitboardSolver(7, 6), BitboardSolver(7, 6)
    for _ in range(25):
        position = endgame(FOUR_IN_A_ROW, rng.choice((30, 31)), rng)
        assert score_by(with_book, position) == score_by(without, position, use_book=False)
    assert with_book.nodes * 10 < without.nodes


@pytest.mark.parametrize(
    ("size", "outcome", "plies"),
    [
        ("4x4", "draw", 16),
        ("5x4", "draw", 20),
        ("5x5", "draw", 25),
        ("7x5", "draw", 35),
        ("6x6", "loss", 36),
        ("7x6", "win", 41),
    ],
)
def test_published_results_for_empty_boards(size, outcome, plies):
    found = exact.solve(Position(Format.parse(f"{size}-4-down")))
    assert (found.outcome, found.plies) == (outcome, plies)


@pytest.mark.parametrize("name", ["8x7-4-down", "15x15-5-off"])
def test_running_out_of_time_gives_no_answer_and_spoils_no_later_one(name):
    format = Format.parse(name)
    assert exact.solve(Position(format), now() + 0.05) is None
    assert (
        exact.solve(
            read_position(format, "d1 a1 e1 a2 f1 a7" if fits(format) else "d4 a1 e4 a3 f4 a5")
        ).plies
        <= 3
    )


def test_it_runs_on_a_cpu_with_no_special_instructions():
    code = (
        "from engine.solver.solver import *; from engine.solver.scores import exact_score;"
        "empty = Position(Format.parse('6x4-4-down'));"
        "print(exact_score(BitboardSolver(6, 4).probe(empty, 1e18), 24))"
    )
    env = os.environ | {"NUMBA_CPU_NAME": "generic"}
    done = subprocess.run([sys.executable, "-c", code], env=env, capture_output=True, text=True)
    assert done.stdout == "-1\n", done.stderr
