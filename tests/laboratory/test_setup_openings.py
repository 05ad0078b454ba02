"""An opening stays with its set-up, and a page's advice fits the game that it is about."""

import re
from html import unescape

import pytest

from engine.laboratory.findings import Findings
from engine.rules.formats import FOUR_IN_A_ROW, Format
from engine.rules.notation import read_position
from games.formats import pictures
from games.models import Round
from laboratory.report import Report
from rooms.models import Room
from rooms.seats import seating
from tests.support.people import client_of, play

pytestmark = pytest.mark.django_db

SETUP, GIVEN = "/four-in-a-row/", "?moves=d1-d1-c1"
POSITION = read_position(FOUR_IN_A_ROW, "d1-d1-c1", "")
ANN_AND_BOB = {"first": "Ann", "second": "Bob"}


def follow(client, page, label):
    link = re.search(rf'<a [^>]*href="([^"]*)"[^>]*>(?:(?!</a>).)*{label}</a>', page.text)[1]
    return client.get(unescape(link))


def test_change_set_up_keeps_the_opening_and_who_starts(client):
    two = {"opponent": "device", **ANN_AND_BOB}
    again = follow(client, client.post(SETUP + GIVEN, two, follow=True), "Change set-up").context
    assert (again["opening_form"].position, again["names"].initial) == (POSITION, ANN_AND_BOB)
    even = client.post("/games/9x7-5-down/", two | {"even": "on"}, follow=True)
    again = follow(client, even, "Change set-up").context
    assert again["opening_form"].opening.is_even
    assert again["names"].initial == ANN_AND_BOB


def test_other_ways_to_play_keep_the_position(owner):
    client = client_of(owner)
    page = client.get(SETUP + GIVEN)
    for label in ("Invite a friend", "Post a challenge"):
        assert follow(client, page, label).context["form"].position == POSITION


def test_pages_about_a_position_show_it_and_claim_nothing_of_the_empty_board(client, owner):
    setup = client.get(SETUP + GIVEN)
    assert setup.context["start"]["position"]["landed"] == POSITION.landed
    assert "Solved: with perfect play" in client.get(SETUP).text
    assert "Solved: with perfect play" not in setup.text
    join = client.get(client_of(owner).post("/rooms/new/" + GIVEN, {"starter": "host"}).url)
    assert len(re.findall('<circle class="(?:white|black)"', join.text)) == POSITION.ply
    for page in (setup, join):
        picture = unescape(re.search('og:image" content="([^"]+)"', page.text)[1])
        assert client.get(picture).content == pictures.as_png(POSITION)


def test_a_drawn_out_design_is_shortened_until_it_has_winners():
    findings = Findings(Format.parse("3x8-8-random"), tries_shorter=True)
    while run := findings.next_run:
        findings.record(run, 0 if run.format.target > 4 else 7 + len(run.endings) % 2)
    report = Report(findings)
    assert not report.recommends_a_match
    nearby = [str(game.format) for game, _ in report.nearby]
    assert nearby == ["3x8-8-random-3", "3x8-4-random-3"]


@pytest.mark.parametrize(
    ("path", "own"),
    [("/play/", {"rated": "on"}), ("/events/new/", {"name": "Tuesday", "system": "swiss"})],
)
def test_a_refused_even_opening_keeps_what_was_typed(owner, path, own):
    typed = {"format": "8x8-6-random", "clock": "180+2", "match": "on", "even": "on", **own}
    page = client_of(owner).post(path, typed)
    assert "found no even opening" in page.text
    for name, value in typed.items():
        shown = str(page.context["form"][name])
        assert " checked" in shown if value == "on" else f'value="{value}"' in shown
    assert 'value="8x8-6-random" selected' in page.text
    assert 'value="180+2" selected' in page.text


def test_a_match_that_was_called_off_offers_no_second_round(room, guest):
    Round.objects.update(leg=1)
    replay = f"/rounds/{play(room.round, 'a1 b1 a1 b1 a1 b1 a1').pk}/replay/"
    assert "Play round 2" in client_of(guest).get(replay).text
    seating.shut(room, Room.Status.CLOSED)
    room.save()
    assert "Play round 2" not in client_of(guest).get(replay).text
