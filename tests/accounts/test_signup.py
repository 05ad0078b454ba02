import re
from unittest import mock

import pytest
from allauth.account.models import EmailAddress
from django.core.management import call_command
from django.test import Client

from accounts.models import User
from tests.support.people import PASSWORD, client_of

pytestmark = pytest.mark.django_db

EMAIL = "new@example.org"


def sign_up(client, email=EMAIL, **extra):
    form = {"email": email, "password1": PASSWORD, "password2": PASSWORD, **extra}
    return client.post("/accounts/signup/", form, follow=True)


def log_in(client, email=EMAIL, password=PASSWORD):
    client.post("/accounts/login/", {"login": email, "password": password})
    return "_auth_user_id" in client.session


def link(mail):
    return re.search(r"http://testserver(\S+)", mail.body)[1]


def test_an_account_works_only_once_its_address_is_confirmed(client, mailoutbox):
    assert "printed in the terminal" in sign_up(client, " New@Example.ORG ").text
    assert not log_in(Client())
    client.get(link(mailoutbox[0]))
    assert not EmailAddress.objects.get().verified, "a link preview must confirm nothing"
    client.post(link(mailoutbox[0]))
    assert log_in(Client(), "NEW@example.org ")


def test_signing_up_with_a_taken_address_gives_nothing_away(client, owner, mailoutbox):
    assert "Check your email" in sign_up(client, "Owner@example.org").text
    assert User.objects.count() == 1
    assert "already exists" in mailoutbox[0].body


def test_resending_is_rate_limited(client, mailoutbox):
    sign_up(client)
    statuses = [client.post("/accounts/resend/", {"email": EMAIL}).status_code for _ in range(4)]
    assert statuses == [302, 302, 302, 429]
    assert len(mailoutbox) == 4


def test_a_mail_failure_is_admitted_and_can_be_retried(client, mailoutbox, settings):
    settings.MAIL_IS_LOCAL = False
    with mock.patch(
        "django.core.mail.backends.locmem.EmailBackend.send_messages",
        side_effect=ConnectionRefusedError,
    ):
        sign_up(client)
        assert len(mailoutbox) == 0
    assert "The email has not gone out" in client.get("/accounts/confirm-email/").text
    page = client.post("/accounts/resend/", {"email": EMAIL}, follow=True).text
    assert "Check your email" in page
    assert "has not gone out" not in page
    assert len(mailoutbox) == 1


def test_password_reset_and_change(client, owner, mailoutbox):
    client.post("/accounts/password/reset/", {"email": "owner@example.org"})
    form = client.get(link(mailoutbox[0])).url
    client.post(form, {"password1": "a second password", "password2": "a second password"})
    assert log_in(client, "owner@example.org", "a second password")
    change = {
        "oldpassword": "a second password",
        "password1": "the third one",
        "password2": "the third one",
    }
    client.post("/accounts/password/change/", change)
    assert log_in(Client(), "owner@example.org", "the third one")


def test_a_spent_reset_link_says_so_and_leads_to_a_new_one(client, owner, mailoutbox):
    client.post("/accounts/password/reset/", {"email": "owner@example.org"})
    assert mailoutbox[0].subject == "[Plumbline] Choose a new password"
    form = client.get(link(mailoutbox[0])).url
    twice = {"password1": "a second password", "password2": "a second password"}
    assert "<h1>Your password is changed" in client.post(form, twice, follow=True).text
    page = client.get(link(mailoutbox[0])).text
    assert "<h1>This link no longer works" in page
    assert 'href="/accounts/password/reset/"' in page


def test_an_email_change_waits_for_confirmation(owner, mailoutbox):
    client = client_of(owner)
    assert (
        "is waiting"
        in client.post("/accounts/email/", {"email": EMAIL, "action_add": ""}, follow=True).text
    )
    assert User.objects.get().email == "owner@example.org"
    client.post(link(mailoutbox[0]))
    assert User.objects.get().email == EMAIL


def test_one_command_makes_an_admin_whose_login_is_rate_limited(client, monkeypatch):
    monkeypatch.setenv("DJANGO_SUPERUSER_PASSWORD", PASSWORD)
    call_command("createsuperuser", "--no-input", "--email", "Boss@Example.org")
    assert client.get("/admin/login/").url.startswith("/accounts/login/")
    assert log_in(client, "boss@example.org")
    assert client.get("/admin/").status_code == 200

    guesser = Client()
    for _ in range(5):
        log_in(guesser, "boss@example.org", "a guess")
    assert not log_in(guesser, "boss@example.org")
    direct = guesser.post("/admin/login/", {"username": "boss@example.org", "password": PASSWORD})
    assert direct.url.startswith("/accounts/login/")
