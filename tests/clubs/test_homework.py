from datetime import timedelta

import pytest
from django.contrib.messages import get_messages
from django.core.cache import cache
from django.urls import reverse

from accounts import players
from clubs.homework import setting, winnable
from clubs.models import Tick
from common import errands, identity
from computer import hints
from engine.coaching.values import Value
from engine.rules.formats import Format
from engine.rules.notation import read_position
from engine.rules.records import addresses
from engine.rules.records.tree import Tree
from games.play import local
from studies import course, evaluations, tasks
from studies.puzzles import shipped
from studies.puzzles.shelves import Shelf
from tests.support.clubs import add_account, add_member, card_client, make_club
from tests.support.contests import account
from tests.support.homework import (
    BLACK_WINS,
    SMALL,
    WHITE_WINS,
    own_round,
    played,
    send,
    set_homework,
    solve,
    start,
    started_round,
    ticks,
    try_puzzle,
)
from tests.support.people import client_of, play

BLOCKS = Shelf(theme="block", format="7x6-4-down").puzzles
WINS_AT_ONCE = "a1 b1 a1 b1 a1 b1"


@pytest.fixture
def club(owner):
    return make_club(owner)


@pytest.fixture
def member(club):
    return add_member(club, "Ada")


@pytest.fixture
def pupil(member):
    return card_client(member)


@pytest.fixture
def worker(monkeypatch):
    """It values a position as soon as it is asked to, however busy the machine is."""
    ask = errands.ask

    def answer(*, work, **options):
        ask(work=work, **options)
        if work.task == tasks.evaluate.name:
            errands.run_next()

    monkeypatch.setattr(errands, "ask", answer)
    monkeypatch.setattr(tasks, "_EVALUATION_SECONDS", 100)  # it stops once all is proved


def finish(client, slug, steps=slice(None)):
    found = " ".join(step.answers[-1] for step in course.find(slug).steps[steps])
    return " ".join(client.post(f"/studies/{slug}/finish/", {"found": found}).json()["remarks"])


def news(client, round):
    return client.get(reverse("level_news", args=[round.pk])).json()["text"]


def test_homework_is_first_on_the_home_page_of_members_alone(club, owner, pupil, guest):
    set_homework(club, "puzzles", theme="block", count=3, note="<b>For Thursday</b>")
    page = pupil.get("/").text
    assert page.index("Solve 3 puzzles") < page.index("<h1")
    assert "&lt;b&gt;For Thursday" in page
    assert "Solve 3 puzzles" in card_client(add_member(club, "Late joiner")).get("/").text
    elsewhere = card_client(add_member(make_club(owner), "Bo"))
    for client in (client_of(owner), client_of(guest), elsewhere):
        assert "Solve 3 puzzles" not in client.get("/").text


def test_what_is_done_goes_last_and_then_leaves_the_home_page(passage, club, pupil):
    set_homework(club, "studies", studies=["forks"])
    set_homework(club, "puzzles", count=2)
    finish(pupil, "forks")
    page = pupil.get("/").text
    assert page.index("Solve 2 puzzles") < page.index("Do 1 study")
    passage.of(timedelta(days=4))
    page = card_client(club.members.get()).get("/").text
    assert ("Solve 2 puzzles" in page, "Do 1 study" in page) == (True, False)


def test_a_study_counts_once_it_is_done_unaided_after_it_was_set(club, member, pupil):
    assert finish(pupil, "forks") == ""
    homework = set_homework(club, "studies", studies=["forks", "support"])
    assert start(pupil, homework).url == "/studies/support/"
    assert "without “Show me”" in finish(pupil, "support", steps=slice(1, None))
    pupil.post("/studies/support/finish/")
    pupil.post("/studies/forks/finish/", {"found": "z9 z9"})
    finish(pupil, "zugzwang")
    assert ticks(member, homework) == 0
    assert finish(pupil, "support") == "That makes 1 of 2 for your homework."
    assert (finish(pupil, "support"), ticks(member, homework)) == ("", 1)
    assert start(pupil, homework).url == "/studies/forks/"
    assert finish(pupil, "forks") == "That ticks off your homework."
    assert start(pupil, homework).url == f"/c/{club.code}/homework/"


def test_a_puzzle_counts_if_it_is_of_the_kind_new_and_not_shown(club, member, pupil):
    earlier, shown, slipped, last, spare = BLOCKS[:5]
    solve(pupil, earlier)
    homework = set_homework(club, "puzzles", theme="block", format="7x6-4-down", count=2)
    assert "try another" in solve(pupil, earlier)
    try_puzzle(pupil, shown, reveal="yes")
    solve(pupil, shown, shown="yes")
    assert "try another" in solve(pupil, shown)
    solve(pupil, next(p for p in Shelf(format="7x6-4-down").puzzles if "block" not in p.themes))
    solve(pupil, Shelf(theme="block", format="7x6-4-up").puzzles[0])
    assert ticks(member, homework) == 0

    wrong = next(move for move in slipped.position.landings() if move not in slipped.solution)
    try_puzzle(pupil, slipped, moves=wrong)
    assert "1 of 2" in solve(pupil, slipped)
    solve(pupil, slipped)
    try_puzzle(pupil, slipped, reveal="yes")
    assert ticks(member, homework) == 1
    assert "ticks off" in solve(pupil, last)
    solve(pupil, spare)
    assert ticks(member, homework) == 2


