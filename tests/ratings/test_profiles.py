from datetime import timedelta

import pytest
from django.db.models import F

from ratings.models import Rating
from tests.support.contests import account, beat, seat
from tests.support.people import client_of, play

pytestmark = pytest.mark.django_db


@pytest.fixture
def ann():
    return account("Ann")


@pytest.fixture
def bob():
    return account("Bob")


def page_of(player):
    return f"/players/{player.pk}/"


def establish(one, other):
    for _ in range(7):
        beat(other, one)
        beat(one, other)


def leaders(client, query=""):
    return [each.player.name for each in client.get(f"/leaderboard/{query}").context["leaders"]]


def test_a_profile_has_a_chart_rounds_and_your_score_but_no_address(ann, bob):
    round = beat(ann, bob)
    beat(ann, bob, is_rated=False)
    beat(bob, ann, is_rated=False)
    page = client_of(bob).get(page_of(ann))
    assert page.context["score"] == {"won": 1, "drawn": 0, "lost": 2}
    assert all(text in page.text for text in ("1662?", "+162", round.pk))
    assert [dot.value for dot in page.context["chart"].dots] == [1500, 1662]
    assert "example.org" not in page.text


def test_an_unrated_round_is_listed_only_for_its_players(client, ann, bob):
    beat(ann, account("Cat"))
    private = beat(ann, bob, is_rated=False).pk
    seen = [private in who.get(page_of(ann)).text for who in (client, *map(client_of, (ann, bob)))]
    assert seen == [False, True, True]


def test_signing_up_does_not_make_a_profile_public(client, ann, bob, guest):
    beat(ann, guest, is_rated=False)
    visitors = (client, *map(client_of, (bob, guest, ann)))
    assert [who.get(page_of(ann)).status_code for who in visitors] == [404, 404, 200, 200]
    assert client_of(guest).get(page_of(guest)).status_code == 404
    assert client.get(f"/players/{10**30}/").status_code == 404


def test_the_leaderboard_lists_established_ratings_best_first(client, ann, bob):
    beat(account("Newcomer"), account("Other"))
    establish(ann, bob)
    assert leaders(client) == leaders(client, "?format=6x7-4-right") == ["Ann", "Bob"]
    assert leaders(client, "?format=3x3-3-off") == []
    assert "You are number 2" in client_of(bob).get("/leaderboard/").text
    year = timedelta(days=365)
    Rating.objects.filter(player=ann).update(
        played_at=F("played_at") - year, established_until=F("established_until") - year
    )
    assert leaders(client) == ["Bob"]
    assert "It is provisional" in client_of(ann).get("/leaderboard/").text


def test_someone_can_stay_off_both_and_come_back(client, ann, bob):
    establish(ann, bob)
    round, own = beat(ann, bob), client_of(ann)
    own.post("/players/me/visibility/", {"profile": "hidden"})
    assert leaders(client) == ["Bob"]
    assert client_of(bob).get(page_of(ann)).text.count("There is no public profile") == 1
    assert "Ann" not in client.get(page_of(bob)).text
    cards = f"/rounds/{round.pk}/players/"
    assert set(client_of(bob).get(cards).json()["white"].values()) == {None}
    assert own.get(cards).json()["white"]["change"].startswith("+")
    assert "Only you." in own.get("/players/me/", follow=True).text
    own.post("/players/me/visibility/", {"profile": "shown"})
    assert leaders(client) == ["Ann", "Bob"]


def test_a_host_can_switch_the_public_pages_off(settings, ann, bob):
    round, own = beat(ann, bob), client_of(ann)
    settings.HAS_PUBLIC_PAGES = False
    for path in ("/play/", "/play/1/", "/play/invitations/", "/leaderboard/", page_of(bob)):
        assert own.get(path).status_code == 404, path
    assert own.post("/play/").status_code == own.post("/play/1/accept/").status_code == 404
    for path in ("/", page_of(ann), "/accounts/", "/rooms/new/", f"/rounds/{round.pk}/players/"):
        page = own.get(path)
        assert page.status_code == 200
        assert not any(
            link in page.text for link in ('"/play/', "/leaderboard/", page_of(bob) + '"')
        )


def test_nothing_offers_to_analyse_a_rated_round_while_it_runs(client, ann, bob):
    room = seat(ann, bob, is_rated=True)
    round = play(room.round, "d1 d1")
    for visitor in (client, client_of(ann)):
        for path in (f"/rounds/{round.pk}/replay/", "/my-games/", "/", page_of(ann)):
            text = visitor.get(path).text
            assert f"/review/{round.pk}/" not in text, path
            assert 'data-js="analyse"' not in text, path
            assert f"/rounds/{round.pk}/export" not in text, path
        assert visitor.get(f"/review/{round.pk}/").status_code == 400
        assert visitor.post(f"/review/{round.pk}/progress/").status_code == 400
