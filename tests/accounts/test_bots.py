import re

import pytest
from django.core import serializers
from django.test import Client
from django.urls import resolve
from openapi_spec_validator import validate

from accounts import players
from accounts.bots import making
from accounts.bots.schema import SCHEMA, describes
from accounts.models import Player, Token, User
from engine.rules.formats import FOUR_IN_A_ROW
from games.models import Round
from games.values.terms import Terms
from rooms.seats import seating
from tests.permissions.test_routes import TABLE
from tests.support.bots import Program
from tests.support.people import PASSWORD, client_of

pytestmark = pytest.mark.django_db

GAME = "/games/7x6-4-down/"


@pytest.fixture
def maker():
    return User.objects.create_user("maker@example.org", PASSWORD, name="Maker")


@pytest.fixture
def program(maker):
    return Program(making.make_bot(maker=maker, name="Robo")[1])


@pytest.fixture
def free_room(owner):
    return seating.open_room(host=owner, terms=Terms(FOUR_IN_A_ROW))


def test_a_token_is_shown_once_and_stored_only_as_a_hash(owner):
    client = client_of(owner)
    page = client.post("/accounts/bots/", {"name": " Robo "}, follow=True)
    secret = re.search(r"plumb_\w+", page.text)[0]
    assert "no-store" in page["Cache-Control"]
    stored = serializers.serialize("json", Token.objects.all()) + str(client.session.items())
    later = client.get("/accounts/bots/").text + client.get("/accounts/export/").text
    assert secret not in stored + later
    assert Program(secret).send("GET", "/api/me/").json() == {"name": "BOT Robo"}


@pytest.mark.parametrize(
    ("name", "complaint"),
    [("", "Enter a name"), ("x" * 27, "at most 26"), ("ROBO", "already have a bot called")],
)
def test_a_bad_name_is_explained(maker, program, name, complaint):
    client = client_of(players.player_of(maker))
    assert complaint in client.post("/accounts/bots/", {"name": name}).text
    assert maker.bots.count() == 1


def test_only_a_confirmed_account_makes_bots(owner):
    owner.user.emailaddress_set.update(verified=False)
    assert "confirmed email" in client_of(owner).post("/accounts/bots/", {"name": "Robo"}).text
    assert not Token.objects.exists()


@pytest.mark.parametrize(
    ("limit", "complaint"),
    [("bots", "Delete it"), ("new_bots_per_hour", "a lot of bots"), ("tokens", "Revoke it")],
)
def test_limits(maker, program, settings, limit, complaint):
    settings.LIMITS = settings.LIMITS | {limit: 1}
    path = "/accounts/bots/" + (f"{maker.bots.get().pk}/tokens/" if limit == "tokens" else "")
    page = client_of(players.player_of(maker)).post(path, {"name": "Second"}, follow=True)
    assert complaint in page.text
    assert Token.objects.count() == 1


def test_a_bot_plays_the_computer_under_its_label(program):
    place = program.post(GAME, strength="casual", side="white").json()
    round = Round.objects.get()
    assert place == {"page": f"/rounds/{round.pk}/", "socket": f"/ws/rounds/{round.pk}/"}
    assert (round.white.is_bot, round.white_name, round.strength) == (True, "BOT Robo", "casual")
    assert program.post(f"{place['page']}again/").json() != place
    assert not Player.objects.guests().exists()


def test_every_choice_that_the_schema_offers_is_accepted(program):
    for field, shape in SCHEMA["components"]["schemas"]["Setup"]["properties"].items():
        game = "/games/15x15-5-off/" if field == "even" else GAME
        choices = shape.get("enum") or shape["examples"]
        assert {program.post(game, **{field: each}).status_code for each in choices} == {200}


def test_a_request_with_the_same_mark_is_acted_on_once(program):
    pages = [program.post(GAME, submission=mark).json()["page"] for mark in ("a", "a", "", "")]
    assert pages[0] == pages[1]
    assert Round.objects.count() == 3


@pytest.mark.parametrize("fields", [{}, {"name": "A person"}])
def test_a_bot_joins_a_room_under_its_label(program, free_room, fields):
    for _ in range(2):
        place = program.post(free_room.get_absolute_url(), **fields).json()
        assert place["socket"] == f"/ws/rooms/{free_room.code}/"
    assert Round.objects.get().black_name == "BOT Robo"


def test_a_bot_finds_a_challenge_and_accepts_it(program, owner):
    client_of(owner).post("/play/", {"clock": "3d"})
    (challenge,) = program.send("GET", "/play/").json()["challenges"]
    assert program.post(f"/play/{challenge['id']}/decline/").status_code == 403
    place = program.post(f"/play/{challenge['id']}/accept/").json()
    round = Round.objects.get()
    assert place["socket"] == f"/ws/rooms/{round.room_code}/"
    assert "BOT Robo" in (round.white_name, round.black_name)


