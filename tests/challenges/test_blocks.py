import pytest

from accounts import players
from common.refusals import Refusal
from ratings.models import Rating
from rooms.challenges import blocks, listing, posting
from rooms.models import Block, Challenge, Offer
from rooms.table import play
from tests.support.contests import account, beat, terms
from tests.support.people import PASSWORD, client_of

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("blocker_posts", [True, False])
def test_a_block_hides_and_refuses_challenges_both_ways(owner, blocker_posts):
    bob = account("Bob")
    round = beat(owner, bob)
    poster, other = (owner, bob) if blocker_posts else (bob, owner)
    challenge = posting.post(poster=poster, terms=terms())
    posting.post(poster=poster, terms=terms(), opponent_id=other.pk)
    assert "Bob" in client_of(owner).post(f"/players/{bob.pk}/block/", follow=True).text

    assert list(Challenge.objects.all()) == [challenge]
    assert (listing.for_player(other), len(listing.for_player(None))) == ([], 1)
    assert client_of(other).post(f"/play/{challenge.pk}/accept/").status_code == 404
    with pytest.raises(Refusal, match="cannot challenge"):
        posting.post(poster=poster, terms=terms(), opponent_id=other.pk)
    with pytest.raises(Refusal):
        play.offer(code=round.room_code, round_id=round.pk, player_id=poster.pk, kind=Offer.REMATCH)

    client_of(bob).post(f"/players/{owner.pk}/unblock/")
    assert Block.parts(owner.pk, bob.pk)
    client_of(owner).post(f"/players/{bob.pk}/unblock/")
    assert client_of(other).post(f"/play/{challenge.pk}/accept/").status_code == 302


def test_staff_can_read_it_all_and_delete_an_account_that_has_it(staff_client, owner):
    bob = account("Bob")
    beat(owner, bob)
    posting.post(poster=owner, terms=terms())
    blocks.block(player=owner, other_id=bob.pk)
    for model in (Rating, Challenge, Block):
        path = f"/admin/{model._meta.app_label}/{model._meta.model_name}/"
        assert "Owner" in staff_client.get(path, {"q": "Owner"}).text
        assert staff_client.get(f"{path}{model.objects.first().pk}/change/").status_code == 200
    staff_client.post(f"/admin/accounts/user/{owner.user_id}/delete/", {"post": "yes"})
    assert [model.objects.count() for model in (Rating, Challenge, Block)] == [1, 0, 0]


def test_blocking_does_not_reveal_a_stranger(owner):
    for key in (account("Stranger").pk, owner.pk, 10**30):
        assert client_of(owner).post(f"/players/{key}/block/").status_code == 404


def test_there_is_a_limit_and_a_repeat_does_not_count(settings, owner, guest, outsider):
    settings.LIMITS = settings.LIMITS | {"blocks": 1}
    codes = []
    for other in (guest, guest, outsider):
        beat(owner, other, is_rated=False)
        codes.append(client_of(owner).post(f"/players/{other.pk}/block/").status_code)
    assert codes == [302, 302, 429]


def test_a_guests_blocks_and_challenges_follow_them_into_an_account(owner, guest):
    ann, bob, cat, dan = map(account, ("Ann", "Bob", "Cat", "Dan"))
    for pair in ((guest, ann), (bob, guest), (guest, cat), (owner, cat), (guest, owner)):
        Block.objects.create(blocker=pair[0], blocked=pair[1])
    beat(dan, guest, is_rated=False)
    posting.post(poster=dan, terms=terms(), opponent_id=guest.pk)
    client, login = client_of(guest), {"login": owner.user.email, "password": PASSWORD}
    client.post(client.post("/accounts/login/", login).url, {"answer": "yes"})
    assert sorted(map(str, Block.objects.all())) == [
        "Bob blocks Owner",
        "Owner blocks Ann",
        "Owner blocks Cat",
    ]
    assert [entry["role"] for entry in listing.for_player(owner)] == ["opponent"]
    assert sorted(each["name"] for each in players.export(owner)["blocked"]) == ["Ann", "Cat"]
