"""The club's page: who is here, and challenges between clubmates."""

from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts import players
from accounts.holdings import HOLDINGS
from accounts.models import User
from clubs.access import note_visit
from clubs.term import leaving, presence
from clubs.term.consumer import ClubConsumer
from common.refusals import Forbidden, NotFound
from games.models import Round
from rooms.challenges import opponents, posting
from rooms.challenges.consumer import LobbyConsumer
from rooms.models import Block, Challenge, Presence, Room
from rooms.seats import seating
from tests.support.club_events import award, played, started
from tests.support.clubs import add_account, add_member, card_client, make_club
from tests.support.contests import terms
from tests.support.people import client_of, start_round

JSON = {"Accept": "application/json"}


@pytest.fixture
def club(owner, passage):
    return make_club(owner)


def arrive(club, name):
    note_visit(member := add_member(club, name))
    return member


@pytest.fixture
def ada(club):
    return arrive(club, "Ada")


@pytest.fixture
def ben(club):
    return arrive(club, "Ben")


@pytest.fixture
def account(db):
    return players.player_of(User.objects.create_user("other@example.org", name="Other"))


def challenge(client, member):
    return client.post(f"/c/{member.club_id}/challenge/{member.player_id}/", headers=JSON)


def doings(club):
    return {mate.name: mate.doing for mate in presence.here(club)}


def sit(room, player):
    Presence.objects.create(channel=f"{room.code}{player.pk}", room=room, player_id=player.pk)


def test_members_are_here_until_they_go_quiet_or_sign_out(club, ada, ben, passage):
    add_member(club, "Absent")
    assert doings(club) == {"Ada": "free", "Ben": "free"}
    challenge(card_client(ada), ben)
    presence.note_left(ben.player)
    assert doings(club) == {"Ada": "free"}
    assert not Challenge.objects.exists()
    passage.of(46)
    assert doings(club) == {}
    assert "not here now" in challenge(card_client(ben), ada).json()["error"]


def test_it_tells_the_free_from_the_busy(club, ada, ben):
    cy, di, eve, fay = (arrive(club, name) for name in ("Cy", "Di", "Eve", "Fay"))
    room = seating.seat_two(white=ada.player, black=ben.player, terms=terms(), circle=club.code)
    sit(room, ada.player)
    sit(room, fay.player)
    started(club, cy, di)
    practice = start_round(eve.player)
    Round.objects.filter(pk=practice.pk).update(
        attended_until=timezone.now() + timedelta(seconds=9)
    )
    assert doings(club) == {
        "Ada": "playing",
        "Ben": "free",
        "Cy": "in_event",
        "Di": "in_event",
        "Eve": "practising",
        "Fay": "free",
    }
    assert challenge(card_client(fay), ada).json()["error"] == "Ada is playing now."


def test_a_card_that_signs_out_during_an_event_is_not_here(club, ada, ben):
    started(club, ada, ben)
    card_client(ada).post("/accounts/afresh/")
    assert doings(club) == {"Ben": "in_event"}


@pytest.mark.parametrize(("system", "state"), [("arena", "sitting_out"), ("swiss", "playing")])
def test_an_arena_does_not_pair_a_child_who_handed_the_tablet_on(club, ada, ben, system, state):
    event = started(club, ada, ben, system=system, heats=2)
    card_client(ben).post("/accounts/afresh/")  # he may finish his board on another device
    award(event, ada)
    card_client(ada).post("/accounts/afresh/")
    assert dict(event.entrants.values_list("name", "state")) == {"Ada": state, "Ben": "playing"}


def test_an_accounts_other_games_are_not_shown(club, account, guest):
    add_account(club, account)
    sit(seating.seat_two(white=account, black=guest, terms=terms()), account)
    start_round(account)
    assert doings(club) == {}


