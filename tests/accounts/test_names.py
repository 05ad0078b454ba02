"""What a person may be called, and that long text is refused before it is normalised."""

import unicodedata

import pytest
from django.core.exceptions import ValidationError
from django.test import Client

from accounts.models import Player, User
from common.names import PersonNameField
from engine.rules.formats import FOUR_IN_A_ROW
from games.values.terms import Terms
from rooms.seats import seating
from tests.accounts.test_signup import sign_up
from tests.support.events import make_event
from tests.support.people import PASSWORD, client_of

ACCENTS = "a" + "\u0301\u0316" * 10_000


@pytest.mark.parametrize(
    "name",
    [
        *("BOT Robo", "bot robo", "[BOT] Robo", "B.O.T. Robo", "B O T", "BOT_Robo", "BOTRobo"),
        *(
            "B0T Robo",
            "\u0412\u041e\u0422 Robo",
            "\u0392\u039f\u03a4 Robo",
            "\uff22\uff2f\uff34 Robo",
        ),
        *(
            "\U0001d401\U0001d40e\U0001d413 Robo",
            "B\u200dOT Robo",
            "BOT\u3164Robo",
            "B\u00d3T Robo",
        ),
        *(
            "\N{ROBOT FACE} BOT Robo",
            "Computer",
            "computer 2",
            "\u0421omput\u0435r",
            "Deleted player",
        ),
    ],
)
def test_nobody_can_pass_for_a_bot_the_computer_or_a_deleted_player(name):
    with pytest.raises(ValidationError, match="looks like a bot"):
        PersonNameField().clean(name)


@pytest.mark.parametrize("name", ["Botond", "BOTHA", "Bo T.", "Abbot", "Anna Bot", "Robot", "李雷"])
def test_ordinary_names_are_let_through(db, name):
    assert PersonNameField().clean(name) == name


@pytest.fixture
def type_everywhere(owner, staff_client):
    """Gives the answer of each form that takes a person's name."""
    room, event = (
        seating.open_room(host=owner, terms=Terms(FOUR_IN_A_ROW)),
        make_event(owner),
    )

    def type_in(name):
        return [
            Client().post(f"/r/{room.code}/", {"name": name}),
            Client().post(f"/e/{event.code}/", {"name": name}),
            Client().post("/four-in-a-row/", {"opponent": "device", "first": name}),
            sign_up(Client(), name=name),
            client_of(owner).post("/accounts/", {"name": name}),
            staff_client.post(f"/admin/accounts/user/{owner.user_id}/change/", {"name": name}),
        ]

    return type_in


def test_every_form_refuses_a_bots_name(type_everywhere):
    assert ["looks like a bot" in page.text for page in type_everywhere("BOT Robo")] == [True] * 6


def test_an_account_that_gives_no_name_does_not_get_a_bots(db):
    sign_up(client_of(Player.objects.create(guest_name="BOT Robo")), "bot.robo@example.org")
    assert User.objects.get().name == "Player"


def test_nothing_long_is_normalised(type_everywhere, staff_client, monkeypatch):
    normalize, lengths = unicodedata.normalize, []

    def measured(form, text):
        lengths.append(len(text))
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", measured)
    assert all("at most 30 characters" in page.text for page in type_everywhere(ACCENTS))
    fields = ("email", "login", "password", "password1", "name", "format", "clock", "text")
    paths = ("signup/", "login/", "password/reset/", "resend/", "email/", "bots/")
    for path in ("/rooms/new/", "/events/new/", "/analysis/", *(f"/accounts/{p}" for p in paths)):
        for field in fields:
            for client in (Client(), staff_client):
                assert client.post(path, {field: ACCENTS}).status_code < 500
    signing_in = {"login": "owner@example.org", "password": PASSWORD, "next": f"//{ACCENTS}"}
    assert Client().post("/accounts/login/", signing_in).url == "/"
    assert staff_client.get("/admin/games/round/", {"q": ACCENTS}).status_code == 200
    assert max(lengths) <= 500
