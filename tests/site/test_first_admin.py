import pytest
from allauth.account.models import EmailAddress
from django.core import signing

from accounts.models import User
from hosting.first_admin import claims
from tests.support.people import PASSWORD

pytestmark = pytest.mark.django_db


@pytest.fixture
def link(db):
    return claims.invitation("")[-1].strip()


def test_the_printed_link_makes_one_confirmed_admin_who_is_signed_in(client, link):
    page = client.post(link, {"email": " Me@Example.org ", "password": PASSWORD}, follow=True)
    assert page.request["PATH_INFO"] == "/admin/"
    assert client.post(link, {"email": "late@example.org", "password": PASSWORD}).status_code == 404
    user = User.objects.get()
    assert (user.email, user.is_superuser, user.is_confirmed) == ("me@example.org", True, True)
    assert claims.invitation("") == []


def test_a_guessed_borrowed_or_old_link_makes_nobody_an_admin(client, link, monkeypatch):
    def status(path):
        return client.post(path, {"email": "me@example.org", "password": PASSWORD}).status_code

    assert [status(f"/first-admin/{key}/") for key in ("x", signing.dumps(""))] == [404, 404]
    monkeypatch.setattr(claims, "_LIFE", -1)
    assert status(link) == 404
    assert not User.objects.exists()


def test_an_account_becomes_the_admin_only_with_its_own_password(client, link, owner):
    page = client.post(link, {"email": owner.user.email, "password": "not the same password"})
    assert "Give its password" in page.text
    assert not User.objects.get().is_staff
    client.post(link, {"email": owner.user.email, "password": PASSWORD})
    assert User.objects.get().is_superuser


def test_a_strangers_unconfirmed_sign_up_does_not_get_the_powers(client, link):
    User.objects.create_user("me@example.org", "the stranger's password")
    EmailAddress.objects.update(verified=False)
    client.post(link, {"email": "me@example.org", "password": PASSWORD})
    assert User.objects.get(is_superuser=True).check_password(PASSWORD)


def test_a_weak_password_is_refused(client, link):
    assert "too short" in client.post(link, {"email": "me@example.org", "password": "abc"}).text
