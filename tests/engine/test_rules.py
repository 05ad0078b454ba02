from collections import Counter
from itertools import pairwise, product
from random import Random

import pyspiel
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from engine.rules.errors import FormatError, IllegalMove
from engine.rules.formats import FOUR_IN_A_ROW, Format, problems
from engine.rules.gravity import Direction, Gravity, reveal
from engine.rules.match import Leg, decided_result
from engine.rules.notation import read_position
from engine.rules.position import Position, Result
from engine.rules.squares import COORDINATES, LINE_STEPS, all_squares, square_at
from tests.support.boards import LAST_SQUARE_WIN, diagram, random_game


@st.composite
def formats(draw):
    parts = draw(st.tuples(*[st.integers(3, 8)] * 2, st.integers(3, 5), st.sampled_from(Gravity)))
    assume(not problems(*parts))
    return Format(*parts)


def test_a_sliding_piece_stops_before_another():
    position = diagram(
        """
        . . . . .
        . . B . .
        . . W . .
        """,
        gravity="clockwise",
    )
    assert position.landing("e2") == "d2"
    assert position.landing("b2") == "a2"


def test_a_line_made_on_the_last_square_is_a_win():
    position = read_position(FOUR_IN_A_ROW, LAST_SQUARE_WIN)
    assert (position.ply, position.result) == (42, Result.BLACK)


def test_a_longer_line_counts():
    position = read_position(FOUR_IN_A_ROW, "112244553")
    assert position.winning_line == ("a1", "b1", "c1", "d1", "e1")


def test_a_full_lane_is_refused_by_name():
    with pytest.raises(IllegalMove, match="Column a is full") as refusal:
        read_position(FOUR_IN_A_ROW, "1111111")
    assert refusal.value.ply == 7


@pytest.mark.parametrize(
    "name", ["10x5-4-clockwise", "10x4-4-random", " 7 X 6 - 4 - DOWN ", "20×3-10-up"]
)
def test_formats_that_are_accepted(name):
    assert Format.parse(str(Format.parse(name))) == Format.parse(name)


@pytest.mark.parametrize(
    ("name", "field"),
    [
        ("10x4-4-clockwise", "gravity"),
        ("2x6-3-off", "width"),
        ("4x4-5-off", "target"),
        ("7x6-4-in", "gravity"),
    ],
)
def test_a_refused_format_names_the_part_at_fault(name, field):
    with pytest.raises(FormatError) as refusal:
        Format.parse(name)
    assert refusal.value.field == field


@pytest.mark.parametrize("name", ["20x4-4-off", "4x20-4-off"])
def test_every_line_wins_and_no_line_wraps_round_an_edge(name):
    format = Format.parse(name)
    wins = 0
    for start, (across, up) in product(all_squares(format), LINE_STEPS):
        column, row = COORDINATES[start]
        places = [(column + step * across, row + step * up) for step in range(4)]
        line = [square_at(x % format.width, y % format.height) for x, y in places]
        is_straight = all(format.contains(*place) for place in places)
        is_whole_ring = len({*(s[0] for s in line)}) == 1 == format.height // 4 or (
            len({*(s[1:] for s in line)}) == 1 == format.width // 4
        )
        spare = [square for square in all_squares(format) if square not in line]
        moves = [line[0], spare[0], line[1], spare[1], line[2], spare[2], line[3]]
        expected = Result.WHITE if is_straight or is_whole_ring else None
        assert Position.after(format, moves).result is expected
        wins += is_straight
    assert wins == 17 * 4 + 20 + 2 * 17


@given(formats(), st.randoms(use_true_random=False))
def test_a_move_adds_one_supported_piece_and_moves_no_other(format, rng):
    for before, after in pairwise(random_game(format, Random(rng.random()))):
        assert after.landed[-1] in before.landings()
        assert after.pieces == {**before.pieces, after.landed[-1]: before.turn}
    assert Position.after(format, after.landed, after.directions).pieces == after.pieces


@pytest.mark.parametrize(
    ("name", "game"),
    [
        ("7x6-4-down", "connect_four"),
        ("6x4-4-off", "mnk(m=6,n=4,k=4)"),
        ("3x7-3-off", "mnk(m=3,n=7,k=3)"),
    ],
)
def test_random_games_agree_with_open_spiel(name, game):
    format, rng = Format.parse(name), Random(1)
    for _ in range(100):
        state, position = pyspiel.load_game(game).new_initial_state(), Position(format)
        while not state.is_terminal():
            assert len(position.landings()) == len(state.legal_actions())
            action = rng.choice(state.legal_actions())
            state.apply_action(action)
            position = position.play(square_at(action % format.width, action // format.width))
        assert position.result == {1: "white", 0: "draw", -1: "black"}[state.returns()[0]]


def test_random_cycles_follow_the_rules_and_are_even():
    rng, orders = Random(1), Counter()
    for _ in range(2400):
        directions = reveal((), 40, rng)
        for before, cycle in pairwise(directions[at : at + 4] for at in range(0, 40, 4)):
            assert set(cycle) == set(Direction)
            assert cycle[0] != before[-1]
            orders[before[-1], cycle] += 1
    expected = orders.total() / 72
    assert len(orders) == 4 * 18
    # Chi-squared with 71 degrees of freedom passes 114 one time in a thousand.
    assert sum((count - expected) ** 2 / expected for count in orders.values()) < 114


def test_a_position_is_dead_once_every_line_holds_both_sides_but_it_does_not_end():
    alive = diagram(
        """
        W B W
        . B .
        B W .
        """,
        gravity="off",
        target=3,
    )
    assert not alive.is_dead
    assert not alive.play("c2").is_dead  # White could still fill the right column
    dead = alive.play("c2").play("c1")
    assert (dead.is_dead, dead.result) == (True, None)
    assert (dead.play("a2").is_dead, dead.play("a2").result) == (False, Result.DRAW)


@pytest.mark.parametrize(("given", "moves"), [(0, [5, 4]), (2, [4, 3]), (3, [3, 3]), (9, [0, 0])])
def test_given_moves_count_for_neither_player(given, moves):
    assert [Leg.after(won, 9, given).moves for won in (Result.WHITE, Result.BLACK)] == moves


def test_a_match_is_decided_once_the_first_rounds_loser_has_made_more_moves_than_its_winner():
    first = Leg(Result.BLACK, 4)
    assert [decided_result(first, plies) for plies in (0, 8, 9)] == [None, None, Result.BLACK]
    assert [decided_result(first, plies, given=3) for plies in (12, 13)] == [None, Result.BLACK]
    assert decided_result(Leg(Result.DRAW, 0), 41) is None
