"""Account mail: it is stored with its cause, and its links lead on to where one was going."""

from unittest import mock

import pytest
from allauth.account.models import EmailAddress
from django.contrib.auth.hashers import get_hasher
from django.db import OperationalError, connection
from django.test import Client

from accounts.credentials import Credentials
from accounts.models import User
from accounts.players import player_of
from accounts.tasks import clear_expired_sessions
from tests.accounts.test_browsers import rounds_of, who
from tests.accounts.test_guests import in_days
from tests.accounts.test_signup import EMAIL, link, sign_up
from tests.support.people import PASSWORD, client_of, start_round

pytestmark = pytest.mark.django_db

GOAL = "/events/?a=1&b=2"
NEW_PASSWORD = {"password1": "a second password", "password2": "a second password"}


def sign_in_at(client, path, email=EMAIL, password=PASSWORD):
    assert path.startswith("/accounts/login/?next=")
    return client.post(path, {"login": email, "password": password})


def test_next_survives_sign_up_and_confirmation(client, mailoutbox):
    assert "/accounts/signup/?next=%2Frules%2F" in client.get("/accounts/login/?next=/rules/").text
    sign_up(client, next=GOAL)
    assert client.post(link(mailoutbox[0])).url == GOAL


@pytest.mark.parametrize("is_someone_signed_in", [False, True])
def test_next_survives_a_resent_link_that_is_opened_in_another_browser(
    client, owner, mailoutbox, is_someone_signed_in
):
    assert 'name="next" value="/events/?a=1&amp;b=2"' in sign_up(client, next=GOAL).text
    client.post("/accounts/resend/", {"email": EMAIL, "next": GOAL})
    phone = client_of(owner) if is_someone_signed_in else Client()
    assert "<h1>Confirm your email" in phone.get(link(mailoutbox[1])).text
    assert sign_in_at(phone, phone.post(link(mailoutbox[1])).url).url == GOAL
    assert "<h1>This link no longer works" in client.post(link(mailoutbox[0]), follow=True).text


def test_next_survives_a_forgotten_password(client, owner, mailoutbox):
    login = client.get("/accounts/login/?next=/rules/").text
    assert login.count("Forgot your password?") == 1
    assert 'href="/accounts/password/reset/?next=/rules/"' in login
    asked = client.post("/accounts/password/reset/", {"email": owner.user.email, "next": GOAL})
    assert asked.url == "/accounts/password/reset/done/"
    phone = Client()
    onward = phone.post(phone.get(link(mailoutbox[0])).url, NEW_PASSWORD).url
    assert sign_in_at(phone, onward, owner.user.email, NEW_PASSWORD["password1"]).url == GOAL


def test_a_reset_in_a_browser_that_is_signed_in_keeps_its_sockets(owner, mailoutbox):
    client = client_of(owner)
    socket = Credentials.from_session(client.session.session_key)
    client.post("/accounts/password/reset/", {"email": owner.user.email})
    client.post(client.get(link(mailoutbox[0])).url, NEW_PASSWORD)
    assert User.objects.get().check_password(NEW_PASSWORD["password1"])
    assert (who(client), socket.are_current()) == (owner, True)


@pytest.mark.parametrize("reader", ["nobody", "owner", "another"])
def test_every_link_leads_to_its_page_whoever_is_signed_in(owner, mailoutbox, reader):
    people = {"owner": owner, "another": player_of(User.objects.create_user("b@example.org"))}
    readers = [client_of(people[reader]) if reader in people else Client() for _ in range(5)]
    sign_up(Client())
    sign_up(Client(), owner.user.email)
    client_of(owner).post("/accounts/email/", {"email": "next@example.org", "action_add": ""})
    for email in (owner.user.email, "unknown@example.org"):
        Client().post("/accounts/password/reset/", {"email": email})
    headings = [
        "Confirm your email",
        "Reset your password",
        "Confirm your email",
        "Choose a new password",
        "Sign up" if reader == "nobody" else "This link is for another account",
    ]
    for client, mail, heading in zip(readers, mailoutbox, headings, strict=True):
        assert f"<h1>{heading}" in client.get(link(mail), follow=True).text


@pytest.mark.parametrize("goal", ["//elsewhere.example/", "//[", "/" + "a" * 3000], ids=len)
def test_a_foreign_or_overlong_next_is_dropped(client, mailoutbox, goal):
    sign_up(client, next=goal)
    assert "?" not in link(mailoutbox[0])


def test_a_sign_up_or_a_new_address_is_stored_with_its_mail_or_not_at_all(owner):
    with mock.patch("common.mail.outbox.Mail.save", side_effect=OperationalError):
        assert sign_up(Client()).status_code == 503
        changed = client_of(owner).post("/accounts/email/", {"email": EMAIL, "action_add": ""})
    assert changed.status_code == 503
    assert (User.objects.count(), EmailAddress.objects.count()) == (1, 1)


@pytest.mark.django_db(transaction=True)
def test_no_password_is_hashed_while_others_wait_for_the_database(client, owner):
    hasher, were_locked = type(get_hasher()), []
    encode = hasher.encode

    def watched(*arguments):
        were_locked.append(connection.in_atomic_block)
        return encode(*arguments)

    with mock.patch.object(hasher, "encode", watched):
        sign_up(client)
        sign_up(client)
        client_of(owner).post(
            "/accounts/password/change/", {"oldpassword": PASSWORD} | NEW_PASSWORD
        )
    assert set(were_locked) == {False}


def test_a_sign_up_is_cleared_a_week_after_its_last_link_and_its_guest_plays_on(owner, guest):
    round, client = start_round(guest), client_of(guest)
    sign_up(client)
    with in_days(6):
        client.post("/accounts/resend/", {"email": EMAIL})
    with in_days(12):
        clear_expired_sessions()
    assert User.objects.count() == 2
    with in_days(14):
        clear_expired_sessions()
    assert User.objects.get() == owner.user
    assert (who(client), rounds_of(guest)) == (guest, {round})
