"""How long a guest lasts, and what their browser is told when they become an account."""

from datetime import timedelta
from unittest import mock

import pytest
from django.contrib.sessions.models import Session
from django.test import Client
from django.utils import timezone

from accounts.bots.making import make_bot
from accounts.credentials import Credentials
from accounts.models import Player, User
from accounts.tasks import clear_expired_sessions
from games.models import Round
from tests.accounts.test_signup import EMAIL, link, log_in, sign_up
from tests.support.people import PASSWORD, client_of, play, start_round

pytestmark = pytest.mark.django_db


def in_days(days):
    later = timezone.now() + timedelta(days=days)
    return mock.patch("django.utils.timezone.now", return_value=later)


@pytest.fixture
def moved(client, mailoutbox):
    """The credentials of a socket that `client` opened before it signed in on another device."""
    client.post("/four-in-a-row/")
    sign_up(client)
    credentials, phone = Credentials.from_session(client.session.session_key), Client()
    phone.post(link(mailoutbox[0]))
    assert credentials.are_current()
    assert "moved to your account" not in client.get("/my-games/").text
    log_in(phone)
    return credentials


def test_a_guest_who_keeps_coming_back_keeps_their_games(client):
    round_path = client.post("/four-in-a-row/").url
    assert "sessionid" not in client.get("/").cookies, "once a day is enough"
    for days in (300, 600):
        with in_days(days):
            clear_expired_sessions()
            page = client.get(round_path)
        assert page.context["is_owner"]
        assert page.cookies["sessionid"]["max-age"] == 365 * 86400


def test_looking_around_starts_no_session(client):
    assert "sessionid" not in client.get("/my-games/").cookies


def test_only_guests_whom_nobody_can_reach_are_pruned(owner, outsider):
    start_round(outsider)
    bot, _ = make_bot(maker=owner.user, name="Robo")
    signed_up, regular = Client(), Player.objects.create()
    signed_up.post("/four-in-a-row/")
    sign_up(signed_up)
    awaited = Player.objects.get(pk=signed_up.session["guest"])
    with in_days(400):
        User.objects.update(date_joined=timezone.now())  # the sign-up is still waiting
        client_of(regular)
        newcomer = Player.objects.create(created_at=timezone.now())
        clear_expired_sessions()
    assert set(Player.objects.all()) == {owner, bot, awaited, regular, newcomer}
    assert Session.objects.count() == 1
    assert list(Round.objects.all()) == list(Round.objects.played_by(awaited))


def test_pruning_leaves_the_opponents_record_whole(owner, room):
    play(room.round, "4455667")
    with in_days(2):
        clear_expired_sessions()
    record = Round.objects.get()
    assert (record.white, record.black, record.black_name) == (owner, None, "Friend")
    assert (len(record.moves), record.result) == (7, "white")


def test_nobody_is_pruned_while_the_secret_key_is_the_wrong_one(guest, settings):
    client_of(guest)
    settings.SECRET_KEY = "another key"
    with in_days(2):
        clear_expired_sessions()
    assert Player.objects.get() == guest


def test_the_old_browsers_sockets_learn_that_the_guest_moved(client, moved):
    assert not moved.are_current()
    assert "Sign in here to play on" in moved.why_lapsed()
    assert Credentials.from_session(client.session.session_key) == Credentials(has_moved=True)


def test_the_old_browser_is_told_where_its_games_went_until_it_signs_in(client, moved):
    assert "/accounts/login/?next=/my-games/" in client.get("/my-games/").text
    client.post("/four-in-a-row/")
    assert "moved to your account" in client.get("/my-games/").text
    question = client.post("/accounts/login/", {"login": EMAIL, "password": PASSWORD})
    client.post(question.url, {"answer": "yes"})
    page = client.get("/my-games/")
    assert "moved to your account" not in page.text
    assert len(page.context["page"]) == 2


def test_a_new_display_name_is_used_in_an_open_room(owner, room):
    client_of(owner).post("/accounts/", {"name": "Renamed"})
    assert Round.objects.get().white_name == "Renamed"
