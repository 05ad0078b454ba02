"""A card's member and a stranger never meet."""

import re

import pytest
from django.test import Client

from accounts.bots.making import make_bot
from accounts.models import User
from accounts.players import player_of
from common.refusals import Forbidden
from engine.rules.formats import FOUR_IN_A_ROW
from games import audience
from games.values.terms import Terms
from rooms.finding import lookup
from rooms.seats import reseating, seating
from tests.permissions.test_routes import patterns
from tests.support.clubs import add_member, card_client, make_club
from tests.support.people import WHITE_WINS, client_of, play, start_round

TERMS = Terms(FOUR_IN_A_ROW)


@pytest.fixture
def club(owner):
    return make_club(owner)


@pytest.fixture
def ada(club):
    return add_member(club, "Adaeze")


@pytest.fixture
def rival(db):
    """The coach of another club."""
    coach = player_of(User.objects.create_user("rival@example.org"))
    make_club(coach)
    return coach


@pytest.fixture
def strangers(guest, rival):
    their_member = add_member(rival.coaching.get().club, "Rex")
    return [Client(), client_of(guest), client_of(rival), card_client(their_member)]


def addresses_of(round):
    routes = [str(each.pattern) for each in patterns() if ":round_id>" in str(each.pattern)]
    assert len(routes) > 10
    return [
        "/" + re.sub("<.*?>", "1", each.replace("<slug:round_id>", round.pk)) for each in routes
    ]


def test_no_address_of_a_members_round_opens_to_a_stranger(club, ada, strangers):
    ben = add_member(club, "Ben")
    shared = seating.seat_two(white=ada.player, black=ben.player, terms=TERMS).round
    for round in (play(shared, WHITE_WINS), start_round(ada.player, opponent="computer")):
        for path in addresses_of(round):
            for client in strangers:
                answer = client.get(path)
                answer = client.post(path) if answer.status_code == 405 else answer
                assert answer.status_code in (403, 404), path
                assert "Adaeze" not in answer.text


def test_the_club_may_watch_its_members(club, ada, owner, guest):
    round, ben = start_round(ada.player, opponent="computer"), add_member(club, "Ben")
    for client in (client_of(owner), card_client(ben), card_client(ada)):
        assert "Adaeze" in client.get(f"/rounds/{round.pk}/replay/").text
    audience.require_may_watch(round, owner.pk)
    for viewer_id in (None, guest.pk):
        with pytest.raises(Forbidden):
            audience.require_may_watch(round, viewer_id)


def test_no_name_goes_with_a_members_round_to_the_analysis_board(club, ada, owner):
    ben = add_member(club, "Benedikt")
    round = seating.seat_two(white=ada.player, black=ben.player, terms=TERMS).round
    play(round, WHITE_WINS)
    coach, review = client_of(owner), f"/review/{round.pk}/"
    for page in (review, f"/rounds/{round.pk}/replay/"):
        assert "white=Adaeze" not in coach.get(page).text
    board = coach.post("/analysis/", {"text": review, "format": str(FOUR_IN_A_ROW)}).url
    keep = board.replace("/analysis/", "/analysis/review/")
    copy = Client().get(coach.post(keep, {"side": "white"}).url)
    assert copy.status_code == 200
    assert not re.search("Adaeze|Benedikt", board + copy.text)
    assert card_client(ada).post(keep, {"side": "white"}).url == review


def test_a_members_room_opens_only_within_the_club(ada, owner, strangers):
    code = seating.open_room(host=owner, terms=TERMS).code
    card_client(ada).post(f"/r/{code}/")
    assert "Adaeze" in client_of(owner).get(f"/r/{code}/").text
    for client in strangers:
        for tail in ("", "?watch", "qr.svg"):
            assert client.get(f"/r/{code}/{tail}").status_code == 403
    assert "/login/" in Client().get(f"/r/{code}/?for={owner.pk}").url  # as a mail links to it
    with pytest.raises(Forbidden):  # as a socket finds it
        lookup.find(code, address="", player_id=make_bot(maker=owner.user, name="Robo")[0].pk)


def test_a_member_gets_into_no_strangers_room(ada, rival, guest):
    room, tablet = seating.open_room(host=rival, terms=TERMS), card_client(ada)
    assert tablet.get(f"/r/{room.code}/?watch").status_code == 403
    assert tablet.post(f"/r/{room.code}/").status_code == 403
    with pytest.raises(Forbidden):
        seating.join(code=room.code, player=ada.player, name="")
    seating.join(code=room.code, player=guest, name="Friend")
    with pytest.raises(Forbidden):
        reseating.hand_over(code=room.code, leaver_id=guest.pk, newcomer=ada.player)


def test_a_member_is_on_no_public_page(ada, owner, strangers):
    play(seating.seat_two(white=ada.player, black=owner, terms=TERMS).round, WHITE_WINS)
    pages = ("/", "/play/", "/events/", "/leaderboard/", "/clubs/", f"/players/{owner.pk}/")
    for client in strangers:
        assert client.get(f"/players/{ada.player_id}/").status_code == 404
        for path in pages:
            assert "Adaeze" not in client.get(path, follow=True).text
