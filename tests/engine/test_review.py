import json
import subprocess
from dataclasses import replace
from random import Random

import pytest

from computer.lessons import lesson
from computer.wording import at_a_glance, sentences
from engine.coaching import remarks, rounds
from engine.coaching.analysis import Analyst
from engine.coaching.assessment import Assessment, Mark
from engine.coaching.commentary import Story
from engine.coaching.hints import hint
from engine.coaching.reasons.codes import Code
from engine.coaching.review import assess
from engine.coaching.values import Value
from engine.rules.formats import FOUR_IN_A_ROW, Format
from engine.rules.gravity import Direction
from engine.rules.notation import read_position
from engine.solver.scores import Outcome
from tests.harness.sites import MANAGE, clean_environment
from tests.support.boards import random_game
from tests.support.claims import check, check_assessment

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
    found = assess(ANALYST, four(moves), move)
    assert (found.mark, found.is_proved) == (mark, True)


def test_a_mistake_comes_with_its_cause_and_every_better_move():
    found = assess(ANALYST, four("445"), "e2")
    assert "double threat" in sentences(remarks.on_move(found), FOUR_IN_A_ROW)[0]
    assert found.good_moves == ("c1", "f1")
    assert found.better in found.good_moves


def test_an_estimate_is_never_called_a_proof():
    found = assess(ANALYST, read_position(Format.parse("15x15-5-off"), "h8"), "a1")
    assert not found.is_proved
    assert str(found.played).startswith("about ")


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
    assert reason in " ".join(at_a_glance(read_position(Format.parse(format), moves), move))


def test_a_random_move_is_judged_without_hindsight():
    position = read_position(Format.parse("4x4-3-random"), "b1 d1 a4", "down left")
    founds = [
        assess(Analyst(5), replace(position, directions=(*position.directions, way)), "a3")
        for way in (Direction.UP, Direction.RIGHT)
    ]
    assert founds[0] == founds[1]


def lesson_of(moves, format=FOUR_IN_A_ROW):
    return lesson(read_position(format, moves))


def test_the_turning_point_says_what_decides_the_game():
    assert lesson_of("4455316") == {
        "turning_point": 4,
        "reason": "This lets White make a double threat with c1: b1 and f1 both win, and Black "
        "can block only one. c1 would have won.",
    }


def test_a_side_lost_from_the_start_is_told_so_and_shown_where_it_became_easy():
    found = lesson_of("4141414")
    assert found["turning_point"] == 6
    assert found["reason"] == (
        "Black was lost from the start against perfect play, but this makes it easy. "
        "A missed block: White has three in column d, and wins on d4."
    )


@pytest.mark.parametrize("seed", range(6))
def test_a_line_is_as_long_as_the_count_beside_it(seed):
    game = four("d1 d2 e1 c1 e2 b1 d3 d4 b2 c2")
    if seed:
        *_, game = random_game(
            FOUR_IN_A_ROW if seed < 3 else Format.parse("5x4-4-down"), Random(seed)
        )
    for ply in range(6, game.ply):
        found = assess(Analyst(2), game.rewound(ply), game.landed[ply])
        if found.better and found.played.is_loss:
            assert len(found.sequel.moves) + 1 == found.played.plies
        if found.better and found.best.is_win:
            assert len(found.better_line.moves) == found.best.plies


@pytest.mark.parametrize("format", ["5x5-4-clockwise-3", "5x5-4-anticlockwise-3", "5x5-4-random-3"])
def test_reviews_and_hints_are_true_when_gravity_turns_every_third_move(format):
    analyst, errors = Analyst(0.02), 0
    for seed in range(2):
        *_, game = random_game(Format.parse(format), Random(seed))
        for ply in range(max(game.ply - 8, 0), game.ply):
            position = game.rewound(ply).as_seen()
            found = assess(analyst, position, game.landed[ply])
            check_assessment(position, game.landed[ply], found)
            errors += bool(found.better and sentences(remarks.on_move(found), game.format))
            line = hint(analyst, position).line
            check(position, line.moves, line.reasons, line.directions)
    assert errors


def test_every_move_is_proved_to_draw_once_no_line_is_open():
    position = read_position(Format.parse("3x3-3-off"), "b2 a1 c3 a3 a2 c2 b1 b3")
    assert str(Analyst(0).values(position)["c1"]) == str(Analyst(0).best(position)[1]) == "draws"


def test_a_perfect_defence_has_no_turning_point():
    game = read_position(Format.parse("4x3-3-down"), "")
    while not game.result:
        game = game.play(Analyst(5).best(game)[0])
    commentary = rounds.for_the_loser(game)
    assert (commentary.story, commentary.turning_point) == (Story.LOST_FROM_THE_START, None)


def test_a_draw_has_no_turning_point():
    found = lesson_of("b2 a1 c3 a3 a2 c2 b1 b3 c1", Format.parse("3x3-3-off"))
    assert found == {"turning_point": None, "reason": None}


def test_the_command_reviews_a_finished_round_and_refuses_one_in_play(tmp_path):
    lines = [json.dumps({"format": "7x6-4-down", "moves": moves}) for moves in ("4455", "4455316")]
    done = subprocess.run(
        [*MANAGE, "engine", "review"],
        input="\n".join(lines),
        text=True,
        capture_output=True,
        env=clean_environment(tmp_path),
    )
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    assert answers == [{"error": "The round is not over yet."}, lesson_of("4455316")]


def test_a_proof_is_carried_back_to_the_move_that_walked_into_it():
    game = read_position(Format.parse("15x15-5-off"), "h8 a1 i8 a3 j8 a5 k8 l8")
    even, lost = Value(0), Value.proved(Outcome.LOSS, 2)
    found = [Assessment(Mark.BEST, value, value) for value in [even] * 7 + [lost]]
    entries = [each.to_json() for each in found]
    assert rounds.moves_judged(game, entries) == 7
    revised = Assessment.from_json(rounds.with_next_move(Analyst(0.2), game, entries)[5])
    assert (revised.is_fatal, revised.kind) == (True, Code.DOUBLE_THREAT)


def test_a_hint_says_when_every_move_loses_and_why():
    found = hint(ANALYST, four("44553"))
    words = sentences(found.remarks(), FOUR_IN_A_ROW)
    assert found.to_json()["every_move_loses"]
    assert found.square in ("b1", "f1")
    assert words[0] == "Every move loses against best play."
    assert "double threat" in words[1]


def test_a_hint_warns_of_the_natural_move_that_loses():
    words = " ".join(sentences(hint(Analyst(1), four("334")).remarks(), FOUR_IN_A_ROW))
    assert "Beware of" in words
    assert "double threat" in words
