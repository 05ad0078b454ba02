from datetime import timedelta
from functools import partial

import pytest
from allauth.account.models import EmailAddress
from django.db.models import F
from django.test import Client

from accounts import players
from accounts.bots.making import make_bot
from common.refusals import Refusal
from rooms.challenges import answering, attendance, listing, posting
from rooms.models import Challenge, Room
from rooms.table import turn_mail
from tests.support.contests import account, beat, terms
from tests.support.people import at_once, client_of

pytestmark = pytest.mark.django_db

JSON = {"Accept": "application/json"}


def post(poster, opponent=None, **options):
    return posting.post(poster=poster, terms=terms(**options), opponent_id=opponent and opponent.pk)


def accept_path(challenge):
    return f"/play/{challenge.pk}/accept/"


def seen_by(player):
    return [(entry["id"], entry["role"]) for entry in listing.for_player(player)]


def let_pass(seconds):
    Challenge.objects.update(lapses_at=F("lapses_at") - timedelta(seconds=seconds))
    attendance.remove_lapsed()


def test_the_round_has_the_terms_that_were_posted(owner):
    bob = account("Bob")
    fields = {"format": " 5X4 4 Clockwise", "clock": "45+1", "match": "on", "rated": "on"}
    posted = client_of(owner).post("/play/", fields, headers=JSON).json()
    page = client_of(bob).post(posted["url"] + "accept/")
    round = Room.objects.get(pk=page.url.split("/")[2]).round
    assert (round.format, round.clock, round.leg) == ("5x4-4-clockwise", "45+1", 1)
    assert round.is_rated
    assert {round.white, round.black} == {owner, bob}
    assert [entry["room"] for entry in listing.for_player(owner)] == [page.url]
    assert seen_by(bob) == seen_by(None) == []


def test_a_link_fills_in_the_form_even_with_terms_that_its_menus_lack(owner):
    bob = account("Bob")
    round = beat(owner, bob, format="5x5-4-down", clock="45+1")
    link = client_of(owner).get(f"/rounds/{round.pk}/players/").json()["opponent"]["challenge"]
    text = client_of(owner).get(link).text
    for each in ("5x5-4-down", "other", "seconds", bob.pk):
        assert f'value="{each}" selected' in text
    assert 'name="clock_time" value="45"' in text
    assert 'name="clock_increment" value="1"' in text


@pytest.mark.parametrize(
    ("field", "value", "words"),
    [
        ("format", "30x6-4-down", "width must be from 3 to 20"),
        ("clock", "5+0", "A clock starts with 30"),
        ("opponent", "Bob", "Choose an opponent"),
        ("opponent", "999", "cannot challenge that player"),
    ],
)
def test_a_bad_challenge_is_refused_with_the_cause(owner, field, value, words):
    page = client_of(owner).post("/play/", {field: value})
    assert page.status_code in (400, 403)
    assert words in page.text
    assert not Challenge.objects.exists()


def test_a_guest_gives_a_name_and_accepts_only_unrated_ones(client, owner):
    assert client.post(accept_path(post(owner, is_rated=True)), {"name": "Gil"}).status_code == 403
    path = accept_path(post(owner))
    assert "Enter a name." in client.post(path).text
    room = client.post(path, {"name": " Gil "}).url
    assert client.post(path, {"name": "Gil"}).url == room
    round = Room.objects.get().round
    assert {round.white_name, round.black_name} == {"Owner", "Gil"}
    late = Client().post(path, {"name": "Late"})
    assert (late.status_code, "Someone else accepted" in late.text) == (409, True)


def test_an_unconfirmed_account_cannot_play_rated(owner):
    bob = account("Bob")
    EmailAddress.objects.filter(user=bob.user).update(verified=False)
    assert client_of(bob).post(accept_path(post(owner, is_rated=True))).status_code == 403


def test_a_bot_lists_challenges_and_accepts_unrated_ones(owner):
    _, secret = make_bot(maker=account("Bob").user, name="Robo")
    bot = Client(enforce_csrf_checks=True, headers={"Authorization": f"Bearer {secret}"})
    post(owner, is_rated=True)
    post(owner, clock="3d")
    rated, unrated = bot.get("/play/").json()["challenges"]
    assert bot.post(rated["url"] + "accept/").json()["error"] == "Bots play unrated."
    place = bot.post(unrated["url"] + "accept/").json()
    room = Room.objects.get()
    assert place == {"page": f"/r/{room.code}/", "socket": f"/ws/rooms/{room.code}/"}
    assert "BOT Robo" in (room.round.white_name, room.round.black_name)


@pytest.mark.django_db(transaction=True)
def test_of_those_who_accept_at_once_exactly_one_is_seated(owner, guest, outsider):
    accept = partial(answering.accept, challenge_id=post(owner, clock="1d").pk, name="Gil")
    results = at_once(*(partial(accept, player=who) for who in (guest, outsider, account("Bob"))))
    assert sorted(type(each).__name__ for each in results) == ["Room", "Stale", "Stale"]
    assert Room.objects.count() == 1


