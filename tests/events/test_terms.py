"""Events and challenges that start from given moves, and boards that are not played out."""

import csv

import pytest
from django.test import Client

from common import deadlines
from engine.rules.formats import FOUR_IN_A_ROW, Format
from engine.rules.position import Position, Result
from events.live import snapshots
from events.models import Entrant, Event
from events.running import entries, lifecycle, results
from games.formats import openings
from games.play import rounds
from games.values.terms import Terms
from rooms.models import Room
from tests.support.contests import account
from tests.support.events import enter, points, round_of, started_event, win
from tests.support.people import WHITE_WINS, client_of, play

MATCH = Terms(FOUR_IN_A_ROW, is_match=True)


def started_from(owner, address, **fields):
    client_of(owner).post(address, {"system": "swiss", **fields})
    event = Event.objects.get()
    enter(event, "A"), enter(event, "B")
    lifecycle.start(code=event.code, by=owner)
    return event


@pytest.fixture
def even_opening(monkeypatch):
    position = Position.after(FOUR_IN_A_ROW, ["c1", "d1", "d1"])
    monkeypatch.setattr(openings.LABORATORY, "supply", lambda format: openings.Supply.READY)
    monkeypatch.setattr(openings.LABORATORY, "openings", lambda format: [position])
    return list(position.moves)


def test_a_coach_sets_a_position_whose_moves_nobody_played(owner):
    event = started_from(owner, "/events/new/?format=7x6-4-down&moves=d1,e1,c1", rated="on")
    round = round_of(board := event.pairings.get())
    assert (round.moves, round.given_moves, round.is_rated) == (["d1", "e1", "c1"], 3, False)
    assert "Every board starts from this position" in Client().get(event.get_absolute_url()).text
    win(board)
    sheet = Client().get(f"/e/{event.code}/boards.csv").content.decode("utf-8-sig")
    (row,) = csv.DictReader(sheet.splitlines())
    assert (row["records"], row["given_moves"]) == ("", "d1 e1 c1")


def test_editing_keeps_the_position_unless_it_is_dropped(owner):
    client = client_of(owner)
    path = client.post("/events/new/?format=5x5-4-random-3&moves=c3&directions=up").url + "edit/"
    for query, moves in (("", ("c3",)), ("?format=5x5-4-random-3", ())):
        form = client.get(path + query).context["form"]
        client.post(path + query, {field.name: field.value() or "" for field in form})
        assert Event.objects.get().terms.opening.moves == moves


@pytest.mark.parametrize(
    ("query", "words"),
    [("format=7x6-4-down&moves=z9", "cannot be set up"), ("format=7x6-4-down-3", "third move")],
)
def test_a_bad_link_is_explained_and_makes_nothing(owner, query, words):
    assert words in client_of(owner).post(f"/events/new/?{query}").text
    assert not Event.objects.exists()


def test_both_rounds_of_a_board_start_from_its_even_opening(owner, even_opening):
    board = started_from(owner, "/events/new/", even="on", match="on").pairings.get()
    first = round_of(board)
    win(board)
    deadlines.sweep()
    assert (first.moves, round_of(board).moves, round_of(board).leg) == (*[even_opening] * 2, 2)


def test_a_challenge_can_start_from_an_even_opening(owner, even_opening):
    fields, headers = {"even": "on", "rated": "on"}, {"Accept": "application/json"}
    posted = client_of(owner).post("/play/", fields, headers=headers).json()
    assert posted["words"]["pace"] == "No clock · even opening · rated"
    client_of(account("Bob")).post(posted["url"] + "accept/")
    round = Room.objects.get().round
    assert (round.moves, round.is_rated) == (even_opening, True)


def test_a_small_board_says_how_long_a_direction_lasts(owner):
    event = started_event(owner, "A B", terms=Terms(Format.parse("5x5-4-clockwise-3")))
    play(round_of(board := event.pairings.get()), "c3 c4 e2 e4")
    shown = snapshots.positions(event.code, [board.pk], {})[board.pk]
    assert (shown["direction"], shown["spell"]) == ("left", {"left": 2, "opener": "white"})


def test_a_dead_board_finished_as_a_draw_scores_a_half_each(owner):
    event = started_event(owner, "A B", terms=Terms(Format.parse("3x3-3-off")))
    rounds.finish_as_draw(round=play(round_of(event.pairings.get()), "b2 a1 c1 a3 a2 c2 b3 b1"))
    assert points(event) == {"A": 0.5, "B": 0.5}


def test_finishing_a_decided_match_frees_the_board(owner):
    event = started_event(owner, "A B", "arena", terms=MATCH)
    play(round_of(board := event.pairings.get()), WHITE_WINS)
    deadlines.sweep()
    rounds.finish_match(round=play(round_of(board), "a1 b1 c1 d1 e1 f1 g1 a1 b1"))
    assert points(event) == {board.white.name: 1, board.black.name: 0}
    deadlines.sweep()
    assert event.pairings.in_play().get() != board


@pytest.mark.parametrize("stage", ["first round", "between", "second round"])
@pytest.mark.parametrize("ending", ["withdrawal", "award"])
def test_a_win_by_withdrawal_or_award_is_the_winners_on_the_record(owner, stage, ending):
    event = started_event(owner, "A B", terms=MATCH)
    board = event.pairings.get()
    if stage != "first round":
        play(round_of(board), WHITE_WINS)
    if stage == "second round":
        deadlines.sweep()
    if ending == "award":
        results.set_result(code=event.code, by=owner, pairing_id=board.pk, result=Result.BLACK)
    else:
        entries.choose_state(code=event.code, player=board.white.player, state="withdrawn")
    round = round_of(board)
    assert round.ending == ("line" if stage == "between" else ending)
    assert round.name_of(round.match_result) == board.black.name
    assert points(event) == {board.white.name: 0, board.black.name: 1}
    assert event.pairings.get().decision == {"award": "organiser"}.get(ending, "forfeit")
    assert Entrant.objects.get(pk=board.black_id).state == "playing"


def test_a_running_boards_links_keep_the_events_code_from_a_stranger(owner):
    event = started_event(owner, "A B")
    round = play(round_of(event.pairings.get()), "d1")
    paths = [f"/r/{round.room_code}/", f"/rounds/{round.pk}/", f"/rounds/{round.pk}/players/"]
    for _ in ("running", "called off"):
        for path in paths:
            page = Client().get(path, follow=True)
            assert event.code not in page.text + str(page.redirect_chain)
        lifecycle.end(code=event.code, by=owner)
