"""Threes as a design, and what a page claims of a design that nobody has measured."""

from importlib import import_module
from itertools import product

import pytest
from django.apps import apps

from engine.laboratory.findings import Findings, Lineup
from engine.laboratory.neighbours import neighbours
from engine.rules.formats import PAIRS, THREES, Format, problems
from engine.rules.gravity import Gravity
from games.formats import saved_games
from games.formats.catalog import named_format
from games.formats.known_results import known_result
from laboratory import trials
from laboratory.models import Trial
from laboratory.report import Report
from tests.support.people import client_of

pytestmark = pytest.mark.django_db

DESIGN = {"width": 7, "height": 7, "target": 5, "gravity": "anticlockwise"}
IN_PAIRS, IN_THREES = Format.parse("7x7-5-anticlockwise"), Format.parse("7x7-5-anticlockwise-3")


def test_threes_are_a_format_of_their_own(guest):
    client = client_of(guest)
    assert client.post("/more-games/", DESIGN | {"name": "Two"}).url == f"/games/{IN_PAIRS}/"
    page = client.post("/more-games/", DESIGN | {"spell": 3, "name": "Three"}, follow=True).text
    assert "gravity anticlockwise in threes" in page
    assert "lasts for three moves" in page
    client.post(f"/games/{IN_THREES}/preferences/", {"strength": "casual"})
    setups = [client.get(f"/games/{each}/").context["form"] for each in (IN_PAIRS, IN_THREES)]
    assert [form.initial["strength"] for form in setups] == ["tactical", "casual"]
    assert [game.format for game in saved_games.of(guest)] == [IN_THREES, IN_PAIRS]
    undo = client.post(f"/games/{IN_THREES}/unsave/", follow=True).text
    assert '<input type="hidden" name="spell" value="3">' in undo
    pictures = {client.get(f"/games/{each}/picture.png").content for each in (IN_PAIRS, IN_THREES)}
    assert len(pictures) == 2


@pytest.mark.parametrize(
    ("gravity", "spell", "words"),
    [("down", "3", "turn"), ("clockwise", "4", "2 or 3"), ("random", "0", "2 or 3")],
)
def test_a_bad_suffix_is_explained(client, gravity, spell, words):
    design = DESIGN | {"gravity": gravity, "spell": spell}
    assert words in client.get("/more-games/describe/", design).json()["errors"]["spell"]
    assert words in client.post("/more-games/", design).context["form"].errors["spell"][0]
    refused = client.get(f"/games/7x7-5-{gravity}-{spell}/", headers={"Accept": "application/json"})
    assert refused.status_code == 404
    assert "suffix" in refused.json()["error"] or words in refused.json()["error"]


def test_the_same_board_in_threes_is_tried_and_offered_first(client):
    for is_drawn_out in (True, False):
        assert neighbours(IN_PAIRS, is_drawn_out=is_drawn_out)[0] == IN_THREES
    assert {each.spell for each in neighbours(IN_THREES, is_drawn_out=False)[:2]} == {THREES}
    findings = Findings(IN_PAIRS)
    while run := findings.next_run:
        is_level = run.format.gravity is Gravity.DOWN
        findings.record(run, 7 + (is_level and len(run.endings) % 2))
    assert [str(game.format) for game, _ in Report(findings).nearby][:2] == [
        str(IN_THREES),
        "7x7-5-down",
    ]
    assert 'href="/games/8x8-6-clockwise-3/"' in client.get("/games/8x8-6-clockwise/").text


def test_no_advantage_is_claimed_against_the_figures(client):
    assert "big advantage" not in client.get("/games/3x8-8-random/").text
    assert "big advantage" in client.get("/games/9x9-5-random/").text
    draws = {"9x9-5-random": dict.fromkeys(Lineup, [0] * 200)}
    Trial.objects.create(format="9x9-5-random", findings={"endings": draws})
    page = client.get("/games/9x9-5-random/").text
    assert 'data-draw="100"' in page
    assert "big advantage" not in page


def test_no_design_is_advised_or_accused_without_the_room_for_it():
    sides = (3, 4, 5, 8, 20)
    for parts in product(sides, sides, range(3, 11), Gravity, (PAIRS, THREES)):
        if problems(*parts):
            continue
        format = Format(*parts)
        known = known_result(format)
        if format.target == max(format.width, format.height):
            assert "longer target" not in str(known)
        if not known and format.target >= min(format.width, format.height):
            assert not named_format(format).is_lopsided
        for is_drawn_out in (True, False):  # a Format that cannot be refuses to be made
            assert format not in neighbours(format, is_drawn_out=is_drawn_out)


def test_a_test_from_before_threes_stays_finished():
    endings = {str(IN_PAIRS): dict.fromkeys(Lineup, [7] * 200)}
    Trial.objects.create(format=str(IN_PAIRS), findings={"endings": endings, "looks_nearby": True})
    import_module("laboratory.migrations.0003_threes_nearby").settle_turning_tests(apps, None)
    assert trials.status(IN_PAIRS).state is trials.State.DONE
