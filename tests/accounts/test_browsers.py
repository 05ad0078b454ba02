"""Several people at one browser: the question at sign-in, "Not you?", and the way back."""

import re

import pytest
from django.db.models import F
from django.test import Client

from accounts.credentials import Credentials
from accounts.models import Player, User
from accounts.tasks import clear_expired_sessions
from events.running import entries, lifecycle
from games.models import Round
from rooms.models import Room
from tests.accounts.test_guests import in_days
from tests.accounts.test_signup import EMAIL, link, sign_up
from tests.support.events import make_event, round_of
from tests.support.people import PASSWORD, client_of, play, start_round

pytestmark = pytest.mark.django_db

QUESTION = "<h1>Are these games yours?"


def sign_in(client, email="owner@example.org", **fields):
    form = {"login": email, "password": PASSWORD, **fields}
    return client.post("/accounts/login/", form, follow=True)


def answer(question, word):
    return question.client.post(question.redirect_chain[-1][0], {"answer": word})


def who(client):
    return client.get("/rules/").context["visitor"]()


def rounds_of(player):
    return set(Round.objects.played_by(player))


def test_a_guests_games_move_only_on_a_yes_and_next_survives_the_question(owner, guest):
    round = start_round(guest)
    question = sign_in(client_of(guest), next="/events/?a=1&b=2")
    assert QUESTION in question.text
    assert "<li>1 round</li>" in question.text
    assert rounds_of(owner) == set()
    assert answer(question, "yes").url == "/events/?a=1&b=2"
    assert rounds_of(owner) == {round}
    assert Player.objects.get() == owner
    assert answer(question, "yes").url == "/events/?a=1&b=2", "a second answer is harmless"


@pytest.mark.parametrize("word", ["no", None])
def test_after_a_no_or_no_answer_signing_out_gives_the_guest_their_browser_back(owner, guest, word):
    round, client = start_round(guest), client_of(guest)
    question = sign_in(client, next="/events/")
    if word:
        assert answer(question, word).url == "/events/"
    with in_days(30):
        clear_expired_sessions()
    assert who(client) == owner
    client.post("/accounts/logout/")
    assert who(client) == guest
    assert (rounds_of(guest), rounds_of(owner)) == ({round}, set())


def test_the_question_can_be_answered_later_and_only_in_that_browser(owner, guest):
    round, client = start_round(guest), client_of(guest)
    sign_in(client)
    path = f"/accounts/guests/{guest.pk}/"
    client_of(owner).post(path, {"answer": "yes"})
    assert Client().post(f"{path}back/").status_code == 404
    assert rounds_of(owner) == set()
    assert path in client.get("/accounts/browser/").text
    client.post(path, {"answer": "yes"})
    assert rounds_of(owner) == {round}


def test_a_guest_with_nothing_is_not_asked_about(owner, guest):
    assert sign_in(client_of(guest), next="/events/").redirect_chain == [("/events/", 302)]


def test_even_a_yes_leaves_the_guest_their_side_of_a_shared_room(owner, guest, room):
    shared, own, client = play(room.round, "4455667"), start_round(guest), client_of(guest)
    question = sign_in(client)
    assert "That stays theirs" in question.text
    answer(question, "yes")
    assert Room.objects.values_list("host", "guest").get() == (owner.pk, guest.pk)
    assert not Round.objects.filter(room_code=room.code, white=F("black")).exists()
    assert (rounds_of(owner), rounds_of(guest)) == ({shared, own}, {shared})
    client.post("/accounts/logout/")
    assert who(client) == guest


def test_a_place_in_an_event_that_both_entered_stays_with_its_boards(owner, guest):
    both, only_theirs = make_event(owner, "Ann Bob", system="round_robin"), make_event(owner)
    place = entries.join(code=both.code, player=guest, name="Sam")
    entries.join(code=both.code, player=owner, name="Owner")
    entries.join(code=only_theirs.code, player=guest, name="Sam")
    lifecycle.start(code=both.code, by=owner)
    answer(sign_in(client_of(guest)), "yes")
    assert both.entrants.get(pk=place.pk).player == guest
    assert both.entrants.filter(player=owner).count() == 1
    assert rounds_of(guest) == {round_of(both.pairings.of(place).get())}
    assert only_theirs.entrants.get().player == owner


