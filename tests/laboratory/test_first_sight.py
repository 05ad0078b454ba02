"""What a game's page and More Games show first, and what they fold away."""

import re

import pytest
from django.template.loader import render_to_string

from engine.laboratory.findings import Verdict
from games.formats import catalog

pytestmark = pytest.mark.django_db


def unfolded(page):
    return re.sub(r"<details(?![^>]* open).*?</details>", "", page.text, flags=re.DOTALL)


def test_a_games_page_is_for_playing(client):
    page = client.get("/four-in-a-row/")
    assert "Start game" in unfolded(page)
    for words in ("Test this game", "Find even openings", "Practise now", "Solved", "A match"):
        assert words in page.text
        assert words not in unfolded(page)


@pytest.mark.parametrize("query", ["length=match", "even=on"])
def test_a_fairer_way_to_play_is_in_sight_once_it_is_chosen(client, query):
    assert "One round" in unfolded(client.get(f"/four-in-a-row/?{query}"))


def test_a_lopsided_game_says_so_outside_the_fold(client):
    assert "a match is fairer" in unfolded(client.get("/games/15x15-5-off/"))


def test_more_games_leads_with_games_that_differ_and_then_the_other_close_ones(client):
    gravities = [game.format.gravity for game in catalog.FIRST_GAMES]
    assert len({(gravity.turns, gravity.is_fixed) for gravity in gravities}) == 3
    page = client.get("/more-games/").text
    listed = re.findall(r'<a href="[^"]*">([^<]*)</a></h3>', page)
    assert listed[:3] == [game.name for game in catalog.FIRST_GAMES]
    assert {game.name for game in catalog.CLOSE_GAMES} <= set(listed[:5])
    assert sorted(listed) == sorted(game.name for game in catalog.PRESETS)


@pytest.mark.parametrize("verdict", Verdict)
def test_a_solved_result_that_the_bar_contradicts_is_explained(verdict):
    context = {"game": catalog.PRESETS[0], "report": {"verdict": verdict}}
    tile = render_to_string("laboratory/measured_tile.html", context)
    assert ("That takes perfect play" in tile) == (verdict is Verdict.SUBTLE)


def test_a_link_can_choose_my_level(client):
    assert 'value="mine" selected' in client.get("/four-in-a-row/?strength=mine").text
