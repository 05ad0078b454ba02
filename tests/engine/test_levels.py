import subprocess
import sys
from dataclasses import replace
from itertools import count
from random import Random

import pytest

from engine.opponent import computer
from engine.opponent.computer import Computer
from engine.opponent.levels import LEVELS, level_of
from engine.opponent.placement import FIRST_LEVEL, Showing, next_level
from engine.opponent.sight import completions
from engine.opponent.sparring import Tally, play_out, play_pair, random_opening
from engine.opponent.strengths import Strength
from engine.rules.formats import FOUR_IN_A_ROW, Format
from engine.rules.position import Position, Side
from engine.rules.squares import COORDINATES, square_at
from engine.rules.threats import winning_moves, winning_squares
from tests.harness.sites import ROOT
from tests.support.boards import GRAVITIES, format_of

GOMOKU = Format.parse("15x15-5-off")


def four_with_a_gap(across, up):
    """Black must fill the gap."""
    a, b, gap, d, e = (square_at(5 + step * across, 7 + step * up) for step in range(5))
    return Position.after(GOMOKU, [a, "a1", b, "o1", d, "a15", e]), gap


def choices(level, position, tries=20):
    return [Computer(level, rng=Random(seed)).move(position) for seed in range(tries)]


def test_the_named_strengths_are_on_the_ladder_and_only_the_top_is_timed():
    assert list(LEVELS) == list(range(1, 13))
    assert [level_of(strength).number for strength in Strength] == [2, 7, 12]
    assert [number for number, level in LEVELS.items() if level.is_timed] == [12]


def test_the_table_needs_no_compiled_engine():
    code = "import sys, engine.opponent.placement; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0


@pytest.mark.parametrize("name", ["3x3-3-off", "7x6-4-down", "3x20-5-off", "20x4-6-random"])
def test_completions_agree_with_the_plain_rules(name):
    rng, found = Random(1), 0
    for _ in range(3):
        position = random_opening(Format.parse(name), 0, rng)
        while not position.result:
            for side in Side:
                assert set(completions(position, side)) == set(winning_squares(position, side))
                found += len(completions(position, side))
            position = position.play(rng.choice(position.landings()))
    assert found


@pytest.mark.parametrize("glances", [0, 1])
@pytest.mark.parametrize(("across", "up"), [(1, 0), (0, 1), (1, 1), (1, -1)])
def test_overlooking_hides_diagonals_and_nothing_else(glances, across, up):
    position, gap = four_with_a_gap(across, up)
    careless = replace(LEVELS[5], overlooks=1, glances=glances)
    blocks = choices(careless, position).count(gap)
    assert blocks < 10 if across and up else blocks == 20
    assert set(choices(replace(careless, overlooks=0), position)) == {gap}


@pytest.mark.parametrize("number", range(1, 8))
def test_a_weak_level_stays_near_the_play(number):
    position = Position.after(GOMOKU, ["h8", "h9", "i8"])
    pieces = [COORDINATES[square] for square in position.landed]
    for column, row in map(COORDINATES.get, choices(LEVELS[number], position, 40)):
        assert min(max(abs(column - x), abs(row - y)) for x, y in pieces) <= 3


@pytest.mark.parametrize("gravity", GRAVITIES)
def test_every_level_plays_whole_rounds_and_misses_no_win(gravity):
    def checked(number):
        def move(position):
            square = Computer(LEVELS[number], rng=Random(position.ply)).move(position)
            assert square in (winning_moves(position) or position.landings())
            return square

        return move

    for size in ((3, 3, 3), (4, 8, 5)):  # the second has no diagonal at all
        opening = random_opening(format_of(*size, gravity), 0, Random(1))
        for number in range(1, 7):
            assert play_out(opening, checked(number), checked(number + 5)).result


@pytest.mark.parametrize("number", [4, 7, 9])
def test_a_slow_machine_plays_the_same_moves(number, monkeypatch):
    position = Position.after(Format.parse("9x7-5-down"), ["e1", "e1", "d1", "c1"])
    level = replace(LEVELS[number], nodes=None)  # a node limit is checked only now and then
    usual = choices(level, position, 6)
    hours = count(-1e9, 3600)
    monkeypatch.setattr(computer, "now", lambda: next(hours))
    assert choices(level, position, 6) == usual


@pytest.mark.parametrize(("weaker", "stronger"), [(1, 4), (4, 7), (7, 10)])
def test_three_steps_up_is_clearly_stronger(weaker, stronger):
    tally, rng = Tally(), Random(1)
    players = [Computer(LEVELS[number], rng=rng).move for number in (stronger, weaker)]
    while tally.games < 20:
        play_pair(Position(FOUR_IN_A_ROW), *players, tally)
    assert tally.score > 0.65


def career(points_against, rounds):
    level, showings = FIRST_LEVEL, []
    for _ in range(rounds):
        showings.insert(0, Showing(level, points_against(level)))
        before, level = level, next_level(level, showings)
        assert (level - before) * (showings[0].points - 0.5) >= 0
    return level, showings


@pytest.mark.parametrize("skill", [1.5, 4, 6.5, 9, 11])
def test_after_ten_rounds_a_player_gets_an_even_game(skill):
    rng = Random(1)

    def points_against(level):
        return float(rng.random() < 1 / (1 + (7 / 3) ** (level - skill)))

    later = [each.points for _ in range(30) for each in career(points_against, 20)[1][:10]]
    assert 0.4 < sum(later) / len(later) < 0.6


def test_a_run_reaches_either_end_of_the_ladder():
    assert career(lambda level: 1, 6)[0] == 12
    assert career(lambda level: 0, 2)[0] == 1


def test_a_foregone_result_moves_nobody():
    assert next_level(6, [Showing(1, 1)] * 30) == 6
    assert next_level(6, [Showing(12, 0)] * 30) == 6


@pytest.mark.parametrize("number", range(1, 10))
def test_old_losses_are_avoided_from_tactical_up(number):
    position = Position.after(Format.parse("9x7-5-down"), ["e1"])
    usual = Computer(LEVELS[number], rng=Random(1)).move(position)
    warned = Computer(LEVELS[number], rng=Random(1)).move(position, [usual])
    assert (warned != usual) == (number >= 7)
