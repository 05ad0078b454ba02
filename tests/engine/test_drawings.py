"""Boards as people and programs draw them."""

import json
from random import Random

import pytest

from engine.rules.codes import Code
from engine.rules.formats import FOUR_IN_A_ROW, Format
from engine.rules.squares import square_at
from tests.support.boards import random_game
from tests.support.reading import doubt_about, read_all, read_one, sides


def cells(position, marks):
    """Rows from the top. The marks are for an empty square, White and Black."""
    format, mark = position.format, dict(zip([None, "white", "black"], marks, strict=True))
    return [
        [mark[position.pieces.get(square_at(column, row))] for column in range(format.width)]
        for row in reversed(range(format.height))
    ]


def style(marks, gap="", row="{cells}", between="", top="", base=""):
    def draw(position):
        rows, width = cells(position, marks), position.format.width
        parts = {
            "digits": gap.join(str(column + 1) for column in range(width)),
            "from_0": gap.join(map(str, range(width))),
            "letters": gap.join("ABCDEFGHJKLMNOPQRST"[:width]),
            "keys": "".join(f"{column + 1}\ufe0f\u20e3" for column in range(width)),
            "dashes": "-" * (2 * width + 1),
            "ruled": "+".join(["---"] * width),
            "boxed": "┼".join(["───"] * width),
            "table": "|".join([":-:"] * width),
        }
        lines = [
            row.format(cells=gap.join(each), up=len(rows) - at, down=at)
            for at, each in enumerate(rows)
        ]
        body = (f"\n{between}\n" if between else "\n").format(**parts).join(lines)
        return "\n".join(filter(None, [top.format(**parts), body, base.format(**parts)]))

    return draw


STYLES = {
    "compact": style(".XO"),
    "o starts": style(".ox", " "),
    "dashes": style("-XO", " ", base="{dashes}"),
    "compact dashes": style("-XO"),
    "underscores": style("_RY", " ", top="{from_0}"),
    "stars": style("*BW", "  "),
    "nought as zero": style(".X0", " "),
    "coordinates": style(
        ".XO", " ", "{up:2} {cells} {up}", top="   {letters}", base="   {letters}"
    ),
    "rows from the top": style("·●○", " ", "{down}: {cells}"),
    "frame": style(".XO", " ", "| {cells} |", top="+{dashes}+", base="+{dashes}+"),
    "frame and labels": style(".XO", " ", "{up} | {cells} |", base="  +{dashes}+\n    {letters}"),
    "bars": style(" XO", "|", "|{cells}|", base="{dashes}\n {digits}"),
    "bars and labels": style(" XO", " | ", "{up} | {cells} |", base="    {letters}"),
    "floors": style("_XO", "|", "|{cells}|"),
    "wide floors": style(["___", "_X_", "_O_"], "|", "|{cells}|"),
    "open grid": style(" XO", " | ", " {cells} ", between="{ruled}"),
    "closed grid": style(" XO", " | ", "| {cells} |", "+{ruled}+", "+{ruled}+", "+{ruled}+"),
    "box": style(" XO", " │ ", "│ {cells} │", "├{boxed}┤", "┌{boxed}┐", "└{boxed}┘"),
    "markdown": style(" XO", " | ", "| {cells} |", top="| {digits} |\n|{table}|"),
    "brackets": style(["[ ]", "[X]", "[O]"]),
    "go board": style("┼●○", "─"),
    "quoted": style(".XO", " ", "> {cells}"),
    "spreadsheet": style(["", "X", "O"], "\t"),
    "csv": style(["", "X", "O"], ","),
    "numbers": style("012", " "),
    "compact numbers": style("012"),
    "numpy": style(["0.", "1.", "2."], " ", " [{cells}]"),
    "signs": style([" 0", " 1", "-1"], " ", " [{cells}]"),
    "lists": lambda position: str(cells(position, [0, 1, 2])),
    "lists of text": lambda position: "\n".join(map(str, cells(position, " XO"))),
    "discs": style("⚪🟡🔴", top="{keys}"),
    "discs on black": style(["⚫\ufe0f", "🔴", "🔵"], " "),
    "discs on blue": style("🟦🔴🟡"),
    "discs in a frame": style("⚪🔴🟡", row="🟦{cells}🟦"),
    "stones": style("➕⚫⚪"),
    "crosses": style("⬜❌⭕"),
    "shortcodes": style([":white_circle:", ":red_circle:", ":yellow_circle:"], " "),
}
WRAPPINGS = [
    lambda text: text,
    lambda text: f"Wow\nWho wins here after 11 moves?\n```\n{text}\n```\nThanks!",
    lambda text: "\n".join(line.rstrip(" ") for line in text.splitlines()).replace("\n", "\r\n"),
]


