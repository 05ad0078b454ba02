"""A challenge's mail, and where its link leads."""

import pytest
from django.db import transaction
from django.test import Client

from common.models import Mail
from rooms.challenges import answering, posting
from rooms.models import Challenge
from tests.support.contests import account, beat, terms
from tests.support.people import PASSWORD, client_of


@pytest.fixture
def bob(owner):
    beat(owner, bob := account("Bob"))
    return bob


def challenge(poster, opponent, clock="3d"):
    return posting.post(poster=poster, terms=terms(clock=clock), opponent_id=opponent.pk)


def test_the_mail_is_stored_with_the_challenge_or_not_at_all(owner, bob):
    with transaction.atomic():
        challenge(owner, bob)
        assert Mail.objects.get().recipient == bob.user.email
        transaction.set_rollback(True)
    assert not Mail.objects.exists()


def test_a_mail_that_failed_does_not_use_up_the_days_one(owner, bob):
    challenge(owner, bob)
    Mail.objects.update(failures=1, due_at=None)
    second = challenge(owner, bob, "4d")
    challenge(owner, bob, "5d")
    mail = Mail.objects.get()
    assert (mail.failures, second.get_absolute_url() in mail.body) == (0, True)


@pytest.mark.parametrize("is_accepted", [False, True])
def test_signed_out_its_link_leads_through_sign_in(owner, bob, is_accepted):
    bob.user.set_password(PASSWORD)
    bob.user.save()
    posted, client = challenge(owner, bob), Client()
    page = answering.accept(challenge_id=posted.pk, player=bob) if is_accepted else posted
    sign_in = client.get(posted.get_absolute_url()).url
    reached = client.post(sign_in, {"login": bob.user.email, "password": PASSWORD}, follow=True)
    assert (reached.status_code, reached.wsgi_request.path) == (200, page.get_absolute_url())


def test_its_link_still_leads_to_the_board_days_after_it_was_accepted(owner, bob):
    posted = challenge(owner, bob)
    answering.accept(challenge_id=posted.pk, player=bob)
    assert Challenge.objects.get().lapses_at == posted.lapses_at


def test_another_account_is_offered_a_switch_and_learns_nothing(owner, bob):
    path = challenge(owner, bob).get_absolute_url()
    page = client_of(account("Cat")).get(path)
    assert (page.status_code, page.context["next"]) == (403, path)
    assert "Bob" not in page.text
    assert "Owner" not in page.text
