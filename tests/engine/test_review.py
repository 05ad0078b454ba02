from dataclasses import replace

import pytest

from engine.coaching import reasons
from engine.coaching.analysis import Analyst
from engine.coaching.review import judge
from engine.rules.formats import FOUR_IN_A_ROW, Format
from engine.rules.gravity import Direction
from engine.rules.notation import read_position

ANALYST = Analyst(0.1)


def four(moves):
    return read_position(FOUR_IN_A_ROW, moves)


def test_every_first_move_has_its_known_value():
    values = ANALYST.values(four(""))
    assert [str(values[f"{column}1"]) for column in "abcd"] == [
        "loses in 20",
        "loses in 21",
        "draws",
        "wins in 21",
    ]


@pytest.mark.parametrize(
    ("moves", "move", "mark"),
    [("", "d1", "best"), ("", "c1", "missed_win"), ("", "a1", "lost"), ("4", "a1", "kept")],
)
def test_marks(moves, move, mark):
    judgement = judge(ANALYST, four(moves), move)
    assert (judgement.mark, judgement.is_proved) == (mark, True)


def test_a_mistake_comes_with_its_cause_and_every_better_move():
    judgement = judge(ANALYST, four("445"), "e2")
    assert "double threat" in judgement.reasons[0]
    assert judgement.good_moves == ["c1", "f1"]
    assert judgement.better_line[0] in judgement.good_moves


def test_an_estimate_is_never_called_a_proof():
    judgement = judge(ANALYST, read_position(Format.parse("15x15-5-off"), "h8"), "a1")
    assert not judgement.is_proved
    assert str(judgement.played).startswith("about ")


@pytest.mark.parametrize(
    ("format", "moves", "move", "reason"),
    [
        ("7x6-4-down", "12121", "g1", "A missed block: White threatened to win on a4."),
        ("7x6-4-down", "121213", "g1", "a4 would have won at once."),
        ("7x6-4-down", "4455", "c1", "It makes a double threat, on b1 and f1."),
        ("7x6-4-down", "44553", "b1", "White has a double threat: it blocks b1, but f1 remains."),
        (
            "7x6-4-down",
            "a1 b1 b2 c1 c2 g1 a2",
            "d1",
            "It supports d2, where White can now land and win.",
        ),
        ("6x6-4-clockwise", "a1 b1 a3 b3 b2 d6", "a2", "the next direction, down, makes reachable"),
        (
            "6x6-4-clockwise",
            "a1 b1 a3 b3 b2 d6 a2",
            "f4",
            "Gravity turns down next, which brings White’s winning square a4 within reach.",
        ),
    ],
)
def test_reasons_follow_from_the_position(format, moves, move, reason):
    assert reason in " ".join(reasons.describe(read_position(Format.parse(format), moves), move))


def test_a_random_move_is_judged_without_hindsight():
    position = read_position(Format.parse("4x4-3-random"), "b1 d1 a4", "down left")
    judgements = [
        judge(Analyst(5), replace(position, directions=(*position.directions, way)), "a3")
        for way in (Direction.UP, Direction.RIGHT)
    ]
    assert judgements[0] == judgements[1]
