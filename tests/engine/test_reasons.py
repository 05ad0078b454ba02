"""Every reason is true of the position and the line, by a referee that shares no code with it."""

import re
import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from computer.wording import sentences
from engine.coaching import remarks
from engine.coaching.analysis import Analyst
from engine.coaching.assessment import Assessment
from engine.coaching.hints import hint
from engine.coaching.reasons import glance, plans
from engine.coaching.reasons.codes import Code
from engine.coaching.reasons.telling import Voice, tell
from engine.coaching.review import assess
from engine.opponent.computer import Computer
from engine.opponent.sparring import play_out, random_opening
from engine.opponent.strengths import Strength
from engine.rules.formats import Format
from engine.rules.notation import read_position
from tests.harness.sites import ROOT
from tests.support.claims import check, check_assessment

SQUARE = re.compile(r"\b[a-t][0-9]+\b")


def turns(name, games):
    """Each position of some seeded games between casual players, and the move made in it."""
    rng = Random(name)
    casual = Computer(Strength.CASUAL, rng=rng).move
    for _ in range(games):
        game = play_out(random_opening(Format.parse(name), 2, rng), casual, casual)
        yield from ((game.rewound(ply), game.landed[ply]) for ply in range(2, game.ply))


@pytest.mark.parametrize(
    ("name", "games", "seconds", "expected"),
    [
        ("7x6-4-down", 3, 1, "missed_block double_threat stacked_threats even_threat"),
        ("5x4-4-up", 4, 5, "even_threat open_lines"),
        ("5x4-4-right", 4, 5, "threat"),
        ("4x4-3-clockwise", 8, 5, "gravity_turns next_direction double_threat"),
        ("4x4-3-off", 3, 5, "double_threat"),
        # Too large or too uncertain to prove, so what is found depends on the machine's speed.
        ("4x4-3-random", 6, 0.01, ""),
        ("6x6-4-anticlockwise", 1, 0.01, ""),
        ("7x7-4-off", 1, 0.01, ""),
    ],
)
def test_what_is_said_of_every_move_is_true(name, games, seconds, expected):
    codes = set()
    for position, move in turns(name, games):
        found = assess(Analyst(seconds), position, move)
        check_assessment(position, move, found)
        stored = Assessment.from_json(found.to_json())
        assert (stored.sequel, stored.better_line) == (found.sequel, found.better_line)
        reasons = found.sequel.reasons + found.better_line.reasons
        known = {found.better}.union(*(each.squares + each.moves + each.run for each in reasons))
        assert (
            set(SQUARE.findall(" ".join(sentences(remarks.on_move(found), position.format))))
            <= known
        )
        codes |= {each.code for each in reasons}
    assert codes >= set(expected.split())
    assert codes


@pytest.mark.parametrize("name", ["7x6-4-down", "5x5-4-left", "6x6-4-clockwise", "5x5-4-random"])
def test_what_is_seen_at_a_glance_is_true_of_any_move(name):
    for position, _ in turns(name, 3):
        for move in position.landings():
            check(position, (move,), glance.at_once(position.as_seen(), move))


def test_what_a_hint_says_is_true():
    for position, _ in turns("7x6-4-down", 1):
        found = hint(Analyst(1), position)
        assert sentences(found.remarks(), position.format)
        check(position, found.line.moves, found.line.reasons)
        check(position, (found.trap or found.square, *found.against.moves), found.against.reasons)


PLANS = [
    (
        "7x6-4-down",
        "b1 c1 d1 c2 c3 a1 f1 b2 d2 g1 f2 e1",
        "d3 d4 e2 c4 g2",
        "forcing_sequence",
        "This lets White play d3, forcing Black to block d4. Then White makes a double threat "
        "with e2: c4 and g2 both win, and Black can block only one.",
    ),
    (
        "7x6-4-down",
        "c1 a1 a2 c2 b1 c3 b2 b3 d1 e1 c4 a3 e2",
        "b4 d2 d3",
        "stacked_threats",
        "This lets Black make stacked threats with b4: White must block d2, and that lets Black "
        "land on d3 and win.",
    ),
    (
        "5x5-4-down",
        "a1 b1 d1 a2 b2 a3 a4 b3 d2 a5 d3 d4 d5 e1 c1 c2 c3 c4 c5",
        "b4 b5 e2 e3 e4",
        "even_threat",
        "This lets Black play b4, making three in row 4, with e4 open. e4 is on an even row, so "
        "once the other columns fill, White must play e3 beneath it.",
    ),
    (
        "5x5-4-down",
        "d1 a1 e1 a2 a3 d2 c1 b1 b2 e2 d3 d4 b3 a4 e3 e4 d5 b4 b5 e5",
        "a5 c2 c3",
        "odd_threat",
        "White already has three in row 3, with c3 open, and that now decides the game. c3 is on "
        "an odd row, so once the other columns fill, Black must play c2 beneath it.",
    ),
    (
        "5x5-4-down",
        "d1 b1 b2 d2 b3 a1 b4 b5 c1 c2 c3 d3 c4 a2",
        "d4 c5 d5 e1 e2 a3 a4",
        "zugzwang",
        "This lets White play d4, making three in row 4, with a4 open. Nobody may pass, so Black "
        "runs out of safe moves first, and ends up playing a3 beneath it.",
    ),
    (
        "5x5-4-clockwise",
        "b1 a1 a2 c1 d5 c5 e4 e1 a3 e2",
        "b3 c3 c4",
        "next_direction",
        "This lets White make a threat with b3 that cannot be blocked: Black cannot reach c4, but "
        "White can once gravity turns up.",
    ),
    (
        "15x15-5-off",
        "f8 a1 g8 a3 h6 a5 h7 a15",
        "h8 i8 h9 h10 h5",
        "fork",
        "This lets White make a fork with h8: next, either e8 or h9 makes a double threat, and "
        "one move cannot stop both.",
    ),
]


@pytest.mark.parametrize(("name", "moves", "line", "theme", "words"), PLANS)
def test_a_plan_is_read_off_its_line(name, moves, line, theme, words):
    position, line = read_position(Format.parse(name), moves), tuple(line.split())
    plan = plans.plan_of(position, line)
    check(position, line, plan)
    assert plans.theme(plan) == theme
    assert " ".join(sentences(tell(plan, Voice.LETS), position.format)) == words


def test_a_line_that_wins_only_against_a_careless_defence_has_no_plan():
    position = read_position(Format.parse("7x6-4-down"), "1212")
    assert plans.plan_of(position, ["a3", "g1", "a4"]) == []


@pytest.mark.parametrize(
    "change",
    [
        {"squares": ("b1", "g1")},
        {"code": Code.STACKED_THREATS},
        {"moves": ("f1",)},
        {"side": "black"},
    ],
)
def test_the_referee_refuses_a_false_reason(change):
    position, line = read_position(Format.parse("7x6-4-down"), "4455"), ("c1", "b1", "f1")
    (true,) = plans.plan_of(position, line)
    with pytest.raises(AssertionError):
        check(position, line, [replace(true, **change)])


def test_reviews_are_worded_without_the_compiled_engine():
    program = (
        "import sys, computer.wording, engine.coaching.commentary; sys.exit('numba' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=True)
