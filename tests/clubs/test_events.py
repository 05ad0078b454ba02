"""A club's events: who is offered them, who runs them, and who is kept out."""

import re

import pytest
from django.test import Client

from accounts import players
from accounts.holdings import HOLDINGS
from accounts.models import User
from clubs.models import Club, Coach, Member
from clubs.signals import club_closing, member_leaving
from clubs.term import leaving
from common.refusals import Forbidden, Stale
from events import lookup
from events.models import Entrant, Event
from events.running import entries, lifecycle, tickets
from tests.support.club_events import club_event, played, started
from tests.support.clubs import add_account, add_member, card_client, make_club
from tests.support.events import fresh, make_event, round_of
from tests.support.people import client_of


@pytest.fixture
def club(owner):
    return make_club(owner)


@pytest.fixture
def ada(club):
    return add_member(club, "Ada")


@pytest.fixture
def ben(club):
    return add_member(club, "Ben")


@pytest.fixture
def account(db):
    return players.player_of(User.objects.create_user("other@example.org", name="Other"))


def preview_title(page):
    return re.search(r'"og:title" content="([^"]+)"', page.text)[1]


def offered(client, at="/"):
    return [each["url"] for each in client.get("/news/", {"at": at}).json()["notices"]]


def test_a_member_is_offered_an_event_at_any_game_and_types_nothing(club, owner, ada):
    member = card_client(ada)
    assert member.get("/news/").json()["outlook"] == "perhaps"
    client_of(owner).post(f"/events/new/?circle={club.code}&format=9x9-5-anticlockwise-3")
    event = Event.objects.get(circle=club.code, format="9x9-5-anticlockwise-3")
    address = event.get_absolute_url()
    assert offered(member) == [address]
    assert offered(member, address) == offered(member, club.get_absolute_url()) == []
    assert offered(client_of(owner)) == []
    assert f'formaction="{address}"' in member.get(club.get_absolute_url()).text
    assert "Your name" not in member.get(address).text
    assert "room-code" not in client_of(owner).get(address).text

    member.post(address, {"name": "Someone else"})
    assert [each.name for each in event.entrants.all()] == ["Ada"]
    assert offered(member) == []


def test_a_member_with_an_account_is_offered_it_too(club, account):
    add_account(club, account)
    event, member = club_event(club), client_of(account)
    assert offered(member) == [event.get_absolute_url()]
    assert event.name in member.get("/events/").text


def test_no_page_of_it_opens_for_a_stranger(club, ada, ben, guest, account):
    event = started(club, ada, ben, name="Secret cup")
    other_member = add_member(make_club(account, "Another"), "Eve")
    for stranger in (Client(), client_of(guest), client_of(account), card_client(other_member)):
        for page in ("", "screen/", "results/", "standings.csv", "boards.csv", "qr.svg"):
            answer = stranger.get(f"/e/{event.code}/{page}")
            assert answer.status_code == 403
            assert "Secret cup" not in answer.text
            assert preview_title(answer) == preview_title(stranger.get("/events/"))
        assert stranger.post(f"/e/{event.code}/", {"name": "Intruder"}).status_code == 403
        assert "Secret cup" not in stranger.get("/events/").text
        assert offered(stranger) == []
    for player in (None, guest, account, other_member.player):
        with pytest.raises(Forbidden):
            lookup.for_socket(event.code, address="", player=player)


def test_a_member_cannot_get_into_a_strangers_event(ada, account):
    event, member = make_event(account, "Stranger"), card_client(ada)
    tickets.issue(code=event.code, by=account, entrant_id=event.entrants.get().pk)
    for path in (f"/e/{event.code}/", f"/e/{event.entrants.get().ticket}/place/", "/events/new/"):
        assert member.get(path).status_code == member.post(path).status_code == 403
    assert event.entrants.get().player != ada.player


