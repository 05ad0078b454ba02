import re
from html import unescape
from io import BytesIO
from urllib.parse import parse_qs, urlsplit

import pytest
from PIL import Image

from engine.rules.formats import Format
from games.formats import saved_games
from games.models import SavedGame
from rooms.challenges import listing, posting
from rooms.seats import seating
from tests.support.contests import terms
from tests.support.events import make_event
from tests.support.people import client_of, play, start_round

pytestmark = pytest.mark.django_db

FORMAT, NAME = Format.parse("7x7-5-down"), 'Sky & "<fall>"'
PAGE = f"/games/{FORMAT}/"


@pytest.fixture
def inventor(owner):
    saved_games.save(player=owner, format=FORMAT, name=NAME)
    return owner


def names_of(player):
    return [game.name for game in saved_games.of(player)]


def preview(page):
    tags = re.findall(r'<meta property="og:([\w:]+)" content="([^"<]*)">', page.text)
    return {name: unescape(value) for name, value in tags}


def test_a_friend_sees_the_name_and_keeps_it_by_playing(inventor, guest):
    link, friend = client_of(inventor).get(PAGE).context["link"], client_of(guest)
    page = friend.get(link)
    assert (page.context["game"].name, preview(page)["title"]) == (NAME, NAME)
    assert "<fall>" not in page.text
    assert names_of(guest) == []
    friend.post(link, {"opponent": "device"})
    assert NAME in unescape(friend.get("/my-games/").text)
    assert "shared with you" not in friend.get(link).text


@pytest.mark.usefixtures("tasks_are_known")
def test_testing_a_named_design_keeps_it_and_its_page_shows_the_test(client):
    assert '<details class="card fold" open>' not in client.get(PAGE).text
    client.post(PAGE + "test/?name=Dervish")
    assert [game.name for game in client.get("/more-games/").context["saved"]] == ["Dervish"]
    assert '<details class="card fold" open>' in client.get(PAGE).text


def test_a_link_never_replaces_a_name_of_ones_own_or_a_presets(inventor):
    client, link = client_of(inventor), PAGE + "?name=Other"
    assert "shared with you under another name" in client.get(link).text
    client.post(link)
    client.post("/four-in-a-row/?name=Other")
    assert names_of(inventor) == [NAME]


def test_a_full_list_does_not_stop_the_round(client, settings):
    settings.LIMITS = settings.LIMITS | {"saved_games": 0}
    assert client.post(PAGE + "?name=Other").url.startswith("/rounds/")
    assert not SavedGame.objects.exists()


@pytest.mark.parametrize("name", ["", " ", "x" * 31, "a\u202eb"])
def test_a_name_that_could_not_be_saved_is_ignored(client, name):
    assert "<h1>Five on 7×7</h1>" in client.get(PAGE, {"name": name}).text


def test_the_name_survives_a_redirect(client):
    assert "<h1>Drop</h1>" in client.get("/games/7X7-5-Down/?name=Drop", follow=True).text


@pytest.mark.parametrize("way", ["room", "challenge", "event"])
def test_joining_a_game_brings_its_name(inventor, guest, way):
    if way == "room":
        page = joining = seating.open_room(
            host=inventor, terms=terms(format=str(FORMAT))
        ).get_absolute_url()
    elif way == "event":
        page = joining = make_event(inventor, terms=terms(format=str(FORMAT))).get_absolute_url()
    else:
        page = posting.post(poster=inventor, terms=terms(format=str(FORMAT))).get_absolute_url()
        joining = page + "accept/"
        assert listing.for_player(guest)[0]["words"]["game"] == NAME
    assert preview(client_of(guest).get(page))["title"] == NAME
    client_of(guest).post(joining, {"name": "Friend"})
    assert names_of(guest) == [NAME]


def test_a_link_unfurls_with_a_picture_of_its_board(client, guest):
    def picture(page):
        tags = preview(client.get(page))
        image = Image.open(BytesIO(client.get(tags["image"]).content))
        assert image.size == (int(tags["image:width"]), int(tags["image:height"]))
        return image

    round = start_round(guest, "3x3-3-off")
    before = picture(round.get_absolute_url()).getpixel((600, 315))
    play(round, "b2")
    assert min(picture(round.get_absolute_url()).getpixel((600, 315))) > 200 > max(before)
    assert picture("/games/20x3-3-left/") != picture("/games/20x3-3-right/")
    of_the_site = preview(client.get("/rules/"))
    assert (of_the_site["title"], "image" in of_the_site) == ("Plumbline", False)


def test_the_name_goes_with_every_link_and_comes_back(client):
    def links(html):
        return [unescape(link) for link in re.findall(r'(?:href|action)="([^"]*)"', html)]

    lopsided = "/games/8x8-6-clockwise/"
    page = client.get(lopsided, {"name": NAME}).text
    ways_on = ("length=match", "/watch/", "/rooms/new/?", "/play/?", "/test/", "/practise/")
    for way in ways_on:
        [link] = [each for each in links(page) if way in each]
        assert parse_qs(urlsplit(link).query)["name"] == [NAME]
        if way != "/play/?":  # which shows its form only to those who may post
            assert NAME in unescape(client.get(link, follow=True).text)
    watching = client.get(lopsided + "watch/", {"name": NAME}, follow=True).text
    assert len([link for link in links(watching) if lopsided in link and "?name=" in link]) >= 2
    tested = client.get(lopsided + "test/", {"name": NAME}, headers={"Accept": "application/json"})
    assert any("name=Sky" in link for link in links(tested.json()["html"]))


def test_a_room_opened_from_a_shared_link_has_its_name(owner):
    client = client_of(owner)
    room = client.post(f"/rooms/new/?format={FORMAT}&name=Skyfall", follow=True)
    assert preview(room)["title"] == "Skyfall"
