"""Records from elsewhere: which game is meant, under which rule, by whom, and how many."""

import json

import pytest

from engine.rules import transcript
from engine.rules.codes import Code
from engine.rules.errors import Doubt, RulesError
from engine.rules.formats import FOUR_IN_A_ROW
from engine.rules.notation import read_position
from engine.rules.records import files
from engine.rules.records.game import Rule
from tests.support.reading import doubt_about, read_all, read_one

GOMOKU = "15x15-5-off"


def moves(game):
    return " ".join(game.line.landed)


@pytest.mark.parametrize(
    ("text", "format", "code", "readings"),
    [
        ("b2 a1", "7x6-4-down", "lands_elsewhere", {"3x3-3-off": "b2 a1", "7x6-4-down": "b1 a1"}),
        ('{"moves": ["d6"]}', "7x6-4-down", "lands_elsewhere", {"7x6-4-down": "d1"}),
        ("c3", "5x5-4-clockwise", "lands_elsewhere", {"5x5-4-off": "c3", "5x5-4-clockwise": "c1"}),
        ("h8 i9", "7x6-4-down", "does_not_fit", {GOMOKU: "h8 i9"}),
        (
            "445 2",
            "7x6-4-down",
            "digits",
            {"last_is_a_score": "d1 d2 e1", "all_played": "d1 d2 e1 b1"},
        ),
        ("3 3 0", "7x6-4-down", "digits", {"from_zero": "d1 d2 a1"}),
        ("1 4 4\n2 5 3", "7x6-4-down", "digits", {"numbered": "d1 d2 e1 c1"}),
        ("1 4 4 2 5 3", "7x6-4-down", "digits", {"all_played": "a1 d1 d2 b1 e1 c1"}),
        ("4,1 4,2 5,1", "7x6-4-down", "digits", {"column_and_row": "d1 d2 e1"}),
        ("1.2.3", "7x6-4-down", "digits", {"all_played": "a1 b1 c1"}),
        ("12 445", "7x6-4-down", "digits", {"all_played": "a1 b1 d1 d2 e1"}),
        ("445\n332", "7x6-4-down", "lines", {"all": "d1 d2 e1 c1 c2 b1"}),
        ("7,7 6,5", GOMOKU, "counted_from", {"0": "h8 g10", "1": "g9 f11", "centre": "o1 n3"}),
        ("0,-1, 2,1", "7x6-4-down", "which_board", {GOMOKU: "h9 j7", "20x20-5-off": "k11 m9"}),
        ("8,-3, 6,-4", GOMOKU, "which_board", {"20x20-5-off": "s13 q14"}),
    ],
)
def test_a_question_is_settled_by_each_of_its_answers(text, format, code, readings):
    doubt = doubt_about(text, format)
    assert doubt.code == code
    assert readings.keys() <= set(doubt.answers)
    for answer, landed in readings.items():
        assert moves(read_one(text, format, **{code: answer})) == landed
    assert doubt_about(text, format, **{code: "9x9-5-up"}).code == code


@pytest.mark.parametrize("title", ["Connect 4", "Format: 7x6-4-down"])
def test_a_text_that_names_its_game_may_name_lanes_by_any_square(title):
    assert moves(read_one(f"{title}\nd6 d6 e3")) == "d1 d2 e1"


def test_offsets_count_from_the_centre():
    assert moves(read_one("0,0, 1,1, 2,0", GOMOKU)) == "h8 i7 j8"
    assert moves(read_one("-10,9", "20x20-5-off")) == "a1"


def playok(written, size=15):
    return f'[Black "Zoë"]\n[White "Bo"]\n[Result "1-0"]\n[GameType "61,{size}"]\n\n{written} 1-0'


@pytest.mark.parametrize(
    ("written", "first", "result"),
    [
        ("1. h8 i9 2. j7 white 3. -- g7 4. f6 e5", "Zoë", "white"),
        ("1. h8 i9 2. j7 black 3. g7 f6 4. e5", "Bo", "black"),
        ("1. h8 i9 2. j7 g7 3. f6 --\n4. white -- 5. e5", "Bo", "black"),
    ],
)
def test_a_playok_record_gives_each_colour_to_the_seat_that_took_it(written, first, result):
    game = read_one(playok(written))
    assert (moves(game), game.white, game.result) == ("h8 i9 j7 g7 f6 e5", first, result)
    assert read_one(playok(written, 19)).line.format.width == 19


def test_a_playok_record_needs_no_tags_but_every_move():
    assert moves(read_one("1. h8 i9 2. j7 white 3. -- g7")) == "h8 i9 j7 g7"
    with pytest.raises(RulesError, match="Is a move missing"):
        read_one(playok("1. h8 i9 2. j7 white 4. g7 f6"))