@pytest.mark.parametrize("has_public_pages", [True, False])
def test_one_press_challenges_and_one_accepts(club, ada, ben, settings, has_public_pages):
    settings.HAS_PUBLIC_PAGES = has_public_pages
    club.format = "8x8-5-clockwise"
    club.save()
    first, second = card_client(ada), card_client(ben)
    assert 'aria-label="Challenge Ben"' in first.get(club.get_absolute_url()).text
    made = challenge(first, ben).json()
    assert challenge(first, ben).json()["id"] == made["id"]
    assert [each["url"] for each in second.get("/news/").json()["notices"]] == [made["url"]]
    assert second.get("/news/", {"at": club.get_absolute_url()}).json()["notices"] == []
    assert "Ada</bdi> challenges you" in second.get(club.get_absolute_url()).text
    assert "Your name" not in second.get(made["url"]).text

    answer = second.post(f"{made['url']}accept/")
    room = Room.objects.get(format=club.format, circle=club.code, came_from=club.get_absolute_url())
    assert answer.url == room.get_absolute_url()
    assert {room.host_name, room.guest_name} == {"Ada", "Ben"}


def test_two_who_challenge_each_other_get_one_board(club, ada, ben):
    challenge(card_client(ada), ben)
    board = challenge(card_client(ben), ada).json()["room"]
    assert board == Room.objects.get().get_absolute_url()


def test_declining_and_withdrawing_lead_back_to_the_club(club, ada, ben):
    address = challenge(card_client(ada), ben).json()["url"]
    assert card_client(ben).post(f"{address}decline/").url == club.get_absolute_url()
    assert "Ben</bdi> declined" in card_client(ada).get(club.get_absolute_url()).text
    assert card_client(ada).post(f"{address}withdraw/").url == club.get_absolute_url()
    assert club.get_absolute_url() in card_client(ben).get(address).text


def test_nobody_challenges_themselves_an_outsider_or_someone_who_blocked_them(
    club, ada, ben, owner
):
    stranger = arrive(make_club(owner, "Another"), "Eve")
    Block.objects.create(blocker=ben.player, blocked=ada.player)
    for other in (ada.player_id, ben.player_id, stranger.player_id, 10**30):
        assert card_client(ada).post(f"/c/{club.code}/challenge/{other}/").status_code in (403, 409)
    assert challenge(card_client(stranger), ada).status_code == 404
    assert not Challenge.objects.exists()


def test_a_member_has_no_part_in_the_open_lobby(club, ada, ben, account):
    address = posting.post(poster=account, terms=terms()).get_absolute_url()
    member = card_client(ada)
    for path in ("/play/", address):
        assert member.get(path).status_code == member.get(path, headers=JSON).status_code == 403
    assert member.post(f"{address}accept/").status_code == 403
    with pytest.raises(Forbidden):
        LobbyConsumer.require_welcome(SimpleNamespace(player_id=ada.player_id))

    theirs = challenge(member, ben).json()["url"]
    for stranger in (Client(), client_of(account)):
        assert "Ada" not in stranger.get("/play/").text
        assert stranger.get(theirs).status_code == 404
        assert stranger.post(f"{theirs}accept/", {"name": "Sam"}).status_code == 404


def test_an_old_opponent_cannot_reach_a_member_after_leaving(club, ada, account):
    member = add_account(club, account)
    played(club, ada, member)
    former = client_of(account)
    former.post(f"/players/{ada.player_id}/block/")
    leaving.let_go(club, account)
    member.delete()
    assert opponents.recent(account) == []
    assert former.post("/play/", {"opponent": ada.player_id}, headers=JSON).status_code == 403
    assert former.post(f"/players/{ada.player_id}/block/").status_code == 404
    assert "Ada" not in former.get("/players/blocked/").text


def test_a_suspended_member_is_neither_here_nor_waited_for(club, ada, ben):
    challenge(card_client(ada), ben)
    ben.player.suspended_for = "Rudeness"
    ben.player.save()
    for holdings in HOLDINGS:
        holdings.suspend(ben.player)
    assert doings(club) == {"Ada": "free"}
    assert not Challenge.objects.exists()


def test_the_socket_tells_insiders_of_each_change_in_a_fixed_number_of_queries(club, ada, guest):
    def read(*player_ids):
        sockets = [SimpleNamespace(key=club.code, player_id=each) for each in player_ids]
        with CaptureQueriesContext(connection) as queries:
            return ClubConsumer.read(sockets), len(queries.captured_queries)

    (before, *outsiders), few = read(ada.player_id, guest.pk, None)
    assert all(isinstance(each, NotFound) for each in outsiders)
    assert read(ada.player_id)[0] == [before]
    crowd = [arrive(club, f"Child {number}").player_id for number in range(8)]
    (after, *_), many = read(ada.player_id, *crowd)
    assert after != before
    assert many == few > 0