def played(format, ply, seed=1):
    games = (list(random_game(Format.parse(format), Random(seed + n))) for n in range(99))
    return next(game[ply] for game in games if len(game) > ply)


POSITIONS = [played("7x6-4-down", 3), played("7x6-4-down", 27), played("9x9-5-clockwise", 15)]
POSITIONS += [played("3x3-3-off", 5), played("3x3-3-off", 7, seed=4)]


@pytest.mark.parametrize("draw", STYLES.values(), ids=STYLES)
def test_each_style_of_drawing_gives_its_position(draw):
    for position, wrap in zip(POSITIONS * 2, WRAPPINGS * 4, strict=False):
        game = read_one(text := wrap(draw(position)), position.format)
        assert (game.line.pieces, game.guessed) == (position.pieces, position.ply), text


@pytest.mark.parametrize("name", ["coordinates", "stones", "go board", "numbers"])
def test_a_gomoku_board_has_labels_of_two_digits(name):
    position = played("15x15-5-off", 21)
    assert read_one(STYLES[name](position), position.format).line.pieces == position.pieces


def test_free_squares_may_be_numbered():
    line = read_one("1 | 2 | 3\n---------\n4 | X | O\n---------\nX | 8 | 9", "3x3-3-off").line
    assert sides(line.landed) == ("a1 b2", "c2")


EVEN = ".......\n" * 5 + "..XO..."


def test_equal_counts_ask_who_started():
    doubt = doubt_about(EVEN)
    assert (doubt.code, doubt.answers) == (Code.WHO_STARTED, ("O", "X"))
    game = read_one(EVEN, who_started="O")
    assert (game.line.landed, game.white, game.black) == (("d1", "c1"), "O", "X")
    assert doubt_about(".......\n" * 4 + "...O...\n...X...").answers == ("X",)


@pytest.mark.parametrize("remark", ["O to move", "It is O's turn.", "Turn: O", "O went first"])
def test_a_remark_can_say_who_started(remark):
    assert read_one(f"{EVEN}\n{remark}").line.landed == ("d1", "c1")


def test_a_remark_that_the_counts_deny_is_named():
    assert doubt_about(EVEN.replace("XO.", "XOX") + "\nX to play").code is Code.WRONG_TURN


def test_moves_beside_a_drawing_give_the_real_order_or_a_refusal():
    game = read_one(f"Moves: 43\n{EVEN}")
    assert (game.line.landed, game.guessed) == (("d1", "c1"), 0)
    assert doubt_about(f"Moves: 45\n{EVEN}").code is Code.OTHER_MOVES