def test_only_the_guest_who_signed_up_is_taken_over_unasked(guest, mailoutbox):
    theirs, client = start_round(guest), client_of(guest)
    sign_up(client)
    client.post("/accounts/afresh/")
    client.post("/four-in-a-row/")
    next_child = who(client)
    client.post(link(mailoutbox[0]))
    assert QUESTION in sign_in(client, EMAIL).text
    assert rounds_of(User.objects.get().player) == {theirs}
    assert len(rounds_of(next_child)) == 1


def test_the_guest_who_signed_up_is_not_asked(guest, mailoutbox):
    round, client = start_round(guest), client_of(guest)
    sign_up(client)
    assert client.post(link(mailoutbox[0])).url == "/"
    assert rounds_of(who(client)) == {round}


def test_not_you_starts_afresh_and_offers_the_way_back(guest, room):
    client = client_of(guest)
    page = client.get(f"/r/{room.code}/").text
    assert ">Friend</a>" in page
    assert f'name="next" value="/r/{room.code}/"' in page
    socket = Credentials.from_session(client.session.session_key)

    page = client.post("/accounts/afresh/", {"next": "/rules/"}, follow=True).text
    assert "Friend" not in page
    assert 'href="/accounts/browser/?next=/rules/">Played here before?' in page
    assert not socket.are_current()
    assert client.get("/accounts/export/").status_code == 404

    client.post("/four-in-a-row/")
    next_child, mark = who(client), client.cookies["person"].value
    with in_days(300):
        clear_expired_sessions()
    client.post(f"/accounts/guests/{guest.pk}/back/")
    assert who(client) == guest
    assert client.cookies["person"].value != mark
    assert list(client.get("/accounts/browser/").context["earlier_guests"]) == [next_child]


def test_not_you_signs_an_account_out_without_bringing_back_the_guest_before_it(owner, guest):
    start_round(guest)
    sign_in(client := client_of(guest))
    client.post("/accounts/afresh/")
    assert who(client) is None
    assert "Played here before?" in client.get("/").text


def test_a_guest_who_made_way_is_pruned_after_a_year(guest):
    start_round(guest)
    client_of(guest).post("/accounts/afresh/")
    with in_days(366):
        clear_expired_sessions()
    assert not Player.objects.exists()


def test_a_guest_exports_and_deletes_their_data(owner, guest, room):
    play(room.round, "4455")
    start_round(guest)
    event, client = make_event(owner, "Ann"), client_of(guest)
    entries.join(code=event.code, player=guest, name="Friend")
    lifecycle.start(code=event.code, by=owner)
    assert len(client.get("/accounts/export/").json()["rounds"]) == 2, "the event's is withheld"
    assert "<li>3 rounds</li>" in client.get("/accounts/delete/").text

    assert "Your data is deleted" in client.post("/accounts/delete/", follow=True).text
    assert not Player.objects.filter(pk=guest.pk).exists()
    assert "moved to your account" not in client.get("/my-games/").text
    assert Round.objects.count() == 2
    assert Round.objects.get(pk=room.round_id).result == "white"
    for path in ("/my-games/", "/accounts/export/", f"/e/{event.code}/results/"):
        page = client_of(owner).get(path).text
        assert "Deleted player" in page
        assert not re.search(r"\bFriend\b", page)


def test_a_new_password_keeps_this_browsers_sockets_and_no_others(owner):
    here, elsewhere = client_of(owner), client_of(owner)
    old_key = here.session.session_key
    sockets = [Credentials.from_session(each.session.session_key) for each in (here, elsewhere)]
    for old, new in ((PASSWORD, "the second one"), ("the second one", "the third one")):
        form = {"oldpassword": old, "password1": new, "password2": new}
        assert here.post("/accounts/password/change/", form).status_code == 302
    assert [socket.are_current() for socket in sockets] == [True, False]
    assert (who(here), who(elsewhere)) == (owner, None)
    assert Credentials.from_session(old_key).player_id is None, "a copy of the cookie is useless"
    here.post("/accounts/logout/")
    assert not sockets[0].are_current()


@pytest.mark.parametrize(
    ("zone", "day"),
    [("Pacific/Auckland", "2 March"), ("", "1 March"), ("../x", "1 March"), ("Europe", "1 March")],
)
def test_dates_are_in_the_browsers_zone(owner, zone, day):
    bot = Player.objects.create(is_bot=True, maker=owner.user)
    bot.tokens.create(created_at="2026-03-01T20:00Z")
    client = client_of(owner)
    client.cookies["zone"] = zone
    assert f">{day} 2026</time>" in client.get("/accounts/bots/").text
    assert User.objects.get().time_zone == (zone if day == "2 March" else "UTC")
