"""Making a club, and who comes and goes."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from accounts import players
from accounts.models import Player, User
from clubs.models import Card, Club, Coach
from engine.rules.formats import FOUR_IN_A_ROW
from games.models import Round
from games.values.terms import Terms
from rooms.seats import seating
from tests.support.clubs import add_account, add_member, card_client, codes_on, make_club, ticked
from tests.support.people import PASSWORD, WHITE_WINS, client_of, play, start_round


@pytest.fixture
def club(owner):
    return make_club(owner)


@pytest.fixture
def coach(owner):
    return client_of(owner)


@pytest.fixture
def adult(db):
    return players.player_of(User.objects.create_user("adult@example.org", name="Adult"))


def check(coach, club, **fields):
    return coach.post(f"/c/{club.pk}/members/", fields).text


def add(coach, club, ticks):
    return coach.post(f"/c/{club.pk}/members/", {"checked": "yes", "add": ticks}, follow=True).text


def load(coach, club, text):
    file = SimpleUploadedFile("class.csv", text.encode("utf-8-sig"))
    return codes_on(add(coach, club, ticked(check(coach, club, file=file))))


def names(club):
    return [member.name for member in club.members.all()]


def room_of(white, black):
    return seating.seat_two(white=white, black=black, terms=Terms(FOUR_IN_A_ROW))


def test_a_name_is_all_that_a_club_needs(coach, owner):
    answer = coach.post("/clubs/new/", {"name": "Thursdays"})
    club = Club.objects.get(coaches__player=owner)
    assert (answer.url, club.format) == (f"/c/{club.pk}/", "7x6-4-down")


def test_an_account_coaches_ten_clubs_at_most(coach, owner, adult):
    for _ in range(10):
        make_club(owner)
    page = coach.post("/clubs/new/", {"name": "Eleventh"}).text
    assert "already coach 10 clubs" in page
    assert 'value="Eleventh"' in page
    page = client_of(adult).post(f"/c/{make_club(adult).pk}/coaches/", {"email": owner.user.email})
    assert "already coach 10 clubs" in page.text
    assert owner.coaching.count() == 10


def test_checking_a_list_makes_nothing(coach, club):
    assert ticked(check(coach, club, text="Ada\nBen")) == ["0:Ada", "0:Ben"]
    assert not Player.objects.members().exists()


def test_a_file_that_is_loaded_again_adds_only_what_it_has_gained(coach, club):
    first = "Name\nSam Lee\nZoë\nSam Lee\n"
    assert len(load(coach, club, first)) == 3
    assert load(coach, club, first) == []
    zoe = club.members.get(listed_as="Zoë")
    coach.post(f"/c/{club.pk}/members/{zoe.pk}/", {"name": "Zo"})
    assert len(load(coach, club, "Name\nAda\nSAM LEE\nZoe\u0308\nSam Lee\nSam Lee\n")) == 2
    assert names(club) == ["Sam Lee", "Zo", "Sam Lee (2)", "Ada", "Sam Lee (3)"]


def test_a_late_namesake_is_added_by_a_tick_and_only_once(coach, club):
    load(coach, club, "Sam")
    page = check(coach, club, text="Sam")
    assert ticked(page) == []
    assert 'value="1:Sam"' in page
    assert [len(codes_on(add(coach, club, ["1:Sam"]))) for _ in range(2)] == [1, 0]
    assert names(club) == ["Sam", "Sam (2)"]


def test_the_preview_says_what_is_wrong_with_each_line(coach, club):
    long = "Maria Magdalena Fernández de la Concepción"
    text = f"Name,Year\n{long},5\nComputer,5\nLee, Ada,5\nTotal: 3,\n<b>Ben</b>,5"
    page = check(coach, club, text=text)
    assert ticked(page) == [f"0:{long}", "0:<b>Ben</b>"]
    for words in ("Shortened from", "Line 3", "more cells than the header", "looks like a note"):
        assert words in page
    assert "<b>Ben" not in page + add(coach, club, ticked(page))
    assert names(club) == ["Maria Magdalena F. de la C.", "<b>Ben</b>"]
    assert "looks like a bot" in add(coach, club, ["0:Computer"])


def test_another_apostrophe_is_the_same_name_and_half_a_name_is_pointed_out(coach, club):
    load(coach, club, "Sean O'Brien")
    page = check(coach, club, text="First name;Surname\nSean;O’Brien\n;Lee")
    assert ticked(page) == ["0:Lee"]
    assert "name is empty in this row" in page


def test_members_are_listed_as_a_person_would_sort_them(coach, club):
    in_order = ["ada", "Émile", "Pupil 2", "Pupil 10", "Zed"]
    load(coach, club, "\n".join(reversed(in_order)))
    page = coach.get(f"/c/{club.pk}/members/").text
    assert sorted(in_order, key=lambda name: page.index(f"<bdi>{name}<")) == in_order


def test_a_question_leads_to_the_preview(coach, club):
    assert "no heading" in check(coach, club, text="Lee,Ada")
    assert ticked(check(coach, club, text="Lee,Ada", reading="1+0")) == ["0:Ada Lee"]


def test_the_limit_on_members_holds_for_a_list_and_for_the_club(coach, club, adult, settings):
    page = check(coach, club, text="\n".join(f"Child {number}" for number in range(501)))
    assert "this list has 501 names" in page
    assert "Child 500" in page
    settings.LIMITS = settings.LIMITS | {"members": 2}
    load(coach, club, "Ada")
    assert "no room for 2 more" in check(coach, club, text="Ben\nCy")
    assert "no room for 2 more" in add(coach, club, ["0:Ben", "0:Cy"])
    assert len(load(coach, club, "Ada\nBen")) == 1
    assert client_of(adult).post(f"/c/{club.pk}/join/{club.invitation}/").status_code == 429
    assert names(club) == ["Ada", "Ben"]


def test_a_second_coach_can_do_all_but_unseat_the_first(coach, club, adult, owner):
    assert "No confirmed" in coach.post(f"/c/{club.pk}/coaches/", {"email": "a@example.org"}).text
    coach.post(f"/c/{club.pk}/coaches/", {"email": "ADULT@example.org"})
    second, (head, added) = client_of(adult), club.coaches.all()
    assert len(load(second, club, "Ada")) == 1
    assert second.post(f"/c/{club.pk}/coaches/{head.pk}/remove/").status_code == 403
    assert second.post(f"/c/{club.pk}/delete/").status_code == 403
    coach.post(f"/c/{club.pk}/coaches/{added.pk}/remove/")
    assert second.get(f"/c/{club.pk}/members/").status_code == 404
    assert second.post(f"/c/{club.pk}/join/{club.invitation}/").status_code == 404
    assert "needs a coach" in coach.post(f"/c/{club.pk}/leave/").text


def test_an_account_joins_by_invitation_and_leaves(club, adult):
    client, link = client_of(adult), f"/c/{club.pk}/join/{club.invitation}/"
    assert client.get(link).status_code == 200
    assert not club.members.exists()
    for _ in range(2):
        assert client.post(link).url == f"/c/{club.pk}/"
    assert names(club) == ["Adult"]
    room = room_of(adult, add_member(club, "Ada").player)
    client.post(f"/c/{club.pk}/leave/")
    room.refresh_from_db()
    assert (names(club), room.is_open) == (["Ada"], False)
    assert client.get(f"/c/{club.pk}/").status_code == 404
    assert client.get(f"/rounds/{room.round_id}/replay/").status_code == 200


def test_a_coach_has_no_hold_on_an_account(coach, club, adult):
    at, round = f"/c/{club.pk}/members/{add_account(club, adult).pk}", start_round(adult)
    assert coach.get(f"{at}/export.json").status_code == 403
    assert "own name" in coach.post(f"{at}/", {"name": "Other"}).text
    assert "1 round" not in coach.get(f"{at}/remove/").text
    coach.post(f"{at}/remove/")
    assert Round.objects.get(pk=round.pk).owner.name == "Adult"
    assert client_of(adult).post(f"/c/{club.pk}/join/{club.invitation}/").status_code == 404


def test_removal_says_what_goes_and_leaves_the_opponent_their_round(coach, club):
    ada, ben = add_member(club, "Adaeze"), add_member(club, "Ben")
    shared, tablet = play(room_of(ada.player, ben.player).round, WHITE_WINS), card_client(ada)
    start_round(ada.player)
    at = f"/c/{club.pk}/members/{ada.pk}"
    exported = coach.get(f"{at}/export.json").json()
    assert (len(exported["rounds"]), exported["clubs"][0]["club"]) == (2, club.name)
    assert exported == tablet.get("/accounts/export/").json() | {"clubs": exported["clubs"]}
    assert "2 rounds" in coach.get(f"{at}/remove/").text
    coach.post(f"{at}/remove/")
    assert list(Round.objects.values_list("pk", "white_name")) == [(shared.pk, "Deleted player")]
    assert "Adaeze" not in card_client(ben).get("/accounts/export/").text
    assert "Adaeze" not in tablet.get("/").text
    assert names(club) == ["Ben"]


def test_deleting_a_club_erases_its_cards_and_spares_its_accounts(coach, club, adult):
    add_account(club, adult)
    play(room_of(add_member(club, "Ada").player, adult).round, WHITE_WINS)
    page = coach.get(f"/c/{club.pk}/delete/").text
    assert "1 card stops working" in page
    assert "1 member with an account" in page
    coach.post(f"/c/{club.pk}/delete/")
    assert not Club.objects.exists()
    assert not Card.objects.exists()
    assert not Player.objects.members()
    assert Round.objects.played_by(adult).get().white_name == "Deleted player"


def test_a_club_goes_with_its_last_coach_and_otherwise_passes_on(coach, club, owner, adult):
    add_member(club, "Ada")
    add_member(shared := make_club(owner, "Shared"), "Ben")
    Coach.objects.create(club=shared, player=adult)
    page = coach.get("/accounts/delete/").text
    assert (club.name in page, shared.name in page) == (True, False)
    coach.post("/accounts/delete/", {"password": PASSWORD})
    assert [each.name for each in Player.objects.members()] == ["Ben"]
    assert client_of(adult).get(f"/c/{shared.pk}/delete/").status_code == 200


def test_the_admin_deletes_a_club_with_its_members(club, staff_client):
    add_member(club, "Ada")
    assert "owner@example.org" in staff_client.get(f"/admin/clubs/club/{club.pk}/change/").text
    staff_client.post(f"/admin/clubs/club/{club.pk}/delete/", {"post": "yes"})
    assert not Club.objects.exists()
    assert not Player.objects.members()


def test_another_clubs_coach_and_a_member_reach_no_member(club, adult):
    ada, theirs, other = add_member(club, "Ada"), make_club(adult), client_of(adult)
    for tail in ("", "export.json", "remove/"):
        for code in (club.pk, theirs.pk):
            assert other.get(f"/c/{code}/members/{ada.pk}/{tail}").status_code == 404
        assert card_client(ada).get(f"/c/{club.pk}/members/{ada.pk}/{tail}").status_code == 403
    assert codes_on(other.post(f"/c/{theirs.pk}/cards/", {"card": ada.card.pk}).text) == []
    assert club.name not in Client().get(f"/c/{club.pk}/").text