def test_a_drawing_of_another_size_asks_which_game_it_is():
    assert doubt_about("x..\n.o.\n..x").answers[0] == "3x3-3-off"
    assert str(read_one("x..\n.o.\n..x", other_size="3x3-3-off").line.format) == "3x3-3-off"
    assert read_one("Tic-tac-toe\nx..\n.o.\n..x").line.ply == 3
    cropped = "...O...\n..XX..."
    assert doubt_about(cropped).answers == ("7x6-4-down",)
    assert sides(read_one(cropped, other_size="7x6-4-down").line.landed) == ("c1 d1", "d2")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (".......\n" * 4 + "...O..\n..XX...", Code.RAGGED),
        (".......\n" * 4 + "...Q...\n..XX...", Code.RAGGED),
        (".......\n" * 4 + "...X...\n..XOQ..", Code.RAGGED),
        (".......\n" * 5 + ".XORX..", Code.MARKS),
        (("x" + "." * 20 + "\n") * 3, Code.NO_SUCH_SIZE),
        (json.dumps({"board": [0] * 40 + [1]}), Code.BOARD_LENGTH),
        (json.dumps({"board": [0] * 41 + [None]}), Code.BOARD_VALUE),
        ("x,o," + "b," * 39 + "win", Code.BOARD_LENGTH),
    ],
)
def test_a_damaged_drawing_is_named(text, code):
    assert doubt_about(text).code is code


def test_a_kaggle_observation_is_read_as_json_as_python_prints_it_and_with_its_settings():
    position = played("7x6-4-down", 12)
    board = [cell for row in cells(position, [0, 1, 2]) for cell in row]
    observation = {"remainingOverageTime": 60, "step": 12, "board": board, "mark": 1}
    for text in (json.dumps({"observation": observation}, indent=2), str(observation), str(board)):
        assert read_one(text, "3x3-3-off").line.pieces == position.pieces
    assert read_one(str({"board": list(map(float, board))})).line.pieces == position.pieces
    for indent in (None, 2):
        nested = json.dumps({"board": cells(position, [0, 1, 2])}, indent=indent)
        assert read_one(nested).line.pieces == position.pieces
    settings = {"rows": 7, "columns": 6, "inarow": 5}
    text = json.dumps({"board": [0] * 41 + [1], "configuration": settings})
    assert str(read_one(text).line.format) == "6x7-5-down"


def test_rows_of_the_uci_data_are_read_one_or_many():
    position = played("7x6-4-down", 8)
    row = [cell for column in zip(*cells(position, "bxo")[::-1], strict=True) for cell in column]
    heading = ",".join(square_at(x, y) for x in range(7) for y in range(6))
    for text in (";".join(row), f"{heading},class\n{','.join(row)},draw\n", '"' + '","'.join(row)):
        line = read_one(text, "15x15-5-off").line
        assert (line.format, line.pieces) == (FOUR_IN_A_ROW, position.pieces)
    assert len(read_all(f"{','.join(row)},win\n" * 3)) == 3


@pytest.mark.parametrize(
    ("record", "first", "second", "guessed", "name"),
    [
        ("AB[aa][bb]AW[cc];W[dd];B[ee]", "a15 b14 e11", "c13 d12", 3, "B"),
        (";AB[aa:ba]AW[cc][dd]", "a15 b15", "c13 d12", 4, "B"),
        ("AB[aa]AW[cc]PL[W]", "c13", "a15", 2, "W"),
        ("AB[aa]AW[cc][dd](;B[ee])(;B[ff])", "c13 d12", "a15 e11", 3, "W"),
        ("AB[aa][bb];AE[bb];W[dd]", "a15", "d12", 1, "B"),
        (";W[aa];B[bb]", "a15", "b14", 0, "W"),
    ],
)
def test_sgf_stones_are_put_in_an_order_before_its_moves(record, first, second, guessed, name):
    game = read_one(f"(;GM[4]SZ[15]PB[B]PW[W]{record})")
    assert (*sides(game.line.landed), game.guessed, game.white) == (first, second, guessed, name)


@pytest.mark.parametrize(
    ("record", "code"),
    [
        ("AB[aa][bb]", Code.UNEVEN),
        ("AB[aa];B[bb]", Code.WRONG_TURN),
        (";B[aa];AW[bb]", Code.LATE_SET_UP),
    ],
)
def test_sgf_stones_that_no_game_gives_are_named(record, code):
    assert doubt_about(f"(;GM[4]SZ[15]{record})").code is code
