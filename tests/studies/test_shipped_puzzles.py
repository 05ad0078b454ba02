"""The puzzle file: what it holds, and that every puzzle in it is sound."""

import io
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from django.core.management import call_command

from engine import exact
from engine.coaching import solutions
from engine.coaching.themes import Theme, themes_of
from engine.rules.formats import FOUR_IN_A_ROW, Format
from engine.rules.gravity import Gravity, possible_after
from engine.solver.scores import best_score
from games.formats.catalog import PRESETS
from studies.puzzles import shipped
from studies.puzzles.puzzle import GRADES
from studies.puzzles.shelves import THEME_NAMES, Shelf
from tests.harness.sites import ROOT
from tests.support.plain_prover import Prover

FOREVER = float("inf")
ALL = list(shipped.all_puzzles().values())
FORMATS = sorted({Format.parse(puzzle.format) for puzzle in ALL}, key=str)
LARGE = [format for format in FORMATS if not solutions.is_small(format)]


def winning(position, goal):
    return {move for move in position.landings() if exact.achieves(position, move, goal, FOREVER)}


def check_tree(position, tree):
    """It holds exactly the quickest sure wins, for every direction that may come."""
    length, winner = solutions.length_of(tree), position.turn
    if length == 1:
        assert set(tree) == {m for m in position.landings() if position.line_through(m, winner)}
        return
    goal = best_score(exact.empty_count(position)) - length + 1
    assert exact.probe(position, FOREVER, lucky=winner.other)(goal + 1) <= goal
    assert set(tree) == winning(position, goal)
    for move in tree:
        ways = solutions.continuations(position, move, tree)
        assert max(solutions.length_of(then) for _, then in ways) == length - 1
        if position.format.gravity is Gravity.RANDOM:
            is_drawn = position.format.spell_of(position.ply + 2) < len(position.directions)
            coming = (position.direction,) if is_drawn else possible_after(position.directions)
            assert tuple(at.direction for at, _ in ways) == coming
        for way in ways:
            check_tree(*way)


def check(puzzle):
    assert len(puzzle.solution) == 1
    if solutions.is_small(puzzle.position.format):
        assert [*winning(puzzle.position, 1)] == [*puzzle.solution], puzzle.id
    assert puzzle.length == solutions.length_of(puzzle.solution)
    assert puzzle.themes == themes_of(puzzle.position, puzzle.solution), "mine_puzzles --games 0"
    check_tree(puzzle.position, puzzle.solution)


def test_there_are_a_thousand_and_half_are_four_in_a_row():
    assert len(ALL) == len(shipped.read(shipped.FILE)) >= 1000
    assert 2 * sum(puzzle.format == str(FOUR_IN_A_ROW) for puzzle in ALL) >= len(ALL)
    assert {puzzle.format for puzzle in Shelf(gravity="down").puzzles} == {str(FOUR_IN_A_ROW)}


def test_every_shelf_is_stocked():
    assert min(Counter(puzzle.grade for puzzle in ALL)[grade] for grade in GRADES) >= 150
    assert min(len(Shelf(gravity=gravity).puzzles) for gravity in Gravity) >= 40
    assert min(len(Shelf(theme=theme).puzzles) for theme in Theme) >= 30
    assert set(THEME_NAMES) == set(Theme)


def test_every_released_puzzle_keeps_its_id():
    released = (ROOT / "tests" / "data" / "puzzle-ids-4d4d001.txt").read_text().split()
    assert len(released) == 323
    assert set(released) <= set(shipped.all_puzzles())


@pytest.mark.parametrize(
    "format", [format for format in FORMATS if solutions.is_small(format)], ids=str
)
def test_every_puzzle_on_a_small_board_is_proved_again(format):
    for puzzle in Shelf(format=str(format)).puzzles:
        check(puzzle)


@pytest.mark.parametrize("format", LARGE, ids=str)
def test_a_sample_on_each_large_board_is_proved_again_by_two_provers(format):
    theirs, prover = Shelf(format=str(format)).puzzles, Prover(format)
    for puzzle in Random(1).sample(theirs, 6):
        check(puzzle)
    for length, count in ((2, 4), (3, 2)):
        for puzzle in Random(1).sample([each for each in theirs if each.length == length], count):
            found = prover.keys(puzzle.moves.split(), puzzle.directions.split(), length)
            assert found == set(puzzle.solution), puzzle.id


def test_gomoku_and_every_turning_preset_have_a_hundred_of_several_kinds():
    wanted = [game.format for game in PRESETS if game.format.gravity.turns or game.name == "Gomoku"]
    assert len(wanted) == 7
    for format in wanted:
        theirs = Shelf(format=str(format)).puzzles
        assert len(theirs) >= 100
        assert len({puzzle.grade for puzzle in theirs}) >= 3
        assert len({theme for puzzle in theirs for theme in puzzle.themes}) >= 3


def test_the_defender_cannot_reply_to_a_direction_that_is_still_secret():
    secret = [
        puzzle
        for puzzle in Shelf(gravity="random").puzzles
        if puzzle.position.left_in_spell == 2  # the reply closes this direction
    ]
    assert secret
    for puzzle in secret:
        (branch,) = puzzle.solution.values()
        assert len({way["reply"] for way in branch["ways"].values()}) == 1
        assert solutions.forks(puzzle.solution)


def test_the_command_adds_proved_puzzles_and_keeps_those_that_are_there(tmp_path):
    output = tmp_path / "mined.jsonl"
    output.write_text(shipped.line_of(replace(ALL[0], themes=["outdated"])))
    for format in ("5x4-4-down", "4x4-3-random", "4x4-3-random-3"):
        options = {"each": 1, "games": 4, "seconds": 60, "output": output}
        call_command("mine_puzzles", format, **options, stdout=io.StringIO())
    kept, *mined = shipped.read(output)
    assert kept == ALL[0]
    assert {puzzle.gravity for puzzle in mined} == {"down", "random"}
    for puzzle in mined:
        check(puzzle)
