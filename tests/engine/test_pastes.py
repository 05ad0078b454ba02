"""Pasted text gives its own game, or a refusal that names the doubt. It never gives another."""

import json
from contextlib import suppress
from random import Random
from urllib.parse import parse_qsl

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.rules.errors import RulesError
from engine.rules.formats import FOUR_IN_A_ROW, Format
from engine.rules.gravity import Gravity
from engine.rules.notation import read_position
from engine.rules.records import addresses, sgf
from engine.rules.records.tree import Tree
from tests.harness.sites import ROOT
from tests.support.boards import random_game
from tests.support.reading import assert_is_the_case, read_tree

GOMOKU = Format.parse("15x15-5-off")
CASES = [json.loads(line) for line in (ROOT / "tests/data/pastes.jsonl").read_text().splitlines()]
RETYPED = {
    "as given": lambda text: text,
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n") + "\r\n",
    "padded": lambda text: "\n  " + text.replace("\n", " \n\n ") + "\t\n",
    "capitals": str.upper,
    "hard spaces": lambda text: text.replace(" ", "\xa0"),
    "fenced": lambda text: f"```\n{text}\n```",
    "titled": lambda text: f"My best game\n{text}\nWhat do you think?",
}


def landed(text, format=FOUR_IN_A_ROW):
    return " ".join(read_tree(text, format).line.landed)


@pytest.mark.parametrize("retype", RETYPED.values(), ids=RETYPED)
def test_each_known_paste_gives_its_game(retype):
    for case in CASES:
        try:
            line = read_tree(retype(case["text"]), Format.parse(case["format"])).line
        except RulesError:
            assert case.get("may_refuse") or case.get("refuse"), case["text"]
        else:
            assert_is_the_case(line.landed, case)


@pytest.mark.parametrize(
    "text",
    [
        "Look: <https://connect4.gamesolver.org/en/?pos=4453>.",
        "[my game](connect4.gamesolver.org/?pos=4453)",
        "/analysis/?format=7x6-4-down&amp;moves=d1-d1-e1-c1&utm_source=mail",
        "http://localhost/analysis/?lines=d1-d1-e1-c1&moves=d1",
        "Site: https://example.org/\nMoves: 4453",
        "pos=4453",
        "Game 4453",
        "Round 1: 4 4\nRound 2: 5 3",
        "Plumbline round: 1\nGame: 4453",
        "1:44\n2:53",
        "Club night 12\nBlack: Player 2\n1. d1 d2\n2. e1 c1",
        "Game 7: 4453",
        "Game: Connect 4\nDate: 2024-05-01\nWhite: Abe\nBlack: Bob7\n4453",
        "Moves: 4\n1. d1 d2 2. e1 c1",
        "Moves:\n44\n53",
        '[White "Ann"]\n[Result "1-0"]\n\n1. d1 {the centre} d2 2. e1?! c1 1/2-1/2',
        "Move 1: 4\nMove 2: 4\nMove 3: 5\nMove 4: 3",
        "move,white,black\n1,d1,d2\n2,e1,c1",
        "| 1 | d | d |\n|---|---|---|\n| 2 | e | c |",
        "> 1. d1 1… d2\n> 2. e1 c1",
        "- d1\n- d2 (forced)\n- e1\n- c1\nBlack resigns",
        "4.4.5.3",
        "4 → 4 → 5 → 3",
        "(4, 4, 5, 3)",
        "[4,4,5,3]",
        "4,4 5,3",
        "4453.",
        "4453 0",
        "4453\t18",
        "4453,+2",
        "4453 −12",
        "ddec",
        'Here it is: {"moves": "4453 -3"}',
    ],
)
def test_relatives_give_the_same_game(text):
    assert landed(text) == "d1 d2 e1 c1"


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("(4,1) (4,2)", "brackets"),
        ("1. d1 d2 (1... c1) 2. e1", "brackets"),
        ("3. e1 c1", "from its first move"),
        ("1... d1", "from its first move"),
        ("1. d1 d2 3. e1", "Is a move missing"),
        ("1. d1 d2 2. e1 3. c1", "Is a move missing"),
        ("1. 4 4\n2 5 3", "a move's number"),
        ("d1 5 d2 3", "a move's number"),
        ("d1 d2 ... c1", "left out"),
        ("d1 d2 -- c1", "left out"),
        ("d1 {d2} e1", "not a square"),
        ("d1 d2\nthen e", "not a square"),
        ("/analysis/?format=5x5-4-off&move=c3", "Paste the moves"),
        ("d1 ? e1", "not a square"),
        ("w d1 b d2", "not a square"),
        ("I played 4453 yesterday", "not a square"),
        ("White: d1 e1\nBlack: d2 c1", "part of the game"),
        ("d1 d2\nThen: e1", "another game"),
        ("Size: 8x7\n4453", "another game than 7x6-4-down"),
        ("Directions: up left\nc3 d4", "random gravity"),
        ("Hello there", "No moves"),
        ("https://example.org/", "No moves"),
        ("https://example.org/?pos=3342", "Paste the moves"),
        ("/analysis/?moves=d1-d1\n-e1-c1", "part of the game"),
        ("/analysis/?format=5x5-4-random&moves=c3", "needs a direction"),
        ('{"format": "7x6-4-down", "game": "4453"}', 'no "moves"'),
        ("(;GM[1]SZ[19];B[dd])", "Gomoku is GM"),
        ("(;GM[4];B[dd])", "size"),
        ("(;SZ[15];B[aa];B[dd])", "take turns"),
        ("(;SZ[15];B[aa];W[])", "pass"),
        ("(;SZ[15];B[aa];W[tt])", "not on the board"),
        ("(;SZ[15];B[aa]);W[bb])", "one game at a time"),
        ("(;SZ[15];B[aa];w[bb])", "capitals"),
        ("(;SZ[15];B[aa];W[b", "broken"),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\n9,x,1", "a column, a row and a time"),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\nswap\n9,7,1", "a column, a row and a time"),
        ("Piskvorky 15x15, 11:11, 0\n8,,5", "a column, a row and a time"),
        ("Piskvorky 15x15, 11:11, 0\n0,8,0", "not on the board"),
    ],
)
def test_a_doubt_is_named(text, doubt):
    with pytest.raises(RulesError, match=doubt):
        landed(text)


