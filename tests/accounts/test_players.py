import pytest
from django.test import Client

from accounts.credentials import Credentials
from accounts.models import Player, User
from common.limits import client_address
from games.models import Round
from rooms.models import Room
from tests.accounts.test_signup import link, log_in, sign_up
from tests.support.people import PASSWORD, client_of, play, start_round

pytestmark = pytest.mark.django_db


def test_a_guests_rounds_and_choices_follow_a_sign_up_confirmed_on_another_device(
    client, mailoutbox
):
    round_path = client.post("/four-in-a-row/", {"strength": "casual"}).url
    client.post("/preferences/", {"theme": "dark"})
    sign_up(client)
    phone = Client()
    phone.post(link(mailoutbox[0]))
    assert log_in(phone)
    assert phone.get(round_path).context["is_owner"]
    page = phone.get("/four-in-a-row/")
    assert 'data-theme="dark"' in page.text
    assert page.context["form"].initial["strength"] == "casual"
    assert not client.get(round_path).context["is_owner"], "the old guest cookie grants nothing"


def test_logging_in_keeps_the_accounts_choices_unless_the_guest_changed_them(client, owner):
    client_of(owner).post("/preferences/", {"theme": "dark", "sound": "off"})
    client.post("/preferences/", {"timer": "hidden", "theme": "light", "sound": "on"})
    client.post(
        "/more-games/", {"width": 5, "height": 5, "target": 4, "gravity": "off", "name": "Mine"}
    )
    question = client.post("/accounts/login/", {"login": "owner@example.org", "password": PASSWORD})
    client.post(question.url, {"answer": "yes"})
    chosen = client_of(owner).post("/preferences/").json()
    assert (chosen["theme"], chosen["timer"], chosen["sound"]) == ("light", "hidden", "off")
    assert "Mine" in client_of(owner).get("/more-games/").text
    assert Player.objects.get() == owner


def test_looking_around_stores_nothing(client):
    for path in ("/", "/four-in-a-row/", "/more-games/", "/puzzles/", "/my-games/"):
        client.get(path)
    assert not Player.objects.exists()


def test_the_export_holds_everything_of_mine_and_nothing_of_others(owner, outsider, room):
    mine, theirs = play(start_round(owner), "44"), start_round(outsider)
    data = client_of(owner).get("/accounts/export/").json()
    assert data["account"]["email"] == "owner@example.org"
    assert {each["id"] for each in data["rounds"]} == {mine.pk, room.round_id} != {theirs.pk}
    assert [each["code"] for each in data["rooms"]] == [room.code]
    assert {"plumbline_export", "preferences", "saved_games", "puzzles"} <= set(data)


def test_deleting_an_account_leaves_the_opponents_record_whole_and_anonymous(owner, guest, room):
    play(room.round, "4455")
    start_round(owner)
    client = client_of(owner)
    assert "Nothing was deleted" in client.post("/accounts/delete/", {"password": "no"}).text
    client.post("/accounts/delete/", {"password": PASSWORD})

    assert not User.objects.exists()
    record = Round.objects.get()
    assert (record.white, record.white_name, record.black) == (None, "Deleted player", guest)
    assert (len(record.moves), record.result) == (4, "black")
    assert Room.objects.get().status == "closed"
    for path in ("/my-games/", "/accounts/export/", f"/rounds/{record.pk}/replay/"):
        page = client_of(guest).get(path).text
        assert "Deleted player" in page
        assert "Owner" not in page


@pytest.mark.parametrize("change", ["logout", "password", "deactivation"])
def test_a_sockets_credentials_lapse(owner, change):
    client = client_of(owner)
    credentials = Credentials.from_session(client.session.session_key)
    assert (credentials.player_id, credentials.are_current()) == (owner.pk, True)
    if change == "logout":
        client.post("/accounts/logout/")
    else:
        User.objects.update(
            **({"password": "other"} if change == "password" else {"is_active": False})
        )
    assert not credentials.are_current()


@pytest.mark.parametrize(("proxies", "address"), [(0, "peer"), (1, "seen"), (3, "peer")])
def test_only_our_own_proxies_are_believed(settings, proxies, address):
    settings.ALLAUTH_TRUSTED_PROXY_COUNT = proxies
    assert client_address("peer", "claimed, seen") == address