FAR = ["a1", "c1", "e1", "g1", "i1", "k1", "m1", "o1"]


def by_first(squares):
    return " ".join(f"{own} {far}" for own, far in zip(squares.split(), FAR, strict=False))[:-3]


def by_second(squares):
    return " ".join(f"{far} {own}" for own, far in zip(squares.split(), FAR, strict=False))


SIX = "c8 d8 e8 g8 h8 f8"


@pytest.mark.parametrize(
    ("rule", "written", "ply"),
    [
        ("renju", by_first("d8 e8 f8 g8 h8"), None),
        ("renju", by_second(SIX), None),
        ("renju", by_first("f8 g8 e8 h9 h10 h8"), None),
        ("renju", by_first(SIX), 11),
        ("renju", by_first("f8 g8 h9 h10 h8"), 9),
        ("renju", by_first("e8 f8 g8 h9 h10 h11 h8"), 13),
        ("renju", by_first("d8 f8 h8 j8 g8"), 9),
        ("renju", "f8 i9 g8 j10 a9 k11 h10 l12 m13 h8", None),
        ("renju", "f8 i9 g8 j10 h9 k11 h10 l12 m13 h8", 10),
        ("standard", by_first("d8 e8 f8 g8 h8"), None),
        ("standard", by_second(SIX), 12),
        ("standard", by_first(SIX) + " o15 n14", 11),
        ("caro", "d8 c8 e8 i8 f8 a1 g8 a3 h8", 9),
        ("freestyle", by_first(SIX), None),
    ],
)
def test_another_rule_is_asked_about_only_where_it_makes_a_difference(rule, written, ply):
    places = [(ord(move[0]) - 96, 16 - int(move[1:])) for move in written.split()]
    nodes = "".join(f";{'BW'[at % 2]}[{x + 96:c}{y + 96:c}]" for at, (x, y) in enumerate(places))
    rows = "".join(f"{x},{y},0\n" for x, y in places)
    for text in (
        f"Gomoku\nRule: {rule}\n{written}",
        f"(;GM[4]SZ[15]RU[{rule.title()}]{nodes})",
        f"Piskvorky 15x15, 11:11, 0\n{rows}A.zip\nB.zip\n-1\n1,{rule.title()}15_1",
    ):
        if ply:
            doubt = doubt_about(text)
            assert (doubt.code, doubt.facts["ply"]) == (Code.OTHER_RULE, ply)
        game = read_one(text, **({"other_rule": "freestyle"} if ply else {}))
        assert game.line.landed == tuple(written.split()[:ply])
        assert game.rule == {"standard": Rule.EXACT_FIVE, "freestyle": None}.get(rule, rule)


def test_a_program_called_renju_names_no_rule():
    game = read_one("Piskvorky 15x15, 11:11, 0\n8,8,0\nRenjuSolver.zip\nYixin.zip\n-1\n1,Freestyle")
    assert (game.rule, game.white, game.black) == (None, "RenjuSolver", "Yixin")


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ("White: Zoë\nBlack: Bo\n1. d1 d2 0-1", ("Zoë", "Bo", "black")),
        ("Zoë vs Bo\n4453\nYellow resigns", ("Zoë", "Bo", "white")),
        ('[Red "Zoë"]\n[Yellow "Bo"]\n[Result "1/2-1/2"]\n1. d1 d2', ("Zoë", "Bo", "draw")),
        ('Gomoku\n[White "Bo"]\n[Black "Zoë"]\n1. h8 i9\nBlack wins', ("Zoë", "Bo", "white")),
        ("(;SZ[15]PB[Zo\\]ë]PW[Bo]RE[W+R];B[aa])", ("Zo]ë", "Bo", "black")),
        ('{"moves": "44", "white": "Zoë", "black": 7, "result": "draw"}', ("Zoë", "", "draw")),
        ("/analysis/?moves=44&white=Zo%C3%AB&black=Bo&result=black", ("Zoë", "Bo", "black")),
        ("Result: 0-1\n1212121", ("", "", "white")),
    ],
)
def test_names_and_the_result_are_given_by_who_moved_first(text, facts):
    game = read_one(text)
    assert (game.white, game.black, game.result) == facts


