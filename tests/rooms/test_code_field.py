"""The one field for every code."""

import pytest
from django.shortcuts import redirect

from common.refusals import Refusal, TooMany
from rooms import codes
from tests.support.clubs import add_member, card_client, make_club
from tests.support.people import client_of

pytestmark = pytest.mark.django_db

FIELD, SECRET = "/rooms/join/", "ACEF-HKMN-PRTW"


def test_only_home_has_the_field_and_it_posts(client):
    home = client.get("/").text
    assert home.count('name="code"') == 1
    assert '<label for="id_code">Code</label>' in home
    assert f'method="post" action="{FIELD}"' in home
    for elsewhere in ("/rooms/new/", "/events/"):
        assert 'name="code"' not in client.get(elsewhere).text


def test_it_leads_to_a_room_or_an_event(client, owner):
    for path in ("/rooms/new/", "/events/new/"):
        page = client_of(owner).post(path).url
        assert client.post(FIELD, {"code": page.split("/")[2].lower()}).url == page


@pytest.mark.parametrize(
    ("typed", "message"),
    [("", "Enter the code"), ("ACE", "has 6 letters"), ("AAAAAA", "no room with that code")],
)
def test_a_wrong_code_is_explained_and_kept(client, typed, message):
    page = client.post(FIELD, {"code": typed}).text
    assert message in page
    assert not typed or f'value="{typed}"' in page


def test_a_secret_code_is_taken_only_when_it_is_posted(client, monkeypatch):
    monkeypatch.setattr(codes, "CODE_TAKERS", [lambda request, typed: redirect("/rules/")])
    assert client.get(FIELD, {"code": SECRET}).status_code == 200
    assert client.post(FIELD, {"code": SECRET}).url == "/rules/"


@pytest.mark.parametrize(("kind", "status"), [(Refusal, 200), (TooMany, 429)])
def test_a_refused_secret_stays_in_the_field_and_out_of_caches(client, monkeypatch, kind, status):
    def refuse(request, typed):
        raise kind("Not that card.")

    monkeypatch.setattr(codes, "CODE_TAKERS", [refuse])
    page = client.post(FIELD, {"code": SECRET})
    assert page.status_code == status
    assert "Not that card." in page.text
    assert f'value="{SECRET}"' in page.text
    assert "no-store" in page["Cache-Control"]


def test_home_says_who_needs_an_account(client, owner):
    assert "You need an account to invite a friend" in client.get("/").text
    assert "You need an account" not in client_of(owner).get("/").text


def test_a_cards_member_is_offered_nothing_that_would_refuse_them(owner):
    child = card_client(add_member(make_club(owner), "Ada"))
    for path in ("/", "/four-in-a-row/"):
        content = child.get(path).text.partition("<main")[2]
        assert not any(f'href="{to}' in content for to in ("/rooms/new/", "/play/", "/events/new/"))
    assert child.get("/rooms/new/").status_code == 403