def test_a_bot_enters_only_an_event_that_allows_bots_and_keeps_its_label(program, owner):
    closed, event = (
        client_of(owner).post("/events/new/", fields).url for fields in ({}, {"allows_bots": "on"})
    )
    assert program.post(closed).status_code == 403
    assert program.post(event, name="A person").json()["name"] == "BOT Robo"
    states = [program.post(f"{event}{step}/").json() for step in ("sit-out", "return", "withdraw")]
    assert [each["state"] for each in states] == ["sitting_out", "playing", "withdrawn"]


def test_refusals_name_their_cause(program, room):
    for path, fields, status, words in [
        (GAME, {"strength": "mighty"}, 400, "Strength"),
        ("/games/1x1-1-off/", {}, 404, "no such game"),
        ("/r/AAAAAA/", {}, 404, "code"),
        (room.get_absolute_url(), {}, 409, "full"),
        (f"/rounds/{room.round_id}/again/", {}, 403, ""),
        ("/rounds/no such id/again/", {}, 404, "no page at this address"),
    ]:
        answer = program.post(path, **fields)
        assert (answer.status_code, words in answer.json()["error"]) == (status, True), path


@pytest.mark.parametrize("secret", ["plumb_wrong", "wrong", "", "é"])
def test_a_wrong_token_is_refused(secret):
    answer = Program(secret).post(GAME)
    assert (answer.status_code, answer["WWW-Authenticate"]) == (401, "Bearer")


def test_revoking_one_token_leaves_the_others(maker, program):
    bot, first = maker.bots.get(), Token.objects.get()
    second = Program(making.add_token(maker=maker, bot_id=bot.pk))
    client_of(players.player_of(maker)).post(f"/accounts/bots/{bot.pk}/tokens/{first.pk}/revoke/")
    assert [each.send("GET", "/api/me/").status_code for each in (program, second)] == [401, 200]


def test_closing_an_account_stops_its_bots(program):
    User.objects.update(is_active=False)
    assert program.post(GAME).status_code == 401


def test_a_token_reaches_only_what_the_schema_describes(program):
    routes = [(method, re.sub(r"{\w+}", "1", route)) for method, route, _ in TABLE]
    closed = [(method, path) for method, path in routes if not describes(method, path)]
    assert not [path for _, path in {*routes} - {*closed} if re.match("/accounts|/admin", path)]
    assert {program.send(method, path).status_code for method, path in closed} == {403}


def test_a_token_borrows_nothing_from_a_cookie(program, staff_client):
    assert staff_client.get("/admin/", headers=program.headers).status_code == 403
    staff_client.post(GAME, {"side": "white"}, headers=program.headers)
    assert Round.objects.get().white.is_bot


def test_a_proxys_own_bearer_token_neither_shuts_a_browser_out_nor_waives_csrf():
    client = Client(enforce_csrf_checks=True, headers={"Authorization": "Bearer from-a-proxy"})
    token = str(client.get("/rules/").context["csrf_token"])
    assert client.post(GAME).status_code == 403
    assert client.post(GAME, {"csrfmiddlewaretoken": token}).status_code == 302


def test_the_export_has_an_accounts_bots_and_their_rounds(maker, program):
    program.post(GAME)
    (bot,) = client_of(players.player_of(maker)).get("/accounts/export/").json()["bots"]
    assert (bot["name"], len(bot["rounds"])) == ("BOT Robo", 1)
    assert set(bot["tokens"][0]) == {"ending", "created_at", "used_at"}


@pytest.mark.parametrize("deleted", ["bot", "account"])
def test_deletion_ends_a_bot_and_spares_its_opponents_record(maker, program, free_room, deleted):
    program.post(GAME)
    program.post(free_room.get_absolute_url())
    path = f"bots/{maker.bots.get().pk}/delete" if deleted == "bot" else "delete"
    client_of(players.player_of(maker)).post(f"/accounts/{path}/", {"password": PASSWORD})
    assert program.post(GAME).status_code == 401
    assert not Player.objects.filter(is_bot=True).exists()
    assert Round.objects.get().black_name == "Deleted player"


def test_the_site_serves_a_valid_schema_of_routes_that_exist(client, program):
    validate(client.get("/api/openapi.json").json())
    assert program.send("GET", "/api/openapi.json").json() == SCHEMA
    for route in SCHEMA["paths"]:
        resolve(re.sub(r"{\w+}", "1", route))