@pytest.mark.parametrize(
    ("charset", "name"),
    [
        ("Shift_JIS", "能表"),
        ("Shift_JIS", "ゾ"),
        ("Big5", "許功"),
        ("GB2312", "王"),
        ("ISO-8859-1", "Zoë"),
    ],
)
@pytest.mark.parametrize("saved", ["plain", "escaped", "as UTF-8"])
def test_an_sgf_file_keeps_every_move_in_any_character_set(charset, name, saved):
    written = name.encode("utf-8" if saved == "as UTF-8" else charset)
    if saved == "escaped":
        written = written.replace(b"\\", b"\\\\").replace(b"]", b"\\]")
    data = b"(;GM[4]SZ[15]CA[%s]PB[%s];B[hh]C[%s];W[ii]C[%s];B[jj])"
    game = read_one(files.text_of(data % (charset.encode(), *[written] * 3)))
    assert (moves(game), game.white) == ("h8 i7 j6", name)


def test_sgf_that_was_garbled_before_it_was_pasted_is_refused():
    data = "(;GM[4]SZ[15]CA[Shift_JIS];B[hh];W[ii]C[表];B[jj])".encode("shift_jis")
    assert doubt_about(data.decode(errors="replace")).code is Code.GARBLED


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_as_editors_save_it(encoding):
    text = "White: Zoë\n4453" if encoding == "cp1252" else "⚪⚪🔴\n🟡⚪⚪\nZoë"
    assert files.text_of(text.encode(encoding)) == text


def test_a_file_that_is_not_text_says_so():
    with pytest.raises(Doubt, match="is not text"):
        files.text_of(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")


ROUNDS = [{"format": "7x6-4-down", "moves": each} for each in ("445", "332")]
EXPORTS = [transcript.to_text(read_position(FOUR_IN_A_ROW, each["moves"]), {}) for each in ROUNDS]


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(EXPORTS),
        json.dumps(ROUNDS, indent=1),
        "\n".join(map(json.dumps, ROUNDS)),
        json.dumps({"plumbline_export": 1, "rounds": ROUNDS}),
        "id;format;moves\r\na;7x6-4-down;d1 d2 e1\r\n;;\r\nb;7x6-4-down;c1 c2 b1\r\n",
        '[White "A"]\n\n1. d1 d2 2. e1 *\n\n[White "B"]\n\n1. c1 c2\n2. b1 *\n',
        "Game 1\n445\nGame 2\n332",
        "Game 1: 445\nGame 2: 332",
        "1. d1 d2 2. e1\n1. c1 c2 2. b1",
        "445 -3\n332 2",
        "/analysis/?moves=445 /analysis/?moves=332",
    ],
)
def test_a_text_of_many_games_gives_each(text):
    assert list(map(moves, read_all(text))) == ["d1 d2 e1", "c1 c2 b1"]


@pytest.mark.parametrize(
    "text",
    [
        "(;GM[4]SZ[15];B[hh];W[ih])\n(;GM[4]SZ[15];B[hi](;W[gh])(;W[aa]))",
        "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,8,0\n-1\nPiskvorky 15x15, 11:11, 0\n8,9,0\n7,8,0",
        "0,0, 1,0\n0,1, -1,0\n",
        playok("1. h8 i8") + "\n\n" + playok("1. h7 g8"),
    ],
)
def test_a_collection_of_gomoku_gives_each_game(text):
    assert list(map(moves, read_all(text, GOMOKU))) == ["h8 i8", "h7 g8"]


def test_several_drawings_are_several_positions():
    games = read_all("One\nx..\n...\n...\n\nTwo\n...\n.x.\n...\n", "3x3-3-off")
    assert list(map(moves, games)) == ["a3", "b2"]


def test_lines_that_may_each_be_a_game_are_asked_about():
    assert doubt_about("445\n332").answers == ("each", "all")
    assert list(map(moves, read_all("445\n332", lines="each"))) == ["d1 d2 e1", "c1 c2 b1"]


def test_one_bad_game_does_not_spoil_the_file_and_another_rule_is_asked_about_once():
    six = ";B[ch];W[aa];B[dh];W[ca];B[eh];W[ea];B[gh];W[ga];B[hh];W[ia];B[fh]"
    text = f"(;SZ[15];B[aa])(;SZ[15];B[aa];W[aa])(;SZ[15]RU[1]{six})(;SZ[15];B[a"
    assert doubt_about(text).facts["count"] == 1
    for answer, expected in (("freestyle", [0, 1, 0, 1]), ("leave-out", [0, 1, 1, 1])):
        entries = read_all(text, other_rule=answer)
        assert [isinstance(entry, RulesError) for entry in entries] == expected


def test_too_many_games_or_characters_are_refused():
    assert doubt_about("(;SZ[15];B[aa])" * 1001).code is Code.TOO_MANY
    assert doubt_about("4453\n" * 40_001).code is Code.TOO_LONG
