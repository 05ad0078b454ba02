import json
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.rules import transcript
from engine.rules.errors import IllegalMove, RulesError
from engine.rules.formats import FOUR_IN_A_ROW, Format
from engine.rules.gravity import Gravity
from engine.rules.notation import MAX_TEXT, position_from_json
from tests.support.boards import random_game
from tests.support.fuzz import json_values


@pytest.mark.parametrize(
    "text",
    [
        "4453",
        " 4, 4, 5, 3 ",
        "D1 D2 E1 C1",
        "d1d2e1c1",
        "```txt\n4453\n```",
        "1. d1 d2\r\n\r\n2. e1 c1\r\n",
        "1. 4 4 2. 5 3",
        "1) d1, d2\n2) e1, c1",
        "1 d1 d2 2 e1 c1",
        "1.d1 1...d2 2.e1 2...c1",
        "\ufeff４４５３",
        "7x6-4-down\n4453",
        '{"format": "7X6-4-DOWN", "moves": [4, 4, "E1", "c1"]}',
    ],
)
def test_moves_read_the_same_however_they_are_typed(text):
    assert transcript.read(text, FOUR_IN_A_ROW).landed == ("d1", "d2", "e1", "c1")


@pytest.mark.parametrize(
    ("text", "ply"), [("448", 3), ("d1 z9", 2), ("1. d1 d2 2. oops", 3), ("12121212", 8)]
)
def test_an_illegal_move_is_named_by_its_number(text, ply):
    with pytest.raises(IllegalMove) as refusal:
        transcript.read(text, FOUR_IN_A_ROW)
    assert refusal.value.explained.startswith(f"Move {ply}: ")


def test_oversized_text_is_refused_at_the_stated_limit():
    assert transcript.read("4".ljust(MAX_TEXT), FOUR_IN_A_ROW).ply == 1
    with pytest.raises(RulesError, match="20,000 characters"):
        transcript.read("4".ljust(MAX_TEXT + 1), FOUR_IN_A_ROW)


@pytest.mark.parametrize("gravity", Gravity)
def test_exports_come_back_whole(gravity):
    for position in random_game(Format(6, 5, 4, gravity), Random(1)):
        text = transcript.to_text(position, {"White": "Format: 3x3-3-off", "Black": "a1 b2"})
        data = transcript.to_json(str(position.format), position.moves, position.revealed)
        assert transcript.read(text, FOUR_IN_A_ROW) == position
        assert transcript.read(json.dumps(data), FOUR_IN_A_ROW) == position


def test_an_export_from_a_later_release_says_so():
    with pytest.raises(RulesError, match="version “2”"):
        transcript.read("Plumbline round: 2\n\n1. d1", FOUR_IN_A_ROW)


PIECES = [
    "4",
    "d1",
    " ",
    "\n",
    "1.",
    "format:",
    "5x5-4-random",
    "directions:",
    "up",
    "{",
    "²",
    "\0",
    "9" * 5000,
]


@given(st.text() | st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_text_gives_a_legal_position_or_a_clear_refusal(text):
    with suppress(RulesError):
        position = transcript.read(text, FOUR_IN_A_ROW)
        assert position.rewound(position.ply) == position


@given(st.sampled_from(["7x6-4-down", "5x5-4-random"]) | json_values, json_values, json_values)
def test_any_json_gives_a_legal_position_or_a_clear_refusal(format, moves, directions):
    with suppress(RulesError):
        position = position_from_json({"format": format, "moves": moves, "directions": directions})
        assert position.rewound(position.ply) == position


def test_a_name_cannot_break_an_export():
    exported = json.dumps(
        {"FORMAT": "7x6-4-down", "moves": "4", "white": "＂＼"}, ensure_ascii=False
    )
    assert transcript.read(exported, FOUR_IN_A_ROW).landed == ("d1",)
