from datetime import timedelta
from functools import partial

import pytest
from allauth.account.models import EmailAddress
from django.test import Client
from django.utils import timezone

from accounts.models import Player
from common.refusals import Refusal
from engine.rules.formats import FOUR_IN_A_ROW
from games.models import Round
from games.values.terms import Terms
from rooms.models import Presence, Room
from rooms.seats import seating
from tests.support.people import at_once, client_of, play


@pytest.fixture
def empty_room(owner):
    return seating.open_room(host=owner, terms=Terms(FOUR_IN_A_ROW))


def test_only_a_confirmed_account_opens_a_room(owner, guest):
    EmailAddress.objects.update(verified=False)
    for client, advice in (
        (Client(), "Sign up"),
        (client_of(guest), "Sign up"),
        (client_of(owner), "Confirm your email"),
    ):
        page = client.post("/rooms/new/")
        assert page.status_code == 403
        assert advice in page.text
    assert not Room.objects.exists()


@pytest.mark.parametrize(
    ("starter", "whites"), [("", {"Owner"}), ("guest", {"Friend"}), ("random", {"Owner", "Friend"})]
)
def test_the_host_chooses_who_starts(owner, client, settings, starter, whites):
    settings.LIMITS = settings.LIMITS | {"open_rooms": 25}
    for _ in range(25 if starter == "random" else 1):
        client.post(
            client_of(owner).post("/rooms/new/", {"starter": starter}).url, {"name": "Friend"}
        )
    assert set(Round.objects.values_list("white_name", flat=True)) == whites
    assert set(Round.objects.values_list("format", "strength")) == {("7x6-4-down", "")}


def test_a_room_can_be_for_a_designed_game(owner):
    client_of(owner).post("/rooms/new/?format=8x8-5-random")
    assert Room.objects.get().format == "8x8-5-random"


def test_open_rooms_are_limited(owner, empty_room, settings):
    settings.LIMITS = settings.LIMITS | {"open_rooms": 1}
    assert "Close one" in client_of(owner).post("/rooms/new/").text
    assert Room.objects.count() == 1


def test_a_code_works_however_it_is_typed(client, empty_room):
    code, url = empty_room.code, empty_room.get_absolute_url()
    for typed in (
        code.lower(),
        f" {code[:3]} {code[3:]} ",
        f"{code[:3]}-{code[3:]}",
        f"https://x.org{url}",
    ):
        assert client.get("/rooms/join/", {"code": typed}).url == url
    assert client.get(f"/r/{code[:3].lower()}-{code[3:]}/").url == url


def test_unknown_full_expired_and_closed_rooms_each_have_their_message(client, room):
    url = room.get_absolute_url()
    assert "no room with that code" in client.get("/r/AAAAAA/").text
    assert "someone else has taken the seat" in client.post(url, {"name": "Late"}, follow=True).text
    for status, words in (("expired", "has expired"), ("closed", "has been closed")):
        Room.objects.update(status=status)
        assert words in client.get(url).text


def test_guessing_is_limited_but_the_players_can_still_get_in(client, guest, room):
    assert [client.get("/r/AAAAAA/").status_code for _ in range(21)][-2:] == [404, 429]
    assert client.get(room.get_absolute_url()).status_code == 429
    assert client_of(guest).get(room.get_absolute_url()).status_code == 200
    assert Client().get(room.get_absolute_url()).status_code == 200


def test_a_class_that_mistypes_gets_in(empty_room):
    for _ in range(30):
        pupil = Client()
        for _ in range(4):
            assert "no room with that code" in pupil.get("/rooms/join/", {"code": "AAAAAA"}).text
        assert "Join room" in pupil.get("/rooms/join/", {"code": empty_room.code}, follow=True).text


def test_a_guesser_who_drops_cookies_meets_the_networks_limit(empty_room, settings):
    settings.LIMITS = settings.LIMITS | {"wrong_codes_per_10min": 5}
    assert [Client().get("/r/AAAAAA/").status_code for _ in range(6)][-2:] == [404, 429]
    url = empty_room.get_absolute_url()
    assert Client().get(url).status_code == 429
    assert Client(REMOTE_ADDR="127.0.0.2").get(url).status_code == 200


def test_only_a_post_takes_the_seat(client, empty_room):
    url = empty_room.get_absolute_url()
    assert "Join room" in client.get(url, {"name": "Preview"}).text
    client.head(url)
    client.get(f"{url}?watch")
    assert Room.objects.get().guest is None


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("", "Enter a name"),
        (" \u3164 ", "Enter a name"),
        ("x" * 31, "at most 30"),
        ("a\nb", "control"),
        ("a\0", "control"),
        ("a\u202eb", "control"),
    ],
)
def test_a_bad_name_gets_a_message(client, empty_room, name, message):
    assert message in client.post(empty_room.get_absolute_url(), {"name": name}).text
    assert Room.objects.get().guest is None


def test_a_name_is_tidied(client, empty_room):
    client.post(empty_room.get_absolute_url(), {"name": "  Zoe\u0308 \u00a0 B \r\n"})
    assert Room.objects.get().guest_name == "Zoë B"


@pytest.mark.django_db(transaction=True)
def test_of_people_joining_at_once_exactly_one_is_seated(empty_room):
    players = [Player.objects.create() for _ in range(4)]
    results = at_once(
        *(partial(seating.join, code=empty_room.code, player=p, name="N") for p in players)
    )
    assert sum(isinstance(each, seating.Full) for each in results) == 3
    assert Round.objects.get().black == players[results.index(None)]


def test_the_guest_can_be_removed_only_before_the_first_move(owner, outsider, room):
    seating.remove_guest(code=room.code, player_id=owner.pk)
    seating.join(code=room.code, player=outsider, name="Next")
    play(Round.objects.get(), "4")
    with pytest.raises(Refusal, match="Play has begun"):
        seating.remove_guest(code=room.code, player_id=owner.pk)


def test_closing_a_room_in_mid_round_resigns_it(owner, room):
    play(room.round, "4")
    seating.close(code=room.code, player_id=owner.pk)
    assert Round.objects.values_list("result", "ending").get() == ("black", "resignation")


def test_an_idle_room_expires_once_nobody_is_in_it_and_its_record_stays(guest, room):
    play(room.round, "44")
    long_ago = timezone.now() - timedelta(hours=2)
    Presence.objects.create(channel="tab", room=room, player_id=guest.pk)
    statuses = []
    for model, field in ((Room, "changed_at"), (Round, "changed_at"), (Presence, "seen_at")):
        model.objects.update(**{field: long_ago})
        seating.expire_idle_rooms()
        statuses.append(Room.objects.get().status)
    assert statuses == ["open", "open", "expired"]
    assert Round.objects.values_list("moves", "ending").get() == (["d1", "d1"], "abandoned")
