import html
import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils.html import strip_tags

from accounts import players
from accounts.models import Player
from clubs.homework import rounds as club_rounds
from clubs.homework.grid import Grid
from common.models import Errand
from computer import my_level
from engine.rules.position import Side
from games.play import local, rounds
from rooms.seats import seating
from studies import tasks
from studies.models import Performance
from tests.support.busy_club import busy_club
from tests.support.clubs import add_account, add_member, card_client, make_club
from tests.support.contests import account, terms
from tests.support.homework import (
    BLACK_WINS,
    SMALL,
    WHITE_WINS,
    own_round,
    played,
    set_homework,
    started_round,
)
from tests.support.people import client_of, play, start_round

MISSES_A_BLOCK = BLACK_WINS  # White's fourth move leaves c4
MISSES_A_WIN = "c1 a1 c1 a1 c1 b1 e1 c1"  # White's fourth move overlooks c4


def small_club(coach):
    club = make_club(coach)
    club.format = SMALL
    club.save()
    return club


@pytest.fixture
def club(owner):
    return small_club(owner)


def noted(round, accuracy, kind="missed_block", side=Side.WHITE):
    """As its review would have it."""
    mistakes = [{"ply": 3, "kind": kind}] if kind else []
    Performance.objects.create(round=round, side=side, accuracy=accuracy, mistakes=mistakes)


def reviewed(round):
    while tasks.judge_next_moves(round.pk):
        pass


def between(white, black, circle=""):
    room = seating.seat_two(
        white=white.player, black=black.player, terms=terms(SMALL), circle=circle
    )
    return play(room.round, WHITE_WINS)


def figures(club, format=""):
    return {row.member.name: (row.level, row.accuracy) for row in Grid(club, format).rows}


def link(page, label, after=""):
    text = page.text[page.text.index(after) :]
    return html.unescape(re.search(rf'href="([^"]+)"[^>]*>{label}<', text)[1])


def test_it_shows_homework_level_accuracy_and_last_visit(club, owner):
    ada, _ = add_member(club, "ada <i>"), add_member(club, "Bo")
    set_homework(club, "level", format=SMALL, level="3")
    noted(played(ada, WHITE_WINS), 81)
    card_client(ada).get(f"/c/{club.code}/homework/")
    body = client_of(owner).get(f"/c/{club.code}/progress/").text.partition("<tbody>")[2]
    rows = [strip_tags(row).split() for row in body.partition("</tbody>")[0].split("</tr>")]
    level = str(my_level.current(ada.player, SMALL))
    assert rows[0] == ["ada", "&lt;i&gt;", "Done", level, "81%", "Today"]
    assert rows[1] == ["Bo", "–", "–", "–", "Never"]


@pytest.mark.parametrize("note", ["", "<b>For Monday"])
def test_it_shows_homework_that_has_no_details(club, owner, note):
    add_member(club, "Ada")
    set_homework(club, "puzzles", count="3", note=note)
    page = client_of(owner).get(f"/c/{club.code}/progress/").text
    assert f"<span>{note.replace('<b>', '&lt;b&gt;')}</span></th>" in page


def test_it_reads_only_the_latest_rounds_and_shows_the_change(club):
    ada = add_member(club, "Ada")
    noted(played(ada, WHITE_WINS), 0, "fork")
    for accuracy in [50] * 5 + [70] * 5:
        noted(played(ada, WHITE_WINS), accuracy)
    local.play_again(round_id=own_round(ada).pk, player_id=ada.player_id)  # abandoned
    played(ada, WHITE_WINS, opponent="device")
    grid = Grid(club)
    assert (grid.rows[0].accuracy, grid.rows[0].change, grid.unreviewed) == (70, 20, 0)
    assert [(it.remedy.title, len(it.examples)) for it in grid.mistakes] == [
        ("Missing a block", 10)
    ]
    assert club_rounds.recent_in(club).count() == club_rounds.RECENT


def test_one_game_can_be_chosen(club):
    ada = add_member(club, "Ada")
    noted(played(ada, WHITE_WINS), 40)
    noted(played(ada, BLACK_WINS, format="7x6-4-down"), 80)
    assert figures(club) == {"Ada": (my_level.current(ada.player, SMALL), 60)}
    assert figures(club, "7x6-4-down") == {"Ada": (2, 80)}


