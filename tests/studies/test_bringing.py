"""Bringing a game or a position to the analysis board, through its pages."""

import html
import re
from urllib.parse import parse_qsl, urlsplit

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from common.refusals import Refusal
from engine.rules.formats import FOUR_IN_A_ROW
from engine.rules.records import addresses
from studies.bringing import sources
from tests.support.boards import cases
from tests.support.reading import assert_is_the_case, sides

pytestmark = pytest.mark.django_db

DRAWING = ".......\n" * 4 + "...O...\n..XX..."


def opened(response):
    assert response.status_code == 302, response.context["form"].problem
    return addresses.game_in(dict(parse_qsl(urlsplit(response.url).query)))


def press(client, page, label):
    """Send the question's form, with nothing but what the page holds."""
    form = next(each for each in page.text.split("<form") if 'name="answers"' in each)
    form = form.partition("</form>")[0]
    fields = dict(re.findall(r'<input type="hidden" name="(\w+)" value="([^"]*)"', form))
    [fields["answers"]] = re.findall(rf'name="answers" value="([^"]*)">{label}', form)
    return client.post("/analysis/", {name: html.unescape(it) for name, it in fields.items()})


def upload(client, data, **fields):
    return client.post("/analysis/", {"file": SimpleUploadedFile("game", data), **fields})


def test_each_known_paste_opens_its_game_or_names_the_doubt(client):
    for case in cases("pastes"):
        page = client.post("/analysis/", {"text": case["text"], "format": case["format"]})
        if page.status_code == 302:
            assert_is_the_case(opened(page).line.landed, case)
        else:
            assert case.get("refuse") or case.get("may_refuse"), case["text"]
            assert html.escape(page.context["form"].problem) in page.text
            assert html.escape(case["text"]) in page.text


def test_one_press_answers_each_question_and_earlier_answers_are_kept(client):
    page = client.post("/analysis/", {"text": "   | X |  \n   | O |  \n   |   |  "})
    assert "The drawing is 3×3, which is not the size of Four in a Row." in page.text
    game = opened(press(client, press(client, page, "Tic-tac-toe"), "O started"))
    assert (str(game.line.format), game.line.landed) == ("3x3-3-off", ("b2", "b3"))


@pytest.mark.parametrize(
    ("text", "format", "words"),
    [
        ("b2 a1", "", "In Four in a Row, the move b2 would land on b1."),
        ("h8 i9", "", "Move 1, h8, cannot be played in Four in a Row."),
        ("3 3 0", "", "Are the columns counted from 0?"),
        ("445\n332", "", "Is it 2 separate games?"),
        ("7,7 6,5", "15x15-5-off", "From the centre"),
        ("0,-1, 2,1", "", "Which board is this opening for?"),
        ("Renju\nf8 a1 g8 c1 h9 e1 h10 g1 h8", "", "names the rule “Renju”, and at move 9"),
        (".x.\n...\nxo.", "3x3-3-down", "The piece on b3 is floating"),
        ("...\nx..\nxx.", "3x3-3-down", "X has 3 pieces, and the other side has 0."),
        ("x..\nooo\nxxx", "3x3-3-off", "two winners"),
        ("x..\n.o\t\n..x\n....", "3x3-3-off", "is not like the others"),
    ],
)
def test_a_doubt_is_put_in_words(client, text, format, words):
    page = client.post("/analysis/", {"text": text, "format": format})
    assert page.status_code == 400
    assert words in page.text


def test_a_turning_game_that_was_named_on_purpose_takes_the_squares_as_picked(client):
    fields = {"text": "c3 c4 e2 e4", "format": "5x5-4-clockwise"}
    assert opened(client.post("/analysis/", fields)).line.landed == ("c1", "c2", "d2", "a4")
    left_as_shown = client.post("/analysis/?format=5x5-4-clockwise", fields)
    assert "Which game is this?" in left_as_shown.text
    fixed = client.post("/analysis/", {**fields, "format": "5x5-4-down"})
    assert "Which game is this?" in fixed.text