def test_puzzles_can_be_finished_by_someone_who_has_seen_them_all(club, member, pupil):
    few = Shelf(theme="forcing", format="6x7-4-left")
    solve(pupil, few.puzzles[0])
    goal = len(few.puzzles)
    homework = set_homework(club, "puzzles", theme=few.theme, format=few.format, count=goal)
    try_puzzle(pupil, few.puzzles[1], reveal="yes")
    for count in range(1, goal + 1):
        solve(pupil, shipped.find(start(pupil, homework).url.split("/")[2]))
        assert ticks(member, homework) == count


def test_only_an_unaided_win_at_the_level_from_the_empty_board_counts(passage, club, member, pupil):
    played(member, WHITE_WINS, level=5)
    begun_before = own_round(member, level=5)
    passage.of(1)
    homework = set_homework(club, "level", format=SMALL, level="5")
    play(begun_before, WHITE_WINS)
    played(member, WHITE_WINS, level=4)
    played(member, WHITE_WINS, level=5, side="black")
    played(member, WHITE_WINS, level=5, format="7x6-4-down")
    played(member, WHITE_WINS, opponent="device")
    played(member, "a1", level=5, given=WINS_AT_ONCE)

    undone = played(member, "e1 e1", level=5)
    local.undo(round_id=undone.pk, player_id=member.player_id, version=undone.version)
    hinted = own_round(member, level=5)
    hints.deliver(round=hinted, hint={"square": "a1"})
    for round in (undone, hinted):
        assert "did not count as homework" in news(pupil, play(round, WHITE_WINS))
    assert ticks(member, homework) == 0

    won = played(member, BLACK_WINS, level="tactical", side="black")
    assert ticks(member, homework) == 1
    assert news(pupil, won).startswith("That ticks off your homework.")


def test_start_begins_one_round_that_has_no_undo_or_hint(club, member, pupil):
    homework = set_homework(club, "level", format="10x10-5-random-3", level="casual")
    round = started_round(pupil, homework)
    assert (round.format, round.level, round.white) == (homework.format, 2, member.player)
    assert (round.allows_undo, round.allows_hints) == (False, False)
    assert 'data-js="hint"' not in pupil.get(round.get_absolute_url()).text
    assert started_round(pupil, homework) == round


def test_an_account_does_it_only_in_rounds_that_the_homework_began(club):
    member = add_account(club, account("Teen"))
    client, other_club = client_of(member.player), make_club(account("Rival"))
    elsewhere = add_account(other_club, member.player)
    homework, theirs = (
        set_homework(it, "level", format=SMALL, level="3") for it in (club, other_club)
    )
    assert "start the round from your homework" in news(client, played(member, WHITE_WINS))
    lost = play(started_round(client, homework), BLACK_WINS)
    assert ticks(member, homework) == 0
    play(local.play_again(round_id=lost.pk, player_id=member.player_id), WHITE_WINS)
    assert (ticks(member, homework), ticks(elsewhere, theirs)) == (1, 0)


def test_a_position_is_won_from_that_position_by_the_side_to_move(worker, club, member, pupil):
    homework = set_homework(club, "position", format=SMALL, text="121212", level="7")
    assert homework.title == "Win a position as White"
    played(member, "e1 b1", level=7, side="black", given=WINS_AT_ONCE)
    played(member, "a1", level=6, given=WINS_AT_ONCE)
    played(member, "a1", level=7, given="a1 c1 a1 c1 a1 c1")
    played(member, WHITE_WINS, level=7)
    lost = play(started_round(pupil, homework), "e1 b1")
    assert (lost.result, ticks(member, homework)) == ("black", 0)
    play(started_round(pupil, homework), "a1")
    assert ticks(member, homework) == 1


def test_a_position_can_be_drawn(worker, club):
    drawing = ". . . . .\nX O . . .\nX O . . .\nX O X . ."
    homework = set_homework(club, "position", format=SMALL, text=drawing, level="7")
    assert homework.position.pieces == read_position(Format.parse(SMALL), "3212121").pieces


def test_a_position_under_random_gravity_keeps_its_directions(club, member, pupil, monkeypatch):
    monkeypatch.setattr(winnable, "check_position", lambda position, asker: True)
    puzzle = next(p for p in Shelf(format="5x5-4-random").puzzles if p.position.turn == "black")
    link = f"https://example.org/analysis/?{addresses.query_of(Tree.of(puzzle.position))}"
    homework = set_homework(club, "position", format=SMALL, text=link, level="12")
    round = started_round(pupil, homework)
    assert round.position.pieces == puzzle.position.pieces
    assert (round.position.direction, round.black) == (puzzle.position.direction, member.player)


