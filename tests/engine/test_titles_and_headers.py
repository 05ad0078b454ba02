"""What stands around a game's moves can make it another game, and is never passed over then."""

import pytest

from engine.rules.codes import Code
from engine.rules.errors import RulesError
from engine.rules.records.game import Rule
from tests.support.reading import doubt_about, read_all, read_one

GOMOKU = "15x15-5-off"
BY_COLUMN = [f"{letter}{row}" for letter in "abcdefg" for row in range(1, 7)]
BY_ROW = sorted(BY_COLUMN, key=lambda square: square[::-1])
PIECES = {"a1": "x", "b1": "o", "class": "win"}
SIX = "c8 a1 d8 c1 e8 e1 g8 g1 h8 i1 f8"


def row(names):
    return ",".join(PIECES.get(name, "b") for name in names)


@pytest.mark.parametrize(
    "names",
    [
        [*BY_COLUMN, "class"],
        [*BY_ROW, "class"],
        ["class", *reversed(BY_COLUMN)],
        sorted([*BY_COLUMN, "class"]),
    ],
)
def test_a_uci_row_is_read_by_its_header(names):
    arff = "".join(f"@attribute {name} {{b,o,x}}\n" for name in names) + "@data"
    for header in (",".join(names), ",".join(f'"{name.upper()}"' for name in names), arff):
        for count in (1, 2):
            games = read_all(header + f"\n{row(names)}" * count)
            assert [game.line.landed for game in games] == [("a1", "b1")] * count


def test_numbered_columns_are_put_in_the_order_of_their_numbers():
    squares = dict(sorted((f"V{at}", square) for at, square in enumerate(BY_COLUMN, 1)))
    assert read_one(f"{','.join(squares)}\n{row(squares.values())}").line.landed == ("a1", "b1")


@pytest.mark.parametrize(
    "names", [["a1", *BY_COLUMN[:-1]], [f"r{y}c{x}" for y in range(6) for x in range(7)]]
)
def test_a_header_that_names_other_columns_is_refused(names):
    assert doubt_about(f"{','.join(names)}\n{row(BY_COLUMN)}").code is Code.HEADER


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Connect 4 8x7\n1. d1 d2", Code.OTHER_TITLE),
        ("Connect Five\n4455", Code.OTHER_TITLE),
        ("6 in a row\n1. d1 d2", Code.OTHER_TITLE),
        ("Connect 5\n" + ".......\n" * 4 + ".ooo...\n.xxxx..", Code.OTHER_TITLE),
        ("Connect 4 PopOut\n4455", Code.OTHER_GAME),
        ("Pente\n1. d1 d2", Code.OTHER_GAME),
        ("(;GM[4]SZ[19]RU[Pente];B[jj])", Code.OTHER_GAME),
        ('{"format": "15x15-5-off", "moves": "h8", "rule": "pente"}', Code.OTHER_GAME),
    ],
)
def test_a_title_of_another_game_is_not_passed_over(text, code):
    assert doubt_about(text).code is code


@pytest.mark.parametrize(
    ("text", "chosen", "meant"),
    [
        ("Gomoku 19x19\n1. k10 l10", "7x6-4-down", "19x19-5-off"),
        ("Connect 4, 6x7\n44", "7x6-4-down", "7x6-4-down"),
        ("Connect 5 (9x7)\n44", "9x7-5-down", "9x7-5-down"),
        ("Connect Five\nFormat: 9x7-5-down\n44", "7x6-4-down", "9x7-5-down"),
        ("I had three in a row\n44", "7x6-4-down", "7x6-4-down"),
    ],
)
def test_a_title_that_suits_the_game_lets_it_open(text, chosen, meant):
    line = read_one(text, chosen).line
    assert (str(line.format), line.ply) == (meant, 2)


def test_a_game_of_go_is_not_taken_for_gomoku():
    with pytest.raises(RulesError, match="is of game “1”"):
        read_one("(;SZ[19]KM[6.5];B[pd];W[dd])")


@pytest.mark.parametrize("title", ["Caro", "Rule: exactly five"])
def test_a_rule_still_counts_once_a_question_has_settled_the_game(title):
    text = f"{title}\n{SIX}"
    assert doubt_about(text, does_not_fit=GOMOKU).code is Code.OTHER_RULE


def test_json_may_name_its_rule_and_a_player_may_be_called_like_one():
    text = f'{{"format": "{GOMOKU}", "moves": "{SIX}", "rule": "renju"}}'
    assert doubt_about(text).facts["rule"] is Rule.RENJU
    assert read_one("Caro vs Bo\n4453").rule is None


def test_a_name_may_end_in_a_number_or_a_rating():
    game = read_one("White: Ann (1500)\nBlack: bo_99\n4453")
    assert (game.white, game.black, game.line.ply) == ("Ann (1500)", "bo_99", 4)