@pytest.mark.django_db(transaction=True)
def test_nobody_is_seated_at_two_live_boards_at_once(owner, guest):
    bob = account("Bob")
    lasting = post(owner, clock="2d")
    answers = [(post(owner), bob), (post(bob), owner), (post(owner, clock="60+0"), bob)]
    at_once(*(partial(answering.accept, challenge_id=it.pk, player=who) for it, who in answers))
    assert Room.objects.count() == 1
    assert seen_by(guest) == [(lasting.pk, "anyone")]


@pytest.mark.django_db(transaction=True)
def test_a_withdrawal_that_races_an_acceptance_has_one_outcome(owner, guest):
    key = post(owner).pk
    results = at_once(
        partial(posting.withdraw, challenge_id=key, player=owner),
        partial(answering.accept, challenge_id=key, player=guest),
    )
    assert [isinstance(each, Refusal) for each in results] == [
        Room.objects.exists(),
        not Room.objects.exists(),
    ]


def test_a_live_challenge_lapses_with_nobody_to_renew_it_but_one_of_days_stays(client, owner):
    live, lasting = post(owner), post(owner, clock="3d")
    let_pass(14)
    assert seen_by(None) == [(lasting.pk, "anyone")]
    assert client.post(accept_path(live), {"name": "Gil"}).status_code == 404
    attendance.attend({owner.pk: "tab"})
    assert len(seen_by(None)) == 2
    let_pass(75)
    assert list(Challenge.objects.all()) == [lasting]
    let_pass(14 * 86400)
    assert not Challenge.objects.exists()


def test_posting_twice_makes_one_challenge_and_there_are_limits(settings, owner):
    settings.LIMITS = settings.LIMITS | {"open_challenges": 2, "challenges_per_10min": 3}
    poster = client_of(owner)
    codes = [poster.post("/play/", {"clock": f"{days}d"}).status_code for days in (1, 1, 2, 3)]
    assert (codes, Challenge.objects.count()) == ([302, 302, 302, 429], 2)
    for key, _ in seen_by(owner):
        poster.post(f"/play/{key}/withdraw/")
    assert [poster.post("/play/", {"clock": f"{days}d"}).status_code for days in (4, 5)] == [
        302,
        429,
    ]


def test_only_a_past_opponent_can_be_challenged_and_only_they_see_it(owner, guest, outsider):
    with pytest.raises(Refusal, match="cannot challenge"):
        post(owner, guest)
    beat(owner, guest, is_rated=False)
    with pytest.raises(Refusal, match="must be unrated"):
        post(owner, guest, is_rated=True)
    post(owner, guest)
    direct = post(owner, guest, clock="3d")
    assert (seen_by(guest), seen_by(outsider)) == ([(direct.pk, "opponent")], [])
    assert client_of(outsider).post(accept_path(direct), {"name": "Gil"}).status_code == 404
    challenged = client_of(guest)
    assert "Owner challenges you" in challenged.get("/rules/").text
    assert [it["id"] for it in challenged.get("/play/invitations/").json()["challenges"]] == [
        direct.pk
    ]
    challenged.post(f"/play/{direct.pk}/decline/")
    assert seen_by(guest) == []
    assert [entry["status"] for entry in listing.for_player(owner)] == ["declined"]


def test_a_direct_challenge_that_can_wait_is_mailed_once_to_those_who_want_mail(owner, mailoutbox):
    bob, cat, dan = map(account, ("Bob", "Cat", "Dan"))
    turn_mail.set_wanted(player=cat, is_wanted=False)
    for opponent, clock in ((bob, "3d"), (cat, "3d"), (dan, "60+0")):
        beat(owner, opponent)
        post(owner, opponent, clock=clock)
    link = Challenge.objects.get(opponent=bob).get_absolute_url()
    post(owner, bob, clock="4d")
    [sent] = mailoutbox
    assert (sent.to, sent.subject) == (["bob@example.org"], "[Plumbline] Owner challenges you")
    assert link in sent.body
    assert "List-Unsubscribe" in sent.extra_headers


def test_challenges_are_exported_and_leave_with_their_poster(owner):
    post(owner, clock="3d")
    assert [each["clock"] for each in players.export(owner)["challenges"]] == ["3d"]
    players.delete_account(user=owner.user)
    assert not Challenge.objects.exists()


def test_the_list_costs_the_same_for_any_number_of_viewers(django_assert_max_num_queries):
    posters = [account(f"Poster{number}") for number in range(6)]
    for poster in posters:
        post(poster)
    with django_assert_max_num_queries(6):
        lists = listing.for_each([None, *(poster.pk for poster in posters)])
    assert [len(each) for each in lists] == [6] * 7
