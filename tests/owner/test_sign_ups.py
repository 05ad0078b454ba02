from datetime import timedelta
from urllib.parse import urlsplit

import pytest
import time_machine
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from engine.rules.formats import FOUR_IN_A_ROW
from games.values.terms import Terms
from hosting.first_admin import claims
from owner import tasks
from owner.models import Invitation, SiteSettings
from rooms.seats import seating
from tests.accounts.test_signup import link, log_in, sign_up
from tests.support.clubs import add_member, card_client
from tests.support.people import PASSWORD, client_of, start_round

HEAD = "head@school.example"


def has_account(email):
    return User.objects.filter(email=email.lower()).exists()


def invite(staff_client, emails):
    return staff_client.post("/admin/owner/invitation/add/", {"emails": emails}, follow=True)


@pytest.mark.parametrize(
    ("email", "is_let_in"),
    [
        ("a@school.example", True),
        ("A@SCHOOL.Example", True),
        ("a@pupils.school.example", True),
        ("a@xn--bcher-kva.example", True),
        ("a@bücher.example", True),
        ("a@notschool.example", False),
        ("a@school.example.org", False),
        ("school.example@example.org", False),
    ],
)
def test_a_listed_domain_lets_in_itself_and_its_subdomains(set_up, client, email, is_let_in):
    assert set_up(sign_ups="domains", domains="@School.example; bücher.example", contact=HEAD) == {}
    page = sign_up(client, email)
    assert has_account(email) == is_let_in
    assert (
        f"at school.example or bücher.example. To ask about this, write to {HEAD}" in page.text
    ) != is_let_in


@pytest.mark.parametrize("domains", ["", "school", "a@school.example", "https://school.example"])
def test_a_list_of_domains_that_would_let_nobody_in_is_refused(set_up, domains):
    assert list(set_up(sign_ups="domains", domains=domains)) == ["domains"]


@pytest.mark.parametrize("sign_ups", ["domains", "invited", "nobody"])
def test_a_closed_door_says_whom_to_ask_and_shuts_out_only_new_accounts(
    set_up, owner, club, sign_ups, mailoutbox
):
    set_up(sign_ups=sign_ups, domains="school.example", contact=HEAD)
    member = card_client(add_member(club, "Ada"))
    for client in (Client(), member):
        assert HEAD in client.get("/accounts/signup/").text
        assert HEAD in sign_up(client).text
    assert (has_account("new@example.org"), len(mailoutbox)) == (False, 0)

    assert log_in(Client(), owner.user.email)
    room = seating.open_room(host=owner, terms=Terms(FOUR_IN_A_ROW))
    assert "Friend" in Client().post(f"/r/{room.code}/", {"name": "Friend"}, follow=True).text
    assert member.get(f"/c/{club.code}/").status_code == 200

    Client().post("/accounts/password/reset/", {"email": "new@example.org"})
    assert f"write to {HEAD}" in mailoutbox[0].body
    assert ("/accounts/signup/" in mailoutbox[0].body) == (sign_ups != "nobody")


def test_an_invitation_lets_in_its_address_once(set_up, staff_client, client, owner, mailoutbox):
    set_up(sign_ups="invited", name="Oak Lane")
    page = invite(
        staff_client, '"Lee, Kim" <Kim+x@Example.org>; kim+x@example.org\nowner@example.org'
    )
    assert "1 invitation is sent" in page.text
    assert "has an account already: owner@example.org" in page.text
    (mail,) = mailoutbox
    assert (mail.to, mail.subject) == (["kim+x@example.org"], "[Oak Lane] You are invited")
    assert 'value="kim+x@example.org"' in client.get(link(mail)).text

    sign_up(client, "other@example.org")
    sign_up(client, "KIM+x@example.org")
    client.post(link(mailoutbox[1]))
    assert log_in(Client(), "kim+x@example.org")
    assert (has_account("other@example.org"), Invitation.objects.exists()) == (False, False)


def test_a_bad_address_sends_nothing_and_keeps_what_was_typed(staff_client, set_up, mailoutbox):
    page = invite(staff_client, "a@example.org, b@example")
    assert "“b@example” is not an email address" in page.text
    assert "a@example.org, b@example</textarea>" in page.text
    set_up(sign_ups="nobody")
    assert "Nobody may sign up" in invite(staff_client, "a@example.org").text
    assert len(mailoutbox) == 0


def test_an_invitation_runs_out(set_up, staff_client, client):
    set_up(sign_ups="domains", domains="school.example")
    invite(staff_client, "a@example.org b@example.org")
    sign_up(client, "a@example.org")
    with time_machine.travel(timezone.now() + timedelta(days=31)):
        sign_up(client, "b@example.org")
        tasks.clear_old_records()
    assert [has_account(f"{name}@example.org") for name in "ab"] == [True, False]
    assert not Invitation.objects.exists()


def test_a_sign_up_that_was_waiting_when_the_door_closed_stays_out(set_up, client, mailoutbox):
    sign_up(client)
    set_up(sign_ups="nobody")
    assert "not taking new accounts" in client.post(link(mailoutbox[0]), follow=True).text
    assert not log_in(Client())


def test_an_address_can_move_only_to_a_listed_domain(set_up, owner, mailoutbox):
    client = client_of(owner)

    def move_to(email):
        return client.post("/accounts/email/", {"email": email, "action_add": ""}, follow=True)

    def confirmed_address():
        client.post(link(mailoutbox[-1]))
        return User.objects.get(pk=owner.user_id).email

    move_to("early@example.net")
    set_up(sign_ups="domains", domains="school.example")
    assert confirmed_address() == "owner@example.org"
    assert "for addresses at school.example" in move_to("late@example.net").text
    move_to("me@school.example")
    assert confirmed_address() == "me@school.example"
    set_up(sign_ups="nobody")
    move_to("home@example.net")
    assert confirmed_address() == "home@example.net"


def test_a_closed_door_does_not_lock_out_the_first_admin(client):
    SiteSettings.objects.create(sign_ups="nobody")
    path = urlsplit(claims.invitation("http://testserver")[1].strip()).path
    client.post(path, {"email": HEAD, "password": PASSWORD})
    assert User.objects.get().is_superuser


@pytest.mark.parametrize("sign_ups", ["domains", "invited", "nobody"])
def test_signing_in_to_a_sign_up_that_was_shut_out_says_why(set_up, client, mailoutbox, sign_ups):
    sign_up(client)
    set_up(sign_ups=sign_ups, domains="school.example", contact=HEAD)
    fields = {"login": "new@example.org", "password": PASSWORD}
    page = client.post("/accounts/login/", fields, follow=True)
    assert f"write to {HEAD}" in page.text
    assert "Check your email" not in page.text
    assert len(mailoutbox) == 1


def test_no_page_offers_a_sign_up_that_nobody_can_have(set_up, guest, club):
    start_round(guest)
    stranger, visitor, member = Client(), client_of(guest), card_client(add_member(club, "Ada"))
    need_an_account = ["/rooms/new/", "/events/new/", "/clubs/new/", "/play/", "/accounts/login/"]
    pages = [
        *((stranger, path) for path in need_an_account),
        (visitor, "/my-games/"),
        (visitor, "/accounts/browser/"),
        (member, reverse("my_card")),
    ]
    assert all("/accounts/signup/" in client.get(path).text for client, path in pages)
    set_up(sign_ups="nobody", contact=HEAD)
    assert [path for client, path in pages if "/accounts/signup/" in client.get(path).text] == []
    assert all(f"write to {HEAD}" in stranger.get(path).text for path in need_an_account)