@pytest.mark.parametrize(
    ("text", "format", "squares"),
    [
        ("5x5-4-clockwise-3\nc3 c4 e2 e4", "5x5-4-clockwise-3", ("c1", "c2", "e1", "a4")),
        ("Tic-tac-toe\nb2 a1", "3x3-3-off", ("b2", "a1")),
        ("(;GM[4]SZ[9:7]C[see https://a.b/?c=d];B[aa])", "9x7-5-off", ("a7",)),
        ("Piskvorky 20x20, 11:11, 0\n1,2,0\nA19.zip\n-1\n1,Freestyle", "20x20-5-off", ("a19",)),
    ],
)
def test_a_text_that_names_its_game_overrides_the_chosen_format(text, format, squares):
    position = read_tree(text, FOUR_IN_A_ROW).line
    assert (str(position.format), position.landed) == (format, squares)


@given(
    st.integers(0, 999),
    st.integers(1, 30),
    st.sampled_from(["square", "digit", "letter"]),
    st.sampled_from(["", "{}. ", "{}.", "{}) ", "{}: "]),
    st.sampled_from([" ", ", ", "-", "\t", ";", " -> ", "_"]),
    st.sampled_from([" ", "\n", "\r\n", ", "]),
    st.sampled_from(["", "Game 2\n", "Moves: ", "White: Ann\n\n"]),
    st.sampled_from(["", " 1-0", "\n0-1", " *", " -4"]),
)
def test_no_way_of_writing_a_game_gives_another(seed, ply, kind, number, gap, between, head, tail):
    game = list(random_game(FOUR_IN_A_ROW, Random(seed)))[: ply + 1][-1]
    write = {"square": str, "digit": lambda s: str(ord(s[0]) - 96), "letter": lambda s: s[0]}[kind]
    words = [write(square) for square in game.landed]
    pairs = [gap.join(words[at : at + 2]) for at in range(0, game.ply, 2)]
    text = head + between.join(number.format(n) + pair for n, pair in enumerate(pairs, 1)) + tail
    may_be_doubted = kind == "digit" or tail == " -4"
    with suppress(*[RulesError] * may_be_doubted):
        assert landed(text) == " ".join(game.landed)


def tree_of(format, rng):
    """A game with variations, some of them on variations."""
    lines = [list(random_game(format, rng))[6]]
    while len(lines) < 5:
        position = rng.choice(lines).rewound(rng.randrange(5)).as_seen()
        while position.ply < 6:
            position = position.play(rng.choice(position.landings())).with_next_direction(rng)
        if all(line.landed[:5] != position.landed[:5] for line in lines):
            lines.append(position)
    return Tree(tuple(line.as_seen() for line in lines), rng.randrange(5), rng.randrange(7))


@pytest.mark.parametrize("gravity", [*Gravity, "anticlockwise-3", "random-3"])
def test_an_address_keeps_every_line_and_the_place(gravity):
    tree = tree_of(Format.parse(f"6x6-4-{gravity}"), Random(2))
    back = read_tree(f"https://a.example/analysis/?{addresses.query_of(tree)}", GOMOKU)
    assert [(line.landed, line.revealed) for line in back.lines] == [
        (line.landed, line.revealed) for line in tree.lines
    ]
    assert (back.current, back.ply) == (tree.current, tree.ply)


@given(st.text("d1-_.0c2u", max_size=14))
def test_a_damaged_address_gives_legal_lines_or_a_refusal(damage):
    with suppress(RulesError):
        tree = addresses.tree_in(dict(parse_qsl(f"lines=d1-d1_0.1.{damage}&moves=d1")))
        assert all(line.rewound(line.ply) == line for line in tree.lines)


def test_sgf_is_written_with_the_first_mover_as_black_and_rows_from_the_top():
    tree = Tree.of(read_position(GOMOKU, "g9 h8 a1"), read_position(GOMOKU, "g9 o15"))
    assert sgf.write(tree, white="A]n", result="black").replace("\n", "") == (
        "(;FF[4]CA[UTF-8]GM[4]PB[A\\]n]RE[W+]SZ[15];B[gg](;W[hh];B[ao])(;W[oa]))"
    )


def test_sgf_comes_back_with_its_variations():
    tree = tree_of(Format(9, 7, 5, Gravity.OFF), Random(3))
    back = read_tree(sgf.write(tree, white="Zoë (;B[aa])"), FOUR_IN_A_ROW)
    assert back.lines[0] == tree.lines[0]
    assert set(back.lines) == set(tree.lines)
