"""Two claims to one email address, and many people at one network address."""

from unittest import mock

import pytest
from allauth.account.models import EmailAddress
from django.test import Client

from accounts.models import User
from tests.accounts.test_signup import EMAIL, link, log_in, sign_up
from tests.support.people import PASSWORD, client_of

pytestmark = pytest.mark.django_db

OTHER_PASSWORD = {"password1": "a different password", "password2": "a different password"}


def change_email(player, email=EMAIL):
    client = client_of(player)
    client.post("/accounts/email/", {"email": email, "action_add": ""})
    return client


def addresses():
    return list(EmailAddress.objects.order_by("pk").values_list("user__email", "email", "verified"))


@pytest.mark.parametrize("followed", [0, 1])
def test_after_signing_up_twice_either_link_signs_you_in(client, mailoutbox, followed):
    round_path = client.post("/four-in-a-row/").url
    sign_up(client, name="Ada")
    assert "Follow the link that we sent" in sign_up(client).text
    client.post(link(mailoutbox[followed]))
    assert client.get("/accounts/").context["user"].name == "Ada"
    assert client.get(round_path).context["is_owner"]


def test_a_link_confirms_only_the_password_that_it_was_sent_for(client, mailoutbox):
    sign_up(Client())
    first = link(mailoutbox[0])
    sign_up(client, **OTHER_PASSWORD)
    assert "a later sign-up has replaced it" in client.get(first).text
    client.post(link(mailoutbox[1]))
    assert log_in(Client(), password=OTHER_PASSWORD["password1"])
    assert not log_in(Client())


def test_past_the_limit_on_mail_a_sign_up_is_refused_and_the_newest_link_still_works(mailoutbox):
    for _ in range(4):
        sign_up(Client())
    assert "a lot of emails" in sign_up(Client(), **OTHER_PASSWORD).text
    assert len(mailoutbox) == 4
    Client().post(link(mailoutbox[-1]))
    assert log_in(Client())


@pytest.mark.django_db(transaction=True)
def test_a_sign_up_that_loses_a_race_for_the_address_is_no_error(client, owner, mailoutbox):
    with mock.patch("accounts.signin.addresses.is_taken", return_value=False):
        assert sign_up(client, "owner@example.org").status_code == 200
    assert "already exists" in mailoutbox[0].body


def test_an_account_that_an_admin_closed_is_not_replaced(client):
    sign_up(client)
    User.objects.update(is_active=False)
    sign_up(Client(), **OTHER_PASSWORD)
    assert not User.objects.get().is_active


def test_changing_to_an_address_with_an_unconfirmed_sign_up_takes_it_over(owner, mailoutbox):
    sign_up(Client(), **OTHER_PASSWORD)
    change_email(owner).post(link(mailoutbox[1]))
    assert addresses() == [(EMAIL, EMAIL, True)]
    assert User.objects.get() == owner.user
    assert log_in(Client())


@pytest.mark.parametrize("is_confirmed", [True, False])
def test_changing_to_another_accounts_address_changes_nothing(owner, mailoutbox, is_confirmed):
    other = User.objects.create_user(EMAIL, is_staff=True)
    other.emailaddress_set.update(verified=is_confirmed)
    client, before = change_email(owner), addresses()
    page = client.post(link(mailoutbox[0]), follow=True)
    assert "belongs to another account" in page.text
    assert addresses() == before


def test_someone_elses_unconfirmed_change_does_not_block_a_sign_up(client, owner, mailoutbox):
    change_email(owner)
    sign_up(client)
    client.post(link(mailoutbox[1]))
    assert log_in(Client())


def test_a_class_of_thirty_that_makes_mistakes_gets_in(mailoutbox):
    for number in range(30):
        client, email = Client(), f"pupil{number}@example.org"
        client.post("/accounts/signup/", {"email": email, "password1": "short"})
        client.post(
            "/accounts/signup/", {"email": email, "password1": PASSWORD, "password2": PASSWORD}
        )
        EmailAddress.objects.update(verified=True)
        assert [log_in(client, email, each) for each in ("typo", PASSWORD)] == [False, True]
    assert len(mailoutbox) == 30


def test_past_a_limit_the_page_says_what_to_do(client, settings):
    settings.ACCOUNT_RATE_LIMITS = settings.ACCOUNT_RATE_LIMITS | {"signup": "0/10m/ip"}
    page = sign_up(client)
    assert page.status_code == 429
    assert "Wait a few minutes" in page.text
    assert "Back to the form" in page.text


def test_guessing_the_password_on_the_deletion_page_is_limited(owner):
    client = client_of(owner)
    for guess in range(5):
        assert client.post("/accounts/delete/", {"password": guess}).status_code == 200
    assert client.post("/accounts/delete/", {"password": PASSWORD}).status_code == 429
