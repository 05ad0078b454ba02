"""The laboratory keeps facts, and words them for each reader."""

import re

import pytest
from django.template.loader import render_to_string
from django.utils import translation

from engine.laboratory.findings import Findings, Lineup
from engine.rules.formats import FOUR_IN_A_ROW
from engine.rules.position import Result
from games.formats import catalog
from laboratory.forms import FormatForm
from laboratory.report import Report
from laboratory.views import testing
from tests.support.languages import disguised, pseudo

WHITE, BLACK, DRAW = 21, 22, 0  # a round's ending


@pytest.mark.parametrize(
    ("tally", "proved", "sentence"),
    [
        ((50, 0, 50), None, "A fair game."),
        ((65, 0, 35), None, "White has an edge, winning 65% of the rounds"),
        ((35, 0, 65), None, "Black has an edge, winning 65% of the rounds"),
        ((80, 5, 15), None, "White wins 80% of the rounds and loses 15%."),
        ((15, 5, 80), None, "Black wins 80% of the rounds and loses 15%."),
        ((15, 5, 80), Result.WHITE, "White wins with perfect play, .* Black wins 80%"),
        ((80, 5, 15), Result.BLACK, "Black wins with perfect play, .* White wins 80%"),
        ((10, 80, 10), None, "80% of the rounds fill the board"),
    ],
)
def test_each_verdict_is_one_sentence_that_names_the_right_side(tally, proved, sentence):
    white, draw, black = tally
    endings = ([WHITE] * white + [DRAW] * draw + [BLACK] * black) * 2
    lineups = {str(FOUR_IN_A_ROW): dict.fromkeys(Lineup, endings)}
    report = Report(Findings(FOUR_IN_A_ROW, proved, endings=lineups))
    assert re.search(sentence, report.verdict_in_words)
    with pseudo():
        assert re.fullmatch("⟦[^⟦]+⟧", report.verdict_in_words)


@pytest.mark.django_db
def test_a_reports_machine_values_are_the_same_in_every_language():
    def machine_values():
        game, panel = catalog.named_format(FOUR_IN_A_ROW), testing.test_panel(FOUR_IN_A_ROW)
        html = render_to_string("laboratory/report.html", {"panel": panel, "game": game})
        return re.findall(r' (data-[a-z]+|width|x)="([^"]*)"', html)

    english = machine_values()
    assert {"data-white", "data-verdict", "width"} <= dict(english).keys()
    for language in (translation.override("de"), pseudo()):
        with language:
            assert machine_values() == english


def test_the_designer_objects_in_the_readers_language():
    design = {"width": 7, "height": 6, "target": 4, "gravity": "down"}
    rule = "The width must be a whole number from %(low)d to %(high)d."
    with pseudo():
        errors = FormatForm(design | {"width": "wide"}).errors
        assert errors["width"] == [disguised(rule) % {"low": 3, "high": 20}]
        assert FormatForm(design | {"target": 9}).errors["target"][0].startswith("⟦")
