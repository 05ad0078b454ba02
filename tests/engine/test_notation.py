import json
import time
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.rules import transcript
from engine.rules.errors import IllegalMove, RulesError
from engine.rules.formats import FOUR_IN_A_ROW, Format
from engine.rules.gravity import Gravity
from engine.rules.notation import MAX_TEXT, position_from_json, read_position
from tests.support.boards import random_game
from tests.support.fuzz import json_values
from tests.support.reading import read_tree


@pytest.mark.parametrize(
    "text",
    [
        "4453",
        "4453 -3",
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
    assert read_tree(text, FOUR_IN_A_ROW).line.landed == ("d1", "d2", "e1", "c1")


@pytest.mark.parametrize(
    ("text", "ply"), [("448", 3), ("d1 z9", 2), ("1. d1 d2 2. oops", 3), ("12121212", 8)]
)
def test_an_illegal_move_is_named_by_its_number(text, ply):
    with pytest.raises(IllegalMove) as refusal:
        read_tree(text, FOUR_IN_A_ROW)
    assert refusal.value.explained.startswith(f"Move {ply}: ")


def test_oversized_text_is_refused_at_the_stated_limit():
    assert read_tree("4".ljust(MAX_TEXT), FOUR_IN_A_ROW).line.ply == 1
    with pytest.raises(RulesError, match="20,000 characters"):
        read_tree("4".ljust(MAX_TEXT + 1), FOUR_IN_A_ROW)


@pytest.mark.parametrize("text", ["4453 -3", "d d e c", "1. d1! d2 2. e1 c1 1-0", "4453 d", "4409"])
def test_import_and_programs_read_moves_alike(text):
    def reading(read):
        try:
            return read().landed
        except RulesError as error:
            return error.explained

    assert reading(lambda: read_position(FOUR_IN_A_ROW, text)) == reading(
        lambda: read_tree(text, FOUR_IN_A_ROW).line
    )


@pytest.mark.parametrize(
    "unit",
    [
        "\u0301\u0323",
        "\ufdfa",
        "\uff9e",
        *'({[a1.-!"',
        "(a",
        "1. ",
        "a ",
        "{1",
        "a1",
        "1 ",
        "[a ",
        "x,",
        "| ",
        "0,",
        "(;",
        "board:[1,",
        "1. a1 ",
        "\n",
        "a vs ",
        '[a "',
        "a:",
    ],
)
def test_no_paste_takes_long(unit):
    started = time.process_time()
    for head in ("a", "Piskvorky 15x15, 11:11, 0\n"):
        with suppress(RulesError):
            read_tree((head + unit * MAX_TEXT)[:MAX_TEXT], FOUR_IN_A_ROW)
    assert time.process_time() - started < 0.5


@pytest.mark.parametrize("gravity", [*Gravity, "clockwise-3", "random-3"])
def test_exports_come_back_whole(gravity):
    details = {"White": "Format: 3x3-3-off", "Black": "a1 b2", "Given": "2"}
    for position in random_game(Format.parse(f"6x5-4-{gravity}"), Random(1)):
        text = transcript.to_text(position, details)
        data = transcript.to_json(str(position.format), position.moves, position.revealed)
        as_landed = replace(position, moves=position.landed)
        assert read_tree(text, FOUR_IN_A_ROW).line == (
            as_landed if position.format.gravity.is_fixed else position
        )
        assert read_tree(json.dumps(data), FOUR_IN_A_ROW).line == position


def test_an_export_says_where_pieces_landed_and_one_that_named_the_picks_still_reads():
    old = "Plumbline round: 1\nFormat: 7x6-4-down\n\n1. d6 d4\n2. e5\n"
    position = read_tree(old, Format.parse("3x3-3-off")).line
    assert transcript.to_text(position, {}) == old.replace("d6 d4\n2. e5", "d1 d2\n2. e1")


@pytest.mark.parametrize(("text", "doubt"), [("445362 2", "solver's score"), ("4403", "from 0")])
def test_a_program_is_refused_where_a_person_is_asked(text, doubt):
    with pytest.raises(RulesError, match=doubt):
        read_position(FOUR_IN_A_ROW, text)


def test_an_export_from_a_later_release_says_so():
    with pytest.raises(RulesError, match="version “2”"):
        read_tree("Plumbline round: 2\n\n1. d1", FOUR_IN_A_ROW)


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
        position = read_tree(text, FOUR_IN_A_ROW).line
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
    assert read_tree(exported, FOUR_IN_A_ROW).line.landed == ("d1",)
