"""The term table."""

import csv

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts import players
from clubs.models import Member
from clubs.signals import member_leaving
from clubs.term import terms
from clubs.term.table import Table
from engine.rules.position import Result
from events import scores
from events.models import Entrant, Pairing
from events.running import entries, lifecycle, results
from events.running.sweeping import move_events_on
from tests.support.club_events import award, club_event, played, started
from tests.support.clubs import add_member, card_client, make_club
from tests.support.events import points, win
from tests.support.people import client_of


@pytest.fixture
def club(owner):
    return make_club(owner)


@pytest.fixture
def members(club):
    return [add_member(club, name) for name in ("Ada", "Ben", "Cy")]


def figures(club, number=None):
    lines = Table(terms.find(club, number)).lines
    return [(each.rank, each.name, each.total, each.attended, each.possible) for each in lines]


def remove(member):
    member_leaving.send(Member, member=member)
    players.delete_player(player=member.player)


def test_three_weeks_with_an_absence_and_a_late_joiner(club, members):
    ada, ben, cy = members
    played(club, ada, ben)
    played(club, ada, cy)
    played(club, add_member(club, "Di"), ada)
    assert figures(club) == [
        (1, "Ada", 2, 3, 3),
        (2, "Di", 1, 1, 1),
        (3, "Ben", 0, 1, 3),
        (3, "Cy", 0, 1, 3),
    ]


def test_only_the_best_events_count_once_the_coach_says_so(club, members, owner):
    ada, ben, _ = members
    for winner, loser in ((ben, ada), (ada, ben), (ada, ben), (ada, ben)):
        played(club, winner, loser)
    address = f"/c/{club.code}/table/"
    assert card_client(ada).post(address, {"best": 1}).status_code == 403
    assert client_of(owner).post(address, {"best": 0}).status_code == 400
    page = client_of(owner).post(address, {"best": 2}, follow=True)
    assert figures(club)[:2] == [(1, "Ada", 2, 4, 4), (2, "Ben", 1, 4, 4)]
    assert "best 2 events count" in page.text
    assert page.text.count("<s>") == 4


def test_a_correction_reaches_the_table_even_of_an_ended_term(club, members):
    ada, ben, _ = members
    event = played(club, ada, ben)
    terms.start_next(club=club, number=1)
    award(event, ben)
    assert figures(club, 1)[0] == (1, "Ben", 1, 1, 1)


def test_it_agrees_with_an_event_of_wins_draws_byes_and_boards_called_off(club, members, settings):
    settings.SECONDS = settings.SECONDS | {"event_break": 0}
    event = started(club, *members, heats=3)
    for result in (Result.DRAW, None):
        board = event.pairings.in_play().get()
        results.set_result(code=event.code, by=event.organiser, pairing_id=board.pk, result=result)
        move_events_on()
    win(event.pairings.in_play().get(), "black")
    assert sum(points(event).values()) == 5
    assert {name: total for _, name, total, *_ in figures(club)} == points(event)


def test_joining_and_never_coming_to_a_board_is_an_absence(club, members, passage):
    ada, ben, _ = members
    event = started(club, ada, ben)
    board = event.pairings.get()
    event.pairings.update(result=Result.WHITE, decision=Pairing.Decision.FORFEIT, white_came=True)
    assert scores.tallies([event.code])[board.black_id].never_came
    assert (2, board.black.name, 0, 0, 1) in figures(club)
    event.pairings.update(black_came=True)
    assert (2, board.black.name, 0, 1, 1) in figures(club)


def test_events_that_came_to_nothing_or_are_not_the_clubs_are_left_out(club, members, owner):
    ada, ben, _ = members
    club_event(club, ada, ben)
    lifecycle.end(code=started(club, ada, ben).code, by=owner)
    other = make_club(owner, "Another")
    played(other, add_member(other, "Eve"), add_member(other, "Fay"))
    assert Table(terms.current(club)).events == []


def test_someone_removed_from_an_event_scores_nothing_in_it(club, members, owner):
    ada, ben, _ = members
    event = played(club, ada, ben)
    place = entries.place_of(event, ada.player)
    entries.impose_state(
        code=event.code, by=owner, entrant_id=place.pk, state=Entrant.State.REMOVED
    )
    assert figures(club)[:2] == [(1, "Ada", 0, 0, 1), (1, "Ben", 0, 1, 1)]


def test_a_new_term_keeps_the_old_one_and_starts_once(club, members, owner):
    ada, ben, cy = members
    coach, address = client_of(owner), f"/c/{club.code}/table/1/next/"
    assert "no event yet" in coach.post(address, follow=True).text
    event = started(club, ada, ben)
    assert "has not finished" in coach.post(address, follow=True).text
    award(event, ada)
    lifecycle.end(code=event.code, by=owner)
    waiting = club_event(club, cy, ben)
    before = figures(club)
    coach.post(address)
    lifecycle.start(code=waiting.code, by=owner)
    award(waiting, cy)
    coach.post(address)
    add_member(club, "Di")
    assert [term.number for term in club.terms.all()] == [1, 2]
    assert figures(club, 1) == before
    assert figures(club)[0] == (1, "Cy", 1, 1, 1)
    assert f"/c/{club.code}/table/1/" in card_client(ada).get(f"/c/{club.code}/table/").text
    assert coach.get(f"/c/{club.code}/table/3/").status_code == 404


def test_a_removed_member_leaves_no_name_and_changes_no_ended_term(club, members, owner):
    ada, ben, cy = members
    first = played(club, ada, ben)
    terms.start_next(club=club, number=1)
    played(club, cy, ada)
    remove(ada)
    assert figures(club, 1)[:2] == [(1, "Former member", 1, 1, 1), (2, "Ben", 0, 1, 1)]
    assert figures(club) == [(1, "Cy", 1, 1, 1), (2, "Ben", 0, 0, 1)]
    for path in (f"/c/{club.code}/table/1/", f"/e/{first.code}/results/"):
        assert "Ada" not in client_of(owner).get(path).text


def test_the_spreadsheet_keeps_names_as_text(club, members, owner):
    ada, *_ = members
    event = played(club, add_member(club, "=1+1"), ada, name="@Zoë, too")
    text = client_of(owner).get(f"/c/{club.code}/table/1.csv").content.decode("utf-8-sig")
    title = f"{event.started_at:%Y-%m-%d} @Zoë, too"
    assert list(csv.reader(text.splitlines()))[:4] == [
        ["rank", "name", "points", "attended", "possible", title],
        ["1", "'=1+1", "1", "1", "1", "1"],
        ["2", "Ada", "0", "1", "1", "0"],
        ["2", "Ben", "0", "0", "1", ""],
    ]


def test_its_queries_grow_with_neither_members_nor_events(club, members, owner):
    coach = client_of(owner)

    def queries():
        with CaptureQueriesContext(connection) as asked:
            assert coach.get(f"/c/{club.code}/table/").status_code == 200
        return len(asked)

    played(club, *members[:2])
    queries()
    few = queries()
    for number in range(4):
        played(club, add_member(club, f"A{number}"), add_member(club, f"B{number}"))
    assert queries() == few
