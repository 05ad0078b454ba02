"""What the API says of threes, openings and endings is what a bot then gets."""

import json

import pytest
from django.test import Client
from jsonschema import Draft202012Validator

from accounts.bots.making import make_bot
from accounts.bots.schema import SCHEMA
from games.models import Ending, Round
from games.play import snapshots
from tests.support.bots import Program
from tests.support.people import client_of

THREES = "6x6-4-random-3"
POSITION = {"moves": "c3,d4,b2", "directions": "up,left"}


@pytest.fixture
def program(owner):
    return Program(make_bot(maker=owner.user, name="Robo")[1])


def described(round):
    """Its snapshot, which must fit the schema."""
    snapshot = json.loads(json.dumps(snapshots.of_round(round)))
    shape = {"$ref": "#/components/schemas/Round", "components": SCHEMA["components"]}
    Draft202012Validator(shape).validate(snapshot)
    return snapshot


def test_the_schema_lists_every_ending():
    listed = SCHEMA["components"]["schemas"]["Round"]["properties"]["ending"]["enum"]
    assert set(listed) == {*Ending.values, None}


def test_a_bot_plays_threes_from_a_position_and_its_makers_export_says_so(program, owner):
    program.post(f"/games/{THREES}/", side="black", match="on", **POSITION)
    round = described(Round.objects.get())
    assert (round["format"]["spell"], round["given_moves"], round["direction"]) == (3, 3, "left")
    assert (round["names"]["black"], round["spell"]) == ("BOT Robo", {"left": 3, "opener": "white"})
    (exported,) = client_of(owner).get("/accounts/export/").json()["bots"][0]["rounds"]
    assert (exported["format"], exported["given_moves"]) == (THREES, 3)
    assert exported["directions"] == ["up", "left"]


def test_a_challenge_tells_a_bot_its_opening_and_exports_keep_it(program, owner):
    client = client_of(owner)
    for path in ("/play/", "/rooms/new/", "/events/new/"):
        client.post(f"{path}?format={THREES}", {"clock": "3d" * (path == "/play/"), **POSITION})
    (challenge,) = program.send("GET", "/play/").json()["challenges"]
    data = client.get("/accounts/export/").json()
    for terms in (challenge, data["challenges"][0], data["rooms"][0], data["events_organised"][0]):
        assert (terms["format"], terms["moves"]) == (THREES, ["c3", "d4", "b2"])
        assert (terms["directions"], terms["even_opening"]) == (["up", "left"], False)
    program.post(f"/play/{challenge['id']}/accept/")
    assert described(Round.objects.get())["given_moves"] == 3


@pytest.mark.parametrize(
    ("format", "fields", "status", "words"),
    [
        ("7x6-4-down-3", {}, 404, "-3"),
        ("6x6-4-clockwise-4", {}, 404, "-3"),
        ("7x6-4-down", {"moves": "z9"}, 400, "cannot be set up"),
        (THREES, {"moves": "c3,d4,b2", "directions": "up"}, 400, "direction"),
    ],
)
def test_bad_terms_are_explained(program, format, fields, status, words):
    answer = program.post(f"/games/{format}/", **fields)
    assert answer.status_code == status
    assert words in answer.json()["error"]
    assert not Round.objects.exists()


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [("OPTIONS", "/api/me/", 405), ("POST", "/api/me/", 403), ("GET", "/api/nothing/", 404)],
)
def test_the_api_refuses_in_json_even_without_a_token(db, method, path, status):
    answer = Client(enforce_csrf_checks=True).generic(method, path)
    assert (answer.status_code, set(answer.json())) == (status, {"error", "code"})
