"""Signing in with a card, handing over, replacing it, and what moves to and from it."""

import logging
import pickle
from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from allauth.account.models import EmailAddress
from django.apps import apps
from django.contrib.sessions.models import Session
from django.core import serializers
from django.core.cache import cache
from django.test import Client
from django.utils import timezone

from accounts import guests
from accounts.credentials import Credentials
from accounts.models import Player, User
from clubs.models import Card
from clubs.roster.views import cards as card_views
from games.models import Round
from rooms.models import Block, Room
from tests.support.clubs import codes_on, enrol, make_club
from tests.support.people import PASSWORD, WHITE_WINS, client_of, play, start_round

SIGN_UP = {"email": "leaver@example.org", "password1": PASSWORD, "password2": PASSWORD}


@pytest.fixture
def club(owner):
    return make_club(owner)


@pytest.fixture
def card(club):
    return enrol(club, "Adaeze")


def signed_in(code, client=None, **fields):
    client = client or Client()
    assert client.post("/card/", {"code": code, **fields}).status_code == 302
    return client


def who(client):
    answer = client.get("/accounts/export/")
    return answer.json()["name"] if answer.status_code == 200 else None


def socket_of(client):
    return Credentials.from_session(client.session.session_key)


def replace(owner, member, card_id):
    return codes_on(client_of(owner).post(f"/c/{member.club_id}/cards/", {"card": card_id}).text)


def confirm_and_sign_in():
    EmailAddress.objects.update(verified=True)
    (client := Client()).post("/accounts/login/", {"login": SIGN_UP["email"], "password": PASSWORD})
    return client


def test_a_code_works_however_it_is_typed(card):
    _, code = card
    bare = code.replace("-", "")
    for typed in (code, f" {code.lower().replace('-', ' ')} ", f"https://a.example/card/#{bare}"):
        assert who(signed_in(typed)) == "Adaeze"
    (client := Client()).post("/rooms/join/", {"code": code})
    assert who(client) == "Adaeze"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("ACEF-ACEF", "This one has 8"), ("ACEF-ACEF-ACE0", "“0”"), ("ACEF" * 3, "No card has")],
)
def test_a_wrong_code_is_told_why_and_signs_nobody_out(card, typed, cause):
    client = signed_in(card[1])
    page = client.post("/card/", {"code": typed}).text
    assert cause in page
    assert f'value="{typed}"' in page
    assert who(client) == "Adaeze"


def test_only_a_post_signs_in_and_the_qr_code_keeps_the_code_from_the_server(
    owner, card, monkeypatch
):
    links = []
    monkeypatch.setattr(card_views, "qr_svg", links.append)
    [code] = replace(owner, card[0], card[0].card.pk)
    assert links == [f"http://testserver/card/#{code.replace('-', '')}"]
    client = Client()
    for path in ("/card/", "/rooms/join/"):
        client.get(path, {"code": code})
    assert who(client) is None


def test_no_code_is_kept_anywhere(owner, club, caplog):
    caplog.set_level(logging.DEBUG)
    coach, tablet = client_of(owner), Client()
    sent = {"checked": "yes", "add": "0:Ada", "submission": "1"}
    first, repeat = (coach.post(f"/c/{club.pk}/members/", sent) for _ in range(2))
    [code] = codes_on(first.text)
    assert (codes_on(repeat.text), "no-store" in first["Cache-Control"]) == ([code], True)
    tablet.get("/card/")
    signed_in(code, tablet)
    kept = [
        *(serializers.serialize("json", model.objects.all()) for model in apps.get_models()),
        *(session.get_decoded() for session in Session.objects.all()),
        *((key, pickle.loads(value)) for key, value in cache._cache.items()),
        *(caplog.text, coach.cookies, tablet.cookies),
    ]
    assert any("submission:" in key for key in cache._cache)
    assert code.replace("-", "") not in repr(kept).replace("-", "")


def test_a_class_that_mistypes_gets_in_and_a_guesser_is_stopped(card):
    guesser = Client()
    guesser.get("/card/")
    answers = [guesser.post("/card/", {"code": "ACEF" * 3}).status_code for _ in range(21)]
    assert answers == [404] * 20 + [429]
    assert guesser.post("/card/", {"code": card[1]}).status_code == 429
    for _ in range(30):
        child = Client()
        for _ in range(3):
            assert child.post("/card/", {"code": "ACEF"}).status_code == 404
        signed_in(card[1], child)


def test_a_new_card_signs_the_old_one_out_everywhere(owner, card):
    member, old = card
    devices = [signed_in(old), signed_in(old, is_own_device="on")]
    sockets, round = list(map(socket_of, devices)), start_round(member.player)
    assert all(socket.are_current() for socket in sockets)
    [new] = replace(owner, member, member.card.pk)
    assert not any(socket.are_current() for socket in sockets)
    assert list(map(who, devices)) == [None, None]
    assert Client().post("/card/", {"code": old}).status_code == 404
    assert replace(owner, member, member.card.pk) == []  # as after Back, or from another tab
    assert round.pk in signed_in(new).get("/my-games/").text


