"""What the rules refuse reaches a visitor in their language, and a command in English."""

import re
from html import unescape

import pytest
from django.utils import translation

from engine.rules.codes import Code
from engine.rules.errors import RulesError
from engine.rules.formats import FOUR_IN_A_ROW, Format
from engine.rules.gravity import Gravity
from engine.rules.notation import read_position
from engine.rules.sentences.filling import SENTENCES
from games.formats import refusals
from games.models import Round
from tests.support.languages import disguised, pseudo

pytestmark = pytest.mark.django_db


def refusal_of(moves, format=FOUR_IN_A_ROW):
    with pytest.raises(RulesError) as raised:
        read_position(format, moves)
    return raised.value


def test_every_code_has_a_sentence():
    assert set(SENTENCES) == set(Code)


def test_one_refusal_is_worded_for_each_reader_and_stays_english_for_a_command():
    error = refusal_of("4444444")
    with pseudo():
        reason = disguised("Column %(column)s is full.") % {"column": "d"}
        assert refusals.worded(error) == reason
        whole = disguised("Move %(ply)d: %(reason)s") % {"ply": 7, "reason": reason}
        assert refusals.explained(error) == whole
        assert error.explained == "Move 7: Column d is full."
    assert refusals.explained(error) == "Move 7: Column d is full."


def test_what_was_typed_is_never_taken_for_a_parameter():
    assert "“%(width)d”" in refusals.worded(refusal_of(["%(width)d"]))


def test_a_limit_is_grouped_as_the_reader_groups_digits():
    error = refusal_of("4" * 20_001)
    with translation.override("de"):
        assert "20.000" in refusals.worded(error)
        assert "20,000" in str(error)


@pytest.mark.parametrize("gravity", [each for each in Gravity if not each.turns])
def test_each_gravity_that_never_turns_has_a_sentence(gravity):
    with pytest.raises(RulesError, match=f"Gravity {gravity} never turns"):
        Format(5, 5, 4, gravity, 3)


@pytest.mark.parametrize("text", ["1. b2 a1", "(;SZ[15];B[aa];W[b", "4444444", '{"moves": }'])
def test_the_import_form_words_questions_and_refusals(client, text):
    with pseudo():
        page = client.post("/analysis/", {"text": text}).text
    [alert] = re.findall(r'<p[^>]* role="alert">(.+?)</p>', page)
    assert not re.search("[a-z]{3}", re.sub("<[^>]*>|⟦.*?⟧(?= [⟦<]|$)", "", unescape(alert)))


def test_an_imported_game_without_names_holds_no_language(client):
    with pseudo():
        client.post("/analysis/review/?moves=4455", {"side": "white"})
        round = Round.objects.get()
        assert (round.white_name, round.black_name) == ("White", "Black")
        assert round.white_shown == disguised("White")


@pytest.mark.parametrize("text", ["４４５３", "４、４、５、３。", "ｄ１，ｄ２；ｅ１\u3000ｃ１"])
def test_a_chinese_keyboard_writes_the_same_moves(text):
    assert read_position(FOUR_IN_A_ROW, text).landed == ("d1", "d2", "e1", "c1")
