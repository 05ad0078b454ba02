"""The puzzle file: what it holds, and that every puzzle in it is sound."""

import io
from collections import Counter
from dataclasses import replace

import pytest
from django.core.management import call_command

from engine.coaching import solutions
from engine.coaching.themes import Theme, themes_of
from engine.rules.formats import FOUR_IN_A_ROW
from engine.rules.gravity import Gravity, possible_after
from engine.solver import exact
from engine.solver.scores import best_score
from studies.puzzles import shipped
from studies.puzzles.puzzle import GRADES
from studies.puzzles.shelves import THEME_NAMES, Shelf
from tests.harness.sites import ROOT

FOREVER = float("inf")
ALL = list(shipped.all_puzzles().values())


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
            assert tuple(at.direction for at, _ in ways) == possible_after(position.directions)
        for way in ways:
            check_tree(*way)


def check(puzzle):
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


@pytest.mark.parametrize("format", sorted({puzzle.format for puzzle in ALL}))
def test_every_puzzle_is_proved_again(format):
    for puzzle in ALL:
        if puzzle.format == format:
            check(puzzle)


def test_black_cannot_reply_to_a_direction_that_is_still_secret():
    as_white = [each for each in Shelf(gravity="random").puzzles if each.position.turn == "white"]
    assert as_white
    for puzzle in as_white:
        (branch,) = puzzle.solution.values()
        assert len({way["reply"] for way in branch["ways"].values()}) == 1 < len(branch["ways"])


def test_the_command_adds_proved_puzzles_and_keeps_those_that_are_there(tmp_path):
    output = tmp_path / "mined.jsonl"
    output.write_text(shipped.line_of(replace(ALL[0], themes=["outdated"])))
    for format in ("5x4-4-down", "4x4-3-random"):
        options = {"each": 1, "games": 4, "seconds": 60, "output": output}
        call_command("mine_puzzles", format, **options, stdout=io.StringIO())
    kept, *mined = shipped.read(output)
    assert kept == ALL[0]
    assert {puzzle.gravity for puzzle in mined} == {"down", "random"}
    for puzzle in mined:
        check(puzzle)
