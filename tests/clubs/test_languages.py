"""A club's cards, files and dates, for coaches who do not read English."""

from datetime import timedelta

import pytest
from django.urls import reverse

from clubs.homework.holdings import HomeworkHoldings
from clubs.models import Club, Homework
from clubs.roster import leaving
from clubs.term import terms
from common import identity
from tests.support.club_events import played
from tests.support.clubs import add_member, make_club
from tests.support.languages import disguised, pseudo
from tests.support.people import client_of


def test_cards_are_printed_in_the_clubs_language(owner):
    club, client = make_club(owner), client_of(owner)

    def printed(name):
        form = {"checked": "yes", "add": f"0:{name}"}
        address = reverse("club_members", args=[club.code])
        return client.post(address, form, headers={"Accept-Language": "en-gb"}).text

    with pseudo() as other:
        assert "Sign in at <bdi>" in printed("Ada")
        Club.objects.update(language=other)
        page = printed("Ben")
    assert "Sign in at" not in page
    assert "Print the cards" in page


def test_a_coach_sets_the_clubs_language_and_clears_it(owner):
    club, client = make_club(owner), client_of(owner)
    address = reverse("club_settings", args=[club.code])
    client.post(address, {"name": club.name, "language": "es"})
    assert '<option value="es" selected' in client.get(address).text
    client.post(address, {"name": club.name, "language": ""})
    assert Club.objects.get().language == ""


def test_a_terms_file_is_the_same_in_every_language(owner):
    club, client = make_club(owner), client_of(owner)
    ada, ben = add_member(club, "Ada"), add_member(club, "Ben")
    played(club, ada, ben)
    terms.start_next(club=club, number=1)
    leaving.remove(member=ben)
    address = reverse("club_term_csv", args=[club.code, 1])
    in_english = client.get(address).text
    assert "Former member" in in_english
    with pseudo():
        assert client.get(address).text == in_english
        page = client.get(reverse("club_term", args=[club.code, 1])).text
    assert disguised("Former member") in page
    assert disguised("Term %(number)d") % {"number": 1} in page


def test_exported_homework_is_named_in_english(owner):
    member = add_member(club := make_club(owner), "Ada")
    member.ticks.create(homework=club.homework.create(kind="level", level=3), item="round")
    with pseudo():
        [tick] = HomeworkHoldings().export(member.player)["homework"]
    assert tick["homework"] == "Beat level 3"


@pytest.mark.parametrize("language", ["de", "es", "zh-hans"])
def test_a_browsers_date_and_number_are_read_in_any_language(owner, language):
    club, client = make_club(owner), client_of(owner)
    address, day = (
        reverse("new_homework", args=[club.code, "puzzles"]),
        identity.today() + timedelta(9),
    )
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = language
    refused = client.post(address, {"count": 999, "due_on": day.isoformat()}).text
    assert f'value="{day.isoformat()}"' in refused
    client.post(address, {"count": 3, "due_on": day.isoformat()})
    assert Homework.objects.values_list("goal", "due_on").get() == (3, day)
