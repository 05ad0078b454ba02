"""Gravity that turns every third move."""

from random import Random

import pytest

from engine import exact
from engine.rules.errors import FormatError
from engine.rules.formats import Format
from engine.rules.position import Position
from engine.search.phases import DIRECTION_BITS, phase_numbers, phase_of
from games.formats.known_results import known_result, representative
from tests.support.boards import random_game


def test_the_example_of_the_rules():
    picks = ["c3", "c4", "e2", "e4", "e5", "b3", "a2", "d1", "b2", "a1"]
    position = Position.after(Format.parse("5x5-4-clockwise-3"), picks)
    assert " ".join(position.landed) == "c1 c2 e1 a4 a5 a3 a2 d5 b5 b1"


@pytest.mark.parametrize("name", ["9x9-5-anticlockwise-3", " 9 X 9 - 5 - ANTICLOCKWISE 3 "])
def test_threes_are_a_format_of_their_own(name):
    format = Format.parse(name)
    assert (str(format), format.spell) == ("9x9-5-anticlockwise-3", 3)
    assert format != Format.parse("9x9-5-anticlockwise")


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("7x6-4-down-3", "Gravity down never turns"),
        ("7x6-4-off-3", "Gravity off never turns"),
        *(
            (f"7x6-4-random-{suffix}", "The only suffix is -3")
            for suffix in ("4", "2", "0", "03", "3-3", "three", "")
        ),
    ],
)
def test_a_bad_suffix_is_refused_with_its_cause(name, message):
    with pytest.raises(FormatError, match=message) as refusal:
        Format.parse(name)
    assert refusal.value.field == "spell"


@pytest.mark.parametrize(
    ("name", "left", "openers"),
    [
        ("9x9-6-clockwise", [2, 1] * 3, ["white"] * 6),
        ("9x9-6-random-3", [3, 2, 1] * 2, ["black"] * 3 + ["white"] * 3),
        ("9x9-6-down", [None] * 6, [None] * 6),
    ],
)
def test_a_position_knows_what_is_left_of_its_spell_and_who_opens_the_next(name, left, openers):
    game = list(random_game(Format.parse(name), Random(1)))
    assert [position.left_in_spell for position in game[:6]] == left
    assert [position.next_opener for position in game[:6]] == openers
    assert (game[-1].left_in_spell, game[-1].next_opener) == (None, None)


def test_a_random_direction_is_shown_only_once_its_spell_starts():
    end = list(random_game(Format.parse("9x9-6-random-3"), Random(1)))[-1]
    assert [len(end.rewound(ply).revealed) for ply in range(7)] == [1, 1, 1, 2, 2, 2, 3]


@pytest.mark.parametrize(
    ("gravity", "count"),
    [("down", 2), ("clockwise", 8), ("anticlockwise-3", 12), ("random", 97), ("random-3", 129)],
)
def test_the_table_of_phases_follows_the_rules(gravity, count):
    format = Format.parse(f"8x8-8-{gravity}")
    phases = list(phase_numbers(format))
    assert len(phases) == count
    allowed = phases[:1]
    for position in list(random_game(format, Random(1)))[:-1]:
        phase = phases[phase_of(position)]
        assert phase in (allowed[0].successors(format) if allowed[0].is_drawing else allowed)
        assert (phase.mover, phase.reach) == (position.ply % 2, DIRECTION_BITS[position.direction])
        allowed = phase.successors(format)


def test_what_is_known_of_pairs_is_not_said_of_threes():
    pairs, threes = (Format.parse(f"4x4-3-anticlockwise{suffix}") for suffix in ("", "-3"))
    assert str(representative(threes)) == "4x4-3-clockwise-3"
    for format in (pairs, threes):
        assert known_result(format).plies == exact.solve(Position(format)).plies