@pytest.mark.parametrize(
    ("kind", "fields", "cause"),
    [
        ("position", {"text": "3"}, "with best play it is a draw"),
        ("position", {"format": "3x3-3-off", "text": "b2 a2 a1"}, "the side to move loses"),
        ("position", {"text": "1212121"}, "already over"),
        ("position", {"text": "11111"}, "is full"),
        ("position", {"text": ""}, "Give the moves"),
        ("position", {"format": "2x2", "text": "1"}, "format"),
        ("level", {"format": "3x3-3-off", "level": "strategic"}, "nobody can beat level 12"),
        ("puzzles", {"theme": "zugzwang", "format": "15x15-5-off", "count": 1}, "no puzzles"),
        ("puzzles", {"theme": "block", "format": "15x15-5-off", "count": 6}, "only 5 puzzles"),
        ("studies", {"format": ""}, "Tick at least one"),
        ("studies", {"studies": ["forks"], "due_on": "2001-01-01"}, "That day has passed"),
    ],
)
def test_homework_that_nobody_could_do_is_refused(worker, club, kind, fields, cause):
    answer = send(club, kind, **{"format": SMALL, "level": "3", "note": "Kept"} | fields)
    assert (answer.status_code, club.homework.count()) == (400, 0)
    assert cause in str(answer.context["form"].errors)
    assert cause in answer.text
    assert 'value="Kept"' in answer.text


def test_a_position_is_not_set_unchecked_and_an_open_one_is_said_to_be(club, monkeypatch):
    monkeypatch.setattr(winnable, "MOST_ASKS", 1)
    fields = {"format": "15x15-5-off", "text": "h8 h9", "level": "3"}
    assert "too busy" in send(club, "position", **fields).text
    position = read_position(Format.parse(fields["format"]), fields["text"])
    cache.set(evaluations.key_of(position), {"g7": Value(0.4).to_json()})
    said = get_messages(send(club, "position", **fields).wsgi_request)
    assert "could prove neither" in str(list(said)[-1])
    assert club.homework.count() == 1


def test_the_same_task_sent_again_corrects_the_first(club):
    set_homework(club, "studies", studies=["forks"])
    again = set_homework(club, "studies", studies=["forks"], due_on=identity.today())
    assert (club.homework.count(), again.due_on) == (1, identity.today())


def test_homework_that_is_put_away_is_neither_shown_nor_ticked(club, owner, member, pupil):
    homework, coach = set_homework(club, "studies", studies=["forks"]), client_of(owner)
    address = f"/c/{club.code}/homework/"
    assert coach.post(f"{address}{homework.pk}/delete/").status_code == 400
    coach.post(f"{address}{homework.pk}/put-away/")
    assert "Do 1 study" not in pupil.get("/").text + pupil.get(address).text
    assert finish(pupil, "forks") == ""
    coach.post(f"{address}{homework.pk}/bring-back/")
    add_member(club, "Bo")
    finish(pupil, "forks")
    assert "Done by 1 of 2" in coach.get(address).text
    assert "Done by" not in pupil.get(address).text
    for action in ("put-away", "delete"):
        coach.post(f"{address}{homework.pk}/{action}/")
    assert (club.homework.count(), Tick.objects.count()) == (0, 0)


def test_a_club_has_only_so_much_homework_at_once(club, monkeypatch):
    monkeypatch.setattr(setting, "MOST_AT_ONCE", 1)
    set_homework(club, "puzzles", count=1)
    assert "Put one away first" in send(club, "puzzles", count=2).text


def test_a_member_cannot_set_it_nor_another_clubs_coach_touch_it(club, pupil):
    homework, rival = set_homework(club, "puzzles", count=1), make_club(account("Rival"))
    for path in ("new/puzzles/", f"{homework.pk}/put-away/"):
        assert pupil.post(f"/c/{club.code}/homework/{path}", {"count": 2}).status_code == 403
    theirs = client_of(rival.coaches.get().player)
    assert theirs.post(f"/c/{rival.code}/homework/{homework.pk}/put-away/").status_code == 404
    assert list(club.homework.current()) == [homework]


def test_ticks_are_exported_and_erased_with_the_member(club, member, pupil):
    set_homework(club, "level", format=SMALL, level="3")
    round = played(member, WHITE_WINS)
    data = players.export(member.player)
    assert [(each["homework"], each["item"]) for each in data["homework"]] == [
        ("Beat level 3", round.pk)
    ]
    assert [each["round"] for each in data["club_rounds"]] == [round.pk]
    players.delete_player(player=member.player)
    assert not Tick.objects.exists()
