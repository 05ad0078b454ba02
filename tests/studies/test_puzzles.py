import io
import json
from collections import Counter
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.utils import timezone

from engine.rules.gravity import Gravity
from engine.solver import exact
from engine.solver.scores import best_score
from studies import progress, puzzles
from studies.models import DailySolve
from tests.accounts.test_signup import log_in

FOREVER = float("inf")
ALL = list(puzzles.all_puzzles().values())


def main_line(tree):
    move, branch = next(iter(tree.items()))
    return [move, *main_line(branch["then"])] if branch else [move]


def submit(client, puzzle, moves, **extra):
    return client.post(f"/puzzles/{puzzle.id}/attempt/", {"moves": " ".join(moves), **extra}).json()


def check_tree(position, tree, length):
    """It holds exactly the moves that win in time, and the defence lasts to the last."""
    goal = best_score(exact.empty_count(position)) - length + 1
    assert set(tree) == {
        m for m in position.landings() if exact.achieves(position, m, goal, FOREVER)
    }
    assert exact.probe(position, FOREVER)(goal + 1) <= goal
    for move, branch in tree.items():
        if length > 1:
            check_tree(position.play(move).play(branch["reply"]), branch["then"], length - 1)


def test_there_are_enough_of_every_grade_and_gravity():
    assert len(ALL) >= 300
    assert {puzzle.position.format.gravity for puzzle in ALL} == set(Gravity) - {Gravity.RANDOM}
    assert min(Counter(puzzle.grade for puzzle in ALL)[grade] for grade in puzzles.GRADES) >= 50


def test_every_puzzle_is_proved_again():
    for puzzle in sorted(ALL, key=lambda puzzle: puzzle.format):
        position = puzzle.position
        winning = [
            move for move in position.landings() if exact.achieves(position, move, 1, FOREVER)
        ]
        assert winning == list(puzzle.solution) == main_line(puzzle.solution)[:1]
        check_tree(position, puzzle.solution, puzzle.length)


def test_the_command_mines_proved_puzzles(tmp_path):
    output = tmp_path / "mined.jsonl"
    call_command("mine_puzzles", "5x5-4-off", each=1, games=15, output=output, stdout=io.StringIO())
    mined = [puzzles.Puzzle(**json.loads(line)) for line in output.read_text().splitlines()]
    assert mined
    for puzzle in mined:
        check_tree(puzzle.position, puzzle.solution, puzzle.length)


@pytest.mark.django_db
def test_any_equally_fast_win_is_accepted(client):
    puzzle = next(each for each in ALL if len(next(iter(each.solution.values()))["then"]) > 1)
    ((key, branch),) = puzzle.solution.items()
    assert all(submit(client, puzzle, [key, move])["is_right"] for move in branch["then"])


def test_streaks_are_kept_broken_and_carried_to_an_account(client, owner):
    for puzzle in ALL[:2]:
        solved = submit(client, puzzle, main_line(puzzle.solution))
    assert (solved["streak"], solved["position"]["result"]) == (2, puzzle.position.turn)
    wrong = next(move for move in ALL[2].position.landings() if move not in ALL[2].solution)
    assert submit(client, ALL[2], [wrong])["streak"] == 0
    assert submit(client, ALL[2], main_line(ALL[2].solution))["streak"] == 0
    log_in(client, "owner@example.org")
    kept = progress.of(owner)
    assert (len(kept.solved), kept.best_streak) == (3, 2)


def test_the_daily_streak_counts_days_in_a_row(guest):
    today = timezone.now().date()
    for ago in (1, 2, 4):
        DailySolve.objects.create(player=guest, day=today - timedelta(days=ago))
    assert progress.of(guest).daily_streak == 2
    progress.note_solved(player=guest, puzzle=puzzles.daily(today))
    assert progress.of(guest).daily_streak == 3
    assert puzzles.daily(today) != puzzles.daily(today + timedelta(days=1))