def test_a_shared_device_signs_out_at_its_own_midnight(card):
    afternoon = datetime(timezone.now().year + 1, 1, 10, 23, tzinfo=UTC)  # in California
    with time_machine.travel(afternoon, tick=False) as clock:
        shared, own = Client(), signed_in(card[1], is_own_device="on")
        shared.cookies["zone"] = "America/Los_Angeles"
        socket = socket_of(signed_in(card[1], shared))
        assert shared.cookies["person"]["max-age"] == 9 * 3600
        clock.shift(timedelta(hours=8, minutes=59))
        assert (who(shared), socket.are_current()) == ("Adaeze", True)
        clock.shift(timedelta(minutes=2))
        assert (who(shared), socket.are_current(), who(own)) == (None, False, "Adaeze")


def test_handing_over_leaves_nothing(club, card):
    tablet = signed_in(card[1])
    socket, mark = socket_of(tablet), tablet.cookies["person"].value
    assert "no-store" in tablet.get("/my-games/")["Cache-Control"]
    page = tablet.post("/card/hand-over/", follow=True)
    assert page.request["PATH_INFO"] == "/card/"
    assert "Adaeze" not in page.text + tablet.get("/accounts/browser/").text
    assert not socket.are_current()
    assert tablet.cookies["person"].value != mark
    assert who(signed_in(enrol(club, "Ben")[1], tablet)) == "Ben"


def test_a_card_and_an_account_never_share_a_session(owner, card):
    tablet = signed_in(card[1], client_of(owner))
    assert tablet.get("/accounts/").status_code == 302
    tablet.post("/accounts/login/", {"login": owner.user.email, "password": PASSWORD})
    assert (who(tablet), "card" in tablet.session) == ("Owner", False)
    assert tablet.session.get_expiry_age() > 2 * 86400


def test_a_member_is_never_pruned_and_cannot_erase_themself(card):
    Player.objects.update(created_at=timezone.now() - timedelta(days=900))
    guests.prune()
    tablet = signed_in(card[1])
    assert tablet.post("/accounts/delete/").status_code == 403
    assert who(tablet) == "Adaeze"


def test_a_guests_games_come_to_a_card_only_when_asked_for(card, guest):
    round, tablet = start_round(guest), client_of(guest)
    question = tablet.post("/card/", {"code": card[1]}).url
    assert "1 round" in tablet.get(question).text
    assert not Round.objects.played_by(card[0].player).exists()
    tablet.post(question, {"answer": "yes"})
    assert Round.objects.played_by(card[0].player).get() == round


@pytest.mark.parametrize("is_finished", [True, False])
def test_a_guests_opponent_learns_nothing_of_the_card(card, guest, room, staff_client, is_finished):
    host = Player.objects.get(user__email="admin@example.org")  # who is not the club's coach
    Room.objects.update(host=host)
    Round.objects.update(white=host)
    Block.objects.create(blocker=host, blocked=guest)
    play(room.round, WHITE_WINS if is_finished else "a1")
    tablet = client_of(guest)
    tablet.post(tablet.post("/card/", {"code": card[1]}).url, {"answer": "yes"})
    room.refresh_from_db()
    assert room.round.black == (card[0].player if is_finished else guest)
    assert room.is_open != is_finished
    staff_client.post(f"/players/{card[0].player_id}/block/")
    round = f"/rounds/{room.round_id}"
    for path in (f"{round}/replay/", f"{round}/players/", "/play/", "/accounts/export/"):
        answer = staff_client.get(path)
        assert (answer.status_code, "Adaeze" in answer.text) == (200, False), path


def test_a_card_becomes_an_account_with_its_games(club, card):
    member, code = card
    round, tablet = start_round(member.player), signed_in(code)
    assert "turns the card" in tablet.get("/accounts/signup/").text
    tablet.post("/accounts/signup/", SIGN_UP)
    assert who(tablet) == "Adaeze"  # until the address is confirmed
    assert who(confirm_and_sign_in()) == "leaver"
    account = User.objects.get(email=SIGN_UP["email"]).player
    assert Round.objects.get(owner=account) == round
    assert club.members.get(pk=member.pk).player == account
    assert not Card.objects.exists()
    assert not Player.objects.members().exists()
    assert who(tablet) is None


def test_whoever_found_a_card_cannot_finish_taking_it_once_it_is_replaced(owner, card):
    signed_in(card[1]).post("/accounts/signup/", SIGN_UP)
    [new] = replace(owner, card[0], card[0].card.pk)
    confirm_and_sign_in()
    assert who(signed_in(new)) == "Adaeze"