def test_a_guests_place_among_strangers_does_not_go_on_with_their_card(ada, account):
    event = make_event(account, "Sam Tom")
    lifecycle.start(code=event.code, by=account)
    place = event.entrants.first()
    players.take_over(guest=place.player, account=ada.player)
    assert not event.entrants.filter(player=ada.player, state=Entrant.State.PLAYING).exists()
    Entrant.objects.filter(pk=place.pk).update(player=ada.player)
    with pytest.raises(Stale):
        entries.impose_state(
            code=event.code, by=account, entrant_id=place.pk, state=Entrant.State.PLAYING
        )


def test_every_coach_runs_it_and_only_while_they_are_one(club, owner, account, ada, ben):
    event, second = club_event(club, ada, ben), client_of(account)
    add_account(club, account)
    assert second.post(f"/e/{event.code}/start/").status_code == 403
    assert second.post(f"/events/new/?circle={club.code}").status_code == 403
    Coach.objects.create(club=club, player=account)
    second.post(f"/e/{event.code}/start/")
    club.coaches.filter(player=owner).delete()
    assert client_of(owner).post(f"/e/{event.code}/end/").status_code == 403
    players.delete_account(user=owner.user)
    assert fresh(event).status == Event.Status.RUNNING
    second.post(f"/e/{event.code}/end/")
    second.post(f"/events/new/?again={event.code}")
    assert event.latest_sequel().circle == club.code


def test_a_place_cannot_be_handed_to_a_clubmate(club, owner, ada):
    event = club_event(club, ada)
    with pytest.raises(Forbidden):
        tickets.issue(code=event.code, by=owner, entrant_id=event.entrants.get().pk)


def test_an_account_that_leaves_forfeits_and_loses_its_name_there(club, ada, account):
    member = add_account(club, account)
    event = started(club, ada, member)
    member_leaving.send(Member, member=member)
    assert round_of(event.pairings.get()).is_over
    assert [(each.name, each.player) for each in event.entrants.all()] == [
        ("Ada", ada.player),
        ("Deleted player", None),
    ]


def test_a_coach_who_leaves_is_not_paired_again(club, owner, ada):
    event = club_event(club, ada)
    entries.join(code=event.code, player=owner, name="")
    leaving.let_go(club, owner)
    assert [each.name for each in event.entrants.all()] == ["Ada"]


def test_closing_the_club_ends_and_removes_its_events(club, owner, ada, ben):
    played(club, ada, ben)
    board = started(club, ada, ben).pairings.get()
    kept = make_event(owner)
    club_closing.send(Club, club=club)
    assert round_of(board).is_over
    assert list(Event.objects.all()) == [kept]


def test_a_new_name_reaches_the_clubs_events(club, account, ada):
    event = played(club, add_account(club, account), ada)
    players.rename(user=account.user, name="Newer")
    assert event.entrants.first().name == "Newer"


def test_the_owners_rename_and_suspension_reach_an_event(owner):
    event = make_event(owner, "Rude Tom")
    lifecycle.start(code=event.code, by=owner)
    player = event.entrants.first().player
    player.guest_name = "Tom"
    player.save()
    for holdings in HOLDINGS:
        holdings.rename(player, ["Rude"])
        holdings.suspend(player)
    place, round = event.entrants.first(), round_of(event.pairings.get())
    assert (place.name, place.state) == ("Tom 2", Entrant.State.SITTING_OUT)
    assert round.is_over
    assert "Rude" not in (round.white_name, round.black_name)


def test_a_board_offers_its_own_players_to_sit_out(club, owner, ada, ben):
    event = started(club, ada, ben, system="arena")
    board, member = event.pairings.get().room.get_absolute_url(), card_client(ada)
    assert "Sit out after this board" in member.get(board).text
    assert "Sit out" not in client_of(owner).get(board).text
    member.post(f"/e/{event.code}/sit-out/")
    assert f'/e/{event.code}/return/" checked' in member.get(board).text
    assert not round_of(event.pairings.get()).is_over
