"""A form that is sent twice is acted on once."""

import asyncio
from copy import deepcopy
from unittest import mock

import pytest
import redis
from channels.testing import HttpCommunicator
from django.core.cache import cache
from django.core.handlers.asgi import ASGIHandler
from django.test import Client

from accounts.models import Player, User
from config.routing import make_router
from engine.rules.formats import FOUR_IN_A_ROW
from games.models import Round
from games.values.terms import Terms
from rooms.models import Room
from rooms.seats import seating
from tests.support.people import PASSWORD, at_once, client_of

pytestmark = pytest.mark.django_db

START = {"opponent": "device"}
SIGN_UP = {"email": "new@example.org", "password1": PASSWORD, "password2": PASSWORD}
LOG_IN = {"login": "owner@example.org", "password": PASSWORD}


def browser(player=None):
    client = client_of(player) if player else Client()
    client.get("/rules/")
    return client


def twin(client):
    """The same browser, which will not have heard the answer to the other's request."""
    copy = Client()
    copy.cookies = deepcopy(client.cookies)
    return copy


def session_of(client):
    return client.cookies["sessionid"].value


@pytest.fixture
def open_room(owner):
    return seating.open_room(host=owner, terms=Terms(FOUR_IN_A_ROW)).get_absolute_url()


def test_joining_twice_makes_one_guest_who_has_both_the_seat_and_the_cookie(open_room):
    second = twin(first := browser())
    for client in (first, second):
        client.post(open_room, {"name": "Ada"})
    assert session_of(first) == session_of(second)
    assert (
        Room.objects.get().guest_id == second.session["guest"] == Player.objects.guests().get().pk
    )


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(
    ("path", "fields", "made"),
    [
        ("/four-in-a-row/", START, Round),
        ("/rooms/new/", {}, Room),
        ("/accounts/signup/", SIGN_UP, User),
    ],
)
def test_requests_that_overlap_make_one_thing(owner, path, fields, made):
    client, before = browser(owner if made is Room else None), made.objects.count()
    copies = [twin(client) for _ in range(3)]
    answers = at_once(*(lambda copy=copy: copy.post(path, fields) for copy in copies))
    assert len({(answer.url, session_of(answer.client)) for answer in answers}) == 1
    assert made.objects.count() == before + 1


def test_a_program_that_posts_the_same_fields_in_turn_means_each():
    client = browser()
    assert len({client.post("/four-in-a-row/", START).url for _ in range(3)}) == 3


def test_a_pages_mark_holds_after_the_cookies_are_back_until_the_page_is_shown_again():
    client = browser()
    rounds = [client.post("/four-in-a-row/", START | {"submission": mark}).url for mark in "aab"]
    assert rounds[0] == rounds[1] != rounds[2]


def test_a_second_click_on_sign_in_is_not_refused_for_its_old_csrf_token(owner):
    client = Client(enforce_csrf_checks=True)
    token = str(client.get("/accounts/login/").context["csrf_token"])
    form = LOG_IN | {"csrfmiddlewaretoken": token, "submission": "a"}
    assert [client.post("/accounts/login/", form).status_code for _ in range(2)] == [302, 302]
    assert "_auth_user_id" in client.session


@pytest.mark.parametrize("stranger", [browser, Client])
@pytest.mark.parametrize("fields", [START, START | {"submission": "a"}])
def test_someone_else_who_sends_the_same_form_gets_nothing_of_mine(stranger, fields):
    me, other = stranger(), stranger()
    assert me.post("/four-in-a-row/", fields).url != other.post("/four-in-a-row/", fields).url
    assert session_of(me) != session_of(other)


def test_different_fields_are_a_different_submission(owner):
    guesser = twin(client := browser())
    client.post("/accounts/login/", LOG_IN)
    guesser.post("/accounts/login/", LOG_IN | {"password": "a guess"})
    assert "sessionid" not in guesser.cookies


def test_a_refused_form_can_be_sent_again(settings):
    client, form = browser(), START | {"submission": "a"}
    with mock.patch.dict(settings.LIMITS, guests_per_10min=0):
        assert client.post("/four-in-a-row/", form).status_code == 429
    assert client.post("/four-in-a-row/", form).status_code == 302


def test_the_cache_holds_no_readable_session():
    client = browser()
    with mock.patch.object(cache, "set", wraps=cache.set) as stored:
        client.post("/four-in-a-row/", START)
    assert stored.called
    assert session_of(client) not in str(stored.call_args_list)


def test_forms_work_while_the_cache_is_down():
    client, down = browser(), mock.Mock(side_effect=redis.ConnectionError)
    with mock.patch.multiple(cache, add=down, set=down, get=down):
        assert client.post("/four-in-a-row/", START).status_code == 302


@pytest.mark.django_db(transaction=True)
def test_a_request_whose_sender_hangs_up_is_finished_for_the_repeat(open_room):
    client, form = browser(), "application/x-www-form-urlencoded"
    token = client.cookies["csrftoken"].value
    headers = {"host": "localhost", "content-type": form, "cookie": f"csrftoken={token}"}
    body = f"name=Ada&csrfmiddlewaretoken={token}"

    async def click_and_hang_up():
        line = HttpCommunicator(
            make_router(ASGIHandler()),
            "POST",
            open_room,
            headers=[(name.encode(), value.encode()) for name, value in headers.items()],
        )
        await line.send_input({"type": "http.request", "body": body.encode()})
        await line.send_input({"type": "http.disconnect"})
        await line.wait(20)

    asyncio.run(click_and_hang_up())
    seated = Room.objects.get().guest_id
    client.post(open_room, body, form)
    assert client.session["guest"] == seated
