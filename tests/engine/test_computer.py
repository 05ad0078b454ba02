from dataclasses import replace
from random import Random

import pytest

from engine import exact
from engine.opponent.computer import Computer
from engine.opponent.sparring import play_out, random_opening
from engine.opponent.strengths import Strength
from engine.rules.formats import FOUR_IN_A_ROW, Format
from engine.rules.gravity import Direction
from engine.rules.notation import read_position
from engine.rules.position import Position
from engine.rules.squares import LINE_STEPS, square_at
from engine.rules.threats import winning_moves
from tests.support.boards import GRAVITIES, diagram, endgame, format_of

THINKERS = (Strength.TACTICAL, Strength.STRATEGIC)


def computer(strength, seed=1, seconds=0.02):
    return Computer(strength, seconds, rng=Random(seed))


@pytest.mark.parametrize(("across", "up"), LINE_STEPS)
def test_tactical_takes_wins_and_blocks_lone_threats_in_every_direction(across, up):
    format = Format.parse("11x11-5-off")
    a, b, gap, d, e = (square_at(3 + step * across, 5 + step * up) for step in range(5))
    threatened = Position.after(format, [a, "a1", b, "k1", d, "a11", e])
    assert computer(Strength.TACTICAL).move(threatened) == gap
    assert computer(Strength.TACTICAL).move(threatened.play("k11")) == gap


def test_casual_always_takes_a_win_and_usually_blocks():
    win, threat = (read_position(FOUR_IN_A_ROW, moves) for moves in ("121212", "12121"))
    assert {computer(Strength.CASUAL, seed).move(win) for seed in range(50)} == {"a4"}
    blocks = sum(computer(Strength.CASUAL, seed).move(threat) == "a4" for seed in range(200))
    assert 130 < blocks < 190


@pytest.mark.parametrize("strength", THINKERS)
def test_it_sees_a_short_forced_win(strength):
    position = read_position(FOUR_IN_A_ROW, "4455")
    assert {computer(strength, seed, None).move(position) for seed in range(8)} <= {"c1", "f1"}


@pytest.mark.parametrize("strength", THINKERS)
def test_it_blocks_the_threat_that_the_next_direction_makes_real(strength):
    position = diagram(
        """
        . . . . . .
        . . . . . .
        . . . . . .
        . . . . . B
        . . . . . B
        . . W W W .
        """,
        gravity="random",
        directions="up right down",
    )
    assert {computer(strength, seed).move(position) for seed in range(8)} == {"f1"}


@pytest.mark.parametrize("strength", Strength)
@pytest.mark.parametrize(("name", "empty"), [("5x5-4-random", 10), ("5x5-4-random-3", 11)])
def test_coming_directions_are_no_input(strength, name, empty):
    seen = endgame(Format.parse(name), empty, Random(3))
    assert seen.left_in_spell == 1
    moves = {
        computer(strength, seconds=None).move(replace(seen, directions=(*seen.directions, way)))
        for way in Direction
    }
    assert moves == {computer(strength, seconds=None).move(seen)}


def test_strategic_is_perfect_and_a_lost_one_resists_longest():
    rng, scores = Random(1), set()
    for _ in range(60):
        position = endgame(FOUR_IN_A_ROW, rng.randint(10, 38), rng)
        score = exact.score(position)
        assert -exact.score(position.play(Computer(Strength.STRATEGIC).move(position))) == score
        scores.add((score > 0) - (score < 0))
    assert scores == {-1, 0, 1}


@pytest.mark.parametrize("strength", Strength)
def test_play_varies(strength):
    def leftmost(position):
        return min(position.landings())

    start = read_position(FOUR_IN_A_ROW, "1")
    games = {
        play_out(start, leftmost, computer(strength, seed, None).move).landed for seed in range(12)
    }
    assert len(games) > 1


@pytest.mark.parametrize("gravity", GRAVITIES)
@pytest.mark.parametrize("size", [(3, 3, 3), (20, 10, 5)])
def test_every_strength_plays_whole_rounds_and_misses_no_win(gravity, size):
    def checked(strength):
        def move(position):
            square = computer(strength, position.ply, 0.003).move(position)
            assert square in (winning_moves(position) or position.landings())
            return square

        return move

    opening = random_opening(format_of(*size, gravity), 0, Random(1))
    for strength in THINKERS:
        assert play_out(opening, checked(strength), checked(Strength.CASUAL)).result


@pytest.mark.parametrize("strength", THINKERS)
@pytest.mark.parametrize("name", ["7x6-4-down", "9x9-5-off"])
def test_a_regretted_move_is_not_played_again(strength, name):
    position = read_position(Format.parse(name), "d1")
    seconds = None if name == "7x6-4-down" else 0.03
    for seed in range(5):
        usual = computer(strength, seed, seconds).move(position)
        assert computer(strength, seed, seconds).move(position, [usual]) != usual


@pytest.mark.parametrize("strength", THINKERS)
def test_a_regret_never_costs_a_proved_result(strength):
    must_block = read_position(FOUR_IN_A_ROW, "12121")
    assert computer(strength, seconds=None).move(must_block, ["a4"]) == "a4"
    one_win = read_position(FOUR_IN_A_ROW, "c1 f1 d1 b1 a1 d2 c2 d3 d4 f2")
    assert computer(strength, seconds=None).move(one_win, ["c3"]) == "c3"