def test_the_board_says_that_an_order_is_a_guess_and_so_do_its_exports(client):
    page = client.post(
        "/analysis/", {"text": "Gomoku\n" + "x" + ("." * 14 + "\n.") * 14 + "." * 14}
    )
    assert "their order is a guess" in client.get(page.url).text
    assert "their order is a guess" not in client.get("/analysis/?moves=44").text
    for kind in ("txt", "json", "sgf"):
        text = client.get(f"/analysis/export.{kind}?{urlsplit(page.url).query}").text
        game = opened(client.post("/analysis/", {"text": text}))
        assert (game.line.landed, game.guessed, game.white) == (("a15",), 1, "X")


def test_the_board_names_the_rule_and_the_players_as_text(client):
    text = "(;GM[4]SZ[15]RU[Renju]PB[<b>Ann]PW[Bo];B[hh])"
    page = client.post("/analysis/", {"text": text}, follow=True).text
    assert "played under the rule “Renju”" in page
    assert "<bdi>&lt;b&gt;Ann</bdi>" in page


def test_a_file_is_read_from_its_bytes_in_place_of_the_text(client):
    data = "(;GM[4]SZ[15]CA[Shift_JIS]PB[能];B[hh];W[ii]C[表];B[jj])".encode("shift_jis")
    game = opened(upload(client, data, text="4453"))
    assert (game.line.landed, game.white) == (("h8", "i7", "j6"), "能")


def test_a_question_about_a_file_needs_no_second_upload(client):
    page = upload(client, "1. b2 a1".encode("utf-16"))
    assert opened(press(client, page, "Tic-tac-toe")).line.landed == ("b2", "a1")


@pytest.mark.parametrize(
    ("data", "words"),
    [(b"4" * 200_001, "limit is 200 KB"), (b"PK\3\4\0\0", "not text"), (b"\n", "nothing in it")],
    ids=["large", "binary", "blank"],
)
def test_a_file_that_cannot_be_read_says_why_and_the_text_is_kept(client, data, words):
    page = upload(client, data, text="my own words")
    assert page.status_code == 400
    assert words in page.text
    assert "my own words" in page.text


def test_a_file_of_many_games_lists_them_and_says_which_it_could_not_read(client):
    page = upload(client, b"(;SZ[15]PB[Ann];B[aa])(;SZ[15];B[aa];W[aa])(;SZ[15]PB[Bo];B[bb])")
    assert [row.game.white for row in page.context["rows"]] == ["Ann", "Bo"]
    assert "Game 2: Move 2: Square a15 is taken." in page.text


def test_long_texts_are_rationed_and_short_ones_are_not(client, settings):
    settings.LIMITS = settings.LIMITS | {"analyses_per_min": 1}
    long = {"text": "4453".ljust(10_000)}
    assert opened(client.post("/analysis/", long)).line.ply == 4
    assert "Wait a minute" in client.post("/analysis/", long).text
    assert opened(client.post("/analysis/", {"text": "4453"})).line.ply == 4


def test_a_form_without_buttons_is_told_how_to_answer_in_the_text():
    even = DRAWING.replace("XX.", "XXO")
    with pytest.raises(Refusal, match="Add a line such as “O started”"):
        sources.read_one(even.replace("...O...\n..XXO", ".......\n..XO."), FOUR_IN_A_ROW, None)
    assert sources.read_one(f"{even}\nX started", FOUR_IN_A_ROW, None).line.ply == 4


def edit(client, **fields):
    return client.post("/analysis/editor/", {"format": "6x6-4-random-3", **fields})


def test_the_editor_opens_a_position_in_a_guessed_order(client):
    game = opened(edit(client, white="a1-a2", black="a6"))
    assert (sides(game.line.landed), game.guessed) == (("a1 a2", "a6"), 3)
    assert opened(edit(client)).line.ply == 0


def test_the_editor_asks_who_started_and_says_when_the_colours_change(client):
    assert "Black started" in edit(client, white="a1", black="b1").text
    page = edit(client, white="a1", black="b1", answers="who_started=black")
    assert opened(page).line.landed == ("b1", "a1")
    assert "changed colours" in client.get(page.url).text


def test_the_editor_keeps_the_pieces_and_points_at_those_at_fault(client):
    start = edit(client, white="a1-c3-z9", black="b1").context["start"]
    assert start["pieces"] == {"a1": "white", "c3": "white", "b1": "black"}
    assert start["faulty"] == ["c3"]
    page = client.get("/analysis/editor/?format=30x6-4-down&white=a1")
    assert (page.status_code, page.context["start"]["pieces"]) == (400, {"a1": "white"})
    assert "The width must be from 3 to 20" in page.text