def test_of_an_account_it_shows_only_what_was_done_in_this_club(club):
    teen, friend = (add_account(club, account(name)) for name in ("Teen", "Friend"))
    rival = small_club(account("Rival"))
    add_account(rival, teen.player)
    for _ in range(3):
        noted(played(teen, WHITE_WINS, level=9), 10)
    noted(between(teen, friend), 10)
    assert figures(club)["Teen"] == (None, None)
    assert Grid(club).mistakes == []

    noted(between(teen, friend, club.code), 90)
    homework = set_homework(club, "level", format=SMALL, level="3")
    noted(play(started_round(client_of(teen.player), homework), WHITE_WINS), 70)
    newcomer = add_member(club, "Newcomer")
    played(newcomer, WHITE_WINS)
    assert figures(club)["Teen"] == (my_level.current(newcomer.player, SMALL), 80)
    assert figures(club)["Teen"][0] < my_level.current(teen.player, SMALL)
    assert (figures(rival), Grid(rival).mistakes) == ({"Teen": (None, None)}, [])


def test_a_card_counts_in_any_room_and_its_opponents_account_does_not(club):
    ada, teen = add_member(club, "Ada"), add_account(club, account("Teen"))
    round = between(ada, teen)
    for side in Side:
        noted(round, 60, side=side)
    assert figures(club) == {"Ada": (None, 60), "Teen": (None, None)}


def test_the_games_that_a_guest_brings_to_a_card_count(club, guest):
    ada, teen = add_member(club, "Ada"), add_account(club, account("Teen"))
    for member, visitor in ((ada, guest), (teen, Player.objects.create())):
        noted(play(start_round(visitor, SMALL, "computer"), WHITE_WINS), 77)
        players.take_over(guest=visitor, account=member.player)
    assert figures(club) == {"Ada": (my_level.current(ada.player, SMALL), 77), "Teen": (None, None)}


def test_rounds_are_reviewed_without_anyone_opening_them(club, owner):
    round, coach = played(add_member(club, "Ada"), MISSES_A_BLOCK), client_of(owner)
    assert Errand.objects.get().arguments == [round.pk]
    Errand.objects.all().delete()  # the worker was away for too long
    assert 'data-waiting="1"' in coach.get(f"/c/{club.code}/progress/").text
    assert coach.post(f"/c/{club.code}/progress/catch-up/").json() == {"waiting": 1}
    assert Errand.objects.get().arguments == [round.pk]
    reviewed(round)
    assert coach.post(f"/c/{club.code}/progress/catch-up/").json() == {"waiting": 0}


def test_the_commonest_mistake_leads_to_real_positions_that_name_nobody(club, owner):
    ada, bo, coach = add_member(club, "Adalind"), add_member(club, "Bodil"), client_of(owner)
    for member in (ada, bo):
        reviewed(round := played(member, MISSES_A_BLOCK))
    found = {each.remedy.title: each for each in Grid(club).mistakes}
    counts = [len(each.examples) for each in found.values()]
    assert (counts, found["Missing a block"].members) == (sorted(counts, reverse=True), 2)

    address = link(coach.get(f"/c/{club.code}/progress/"), "Show a position", "Missing a block")
    page = coach.get(address)
    start = page.context["start"]
    assert list(start["before"]["landed"]) == list(round.position.landed[:6])
    assert (start["after"]["landed"][-1], start["judgement"]["better_line"][0]) == ("e1", "c4")
    assert not re.search(f"Adalind|Bodil|{round.pk}", page.text)
    other = link(page, "Another position")
    assert (other != address, link(coach.get(other), "Another position")) == (True, address)

    assert card_client(ada).get(address).status_code == 403
    assert coach.get(address.removesuffix("7/") + "8/").status_code == 404
    rival = make_club(account("Rival"))
    for code in (club.code, rival.code):
        theirs = client_of(rival.coaches.get().player)
        assert theirs.get(address.replace(club.code, code)).status_code == 404


def test_a_missed_win_can_be_set_as_homework(club, owner):
    round, coach = played(add_member(club, "Ada"), MISSES_A_WIN), client_of(owner)
    reviewed(rounds.resign(round=round, side=Side.WHITE))
    page = coach.get(f"/c/{club.code}/progress/{club.members.get().rounds.get().pk}/7/")
    fields = coach.get(link(page, "Set as homework")).context["form"].initial
    tasks.evaluate({"format": SMALL, "moves": list(round.position.landed[:6])})
    homework = set_homework(club, "position", level="12", **fields)
    assert homework.position.pieces == round.position.rewound(6).pieces


@pytest.mark.parametrize("page", ["progress/", "homework/", "table/"])
def test_the_queries_do_not_grow_with_members_or_rounds(owner, page):
    def queries(members, boards):
        club = busy_club(owner, members=members, boards=boards, against_computer=boards)
        coach = client_of(owner)
        with CaptureQueriesContext(connection) as captured:
            assert coach.get(f"/c/{club.code}/{page}").status_code == 200
        return len(captured)

    client_of(owner).get("/clubs/")  # a first visit notes the language for their mail
    assert queries(members=2, boards=1) == queries(members=12, boards=2)
