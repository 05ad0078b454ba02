"""Events from start to finish, through the services and the sweeper."""

from datetime import timedelta
from functools import partial

import pytest
from django.db.models import F

from accounts import players
from accounts.models import Player
from common import deadlines
from common.refusals import Forbidden, NotFound, Refusal, Stale
from engine.rules.formats import FOUR_IN_A_ROW
from engine.rules.position import Result
from events.models import Entrant, Event
from events.running import entries, lifecycle, pairing, results, tickets
from events.running.sweeping import move_events_on
from games.values.terms import Terms
from rooms import tasks  # noqa: F401 - its sweep starts a match's second round
from tests.support.events import enter, fresh, make_event, points, round_of, started_event, win
from tests.support.people import at_once, play

State = Entrant.State


def play_out(event):
    for _ in range(20):
        for board in event.pairings.in_play():
            win(board)
        move_events_on()
        if fresh(event).is_over:
            return fresh(event)
    raise AssertionError("The event did not end.")


def choose(entrant, state):
    entries.choose_state(code=entrant.event_id, player=entrant.player, state=state)


def impose(entrant, state):
    by = entrant.event.organiser
    entries.impose_state(code=entrant.event_id, by=by, entrant_id=entrant.pk, state=state)


def test_eight_players_play_all_seven_rounds(owner):
    event = play_out(started_event(owner, "A B C D E F G H", heats=7))
    assert (event.heat, event.ending) == (7, "heats_played")
    assert len({frozenset(two) for two in event.pairings.values_list("white", "black")}) == 28
    assert sum(points(event).values()) == 28


def test_a_swiss_with_too_many_rounds_ends_when_all_have_met(owner):
    event = play_out(started_event(owner, "A B C", heats=9))
    assert (event.heat, event.ending) == (3, "all_met")
    assert points(event) == {"A": 2, "B": 2, "C": 2}  # a bye, a start and a reply each


def test_an_event_says_so_when_no_pairing_exists(owner):
    event = started_event(owner, "A B C D", heats=9)
    win((boards := list(event.pairings.all()))[0]), win(boards[1])
    move_events_on()
    for board in event.pairings.in_play():
        win(board)
    move_events_on()
    impose(enter(event, "Late"), State.PLAYING)  # the only one whom anybody has not met
    assert play_out(event).ending == "no_pairing"


@pytest.mark.parametrize(("computer", "boards"), [("", 10), ("casual", 15)])
def test_a_round_robin_plays_all_against_all(owner, computer, boards):
    event = started_event(owner, "A B C D E", "round_robin", computer=computer)
    assert event.heats == 5
    event = play_out(event)
    assert (event.heat, event.ending, event.pairings.count()) == (5, "all_met", boards)


def test_the_computer_takes_the_place_of_a_bye(owner):
    event = started_event(owner, "A B C", computer="tactical")
    round = round_of(event.pairings.last())
    assert (round.strength, round.name_of(round.computer_side)) == ("tactical", "Computer")
    assert not play_out(event).pairings.filter(decision="bye").exists()
    assert set(points(event)) == {"A", "B", "C"}


def test_an_arena_pairs_whoever_is_free_until_its_time_is_up(owner):
    event = started_event(owner, "A B C D", "arena")
    first = event.pairings.first()
    win(first)
    move_events_on()
    assert event.pairings.count() == 2  # they would only meet again
    late = enter(event, "Late")
    move_events_on()
    assert event.pairings.in_play().of(late).exists()
    Event.objects.update(pairs_until=F("started_at"))
    move_events_on()
    assert not fresh(event).is_over  # boards in play still count
    assert (play_out(event).ending, sum(points(event).values())) == ("time_up", 3)


def test_nobody_is_paired_again_before_their_break(owner, settings):
    settings.SECONDS["event_break"] = 60
    for system in ("arena", "swiss"):
        event = started_event(owner, "A B C D", system)
        for board in event.pairings.all():
            win(board)
        move_events_on()
        assert event.pairings.count() == 2


def test_a_pause_stops_pairing_and_the_arenas_time(owner):
    event = started_event(owner, "A B", "arena")
    lifecycle.pause(code=event.code, by=owner)
    win(event.pairings.get())
    move_events_on()
    assert not event.pairings.in_play().exists()
    Event.objects.update(paused_at=F("paused_at") - timedelta(minutes=5))
    lifecycle.resume(code=event.code, by=owner)
    lifecycle.resume(code=event.code, by=owner)
    assert (fresh(event).pairs_until - event.pairs_until).seconds // 60 == 5
    assert event.pairings.in_play().count() == 1


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("system", ["arena", "swiss", "round_robin"])
def test_pairing_twice_at_once_pairs_nobody_twice(owner, system, settings):
    settings.SECONDS["arena_patience"] = 0
    event = make_event(owner, "A B C D E F", system)
    at_once(*[partial(lifecycle.start, code=event.code, by=owner)] * 2)
    at_once(*[partial(win, board) for board in event.pairings.all()], move_events_on)
    at_once(*[partial(pairing.advance, code=event.code)] * 3)
    pairing.advance(code=event.code)
    seated = [one for two in event.pairings.in_play().values_list("white", "black") for one in two]
    assert (event.pairings.count(), len(seated), len(set(seated))) == (6, 6, 6)


@pytest.mark.parametrize("system", ["arena", "swiss", "round_robin"])
def test_an_event_ends_when_everyone_withdraws(owner, system):
    event = started_event(owner, "A B C D", system)
    for entrant in event.entrants.all():
        choose(entrant, State.WITHDRAWN)
    move_events_on()
    assert fresh(event).get_ending_display() == "Too few players were left to go on."


def test_a_match_counts_once_and_for_whoever_won_it(owner):
    event = started_event(owner, "A B", terms=Terms(FOUR_IN_A_ROW, is_match=True))
    board = event.pairings.get()
    play(round_of(board), "a1 b1 c1 b1 a1 g1 a1 g1 a1")
    assert sum(points(event).values()) == 0
    deadlines.sweep()
    play(round_of(board), "a1 b1 a1 b1 a1 b1 a1")  # the quicker win, for whoever went second
    assert points(event) == {board.white.name: 0, board.black.name: 1}


def test_a_latecomer_to_a_swiss_waits_to_be_admitted(owner):
    event = started_event(owner, "A B C")
    late = enter(event, "Late")
    with pytest.raises(Forbidden, match="not let you in"):
        choose(late, State.PLAYING)
    assert "Late" not in points(event)
    impose(late, State.PLAYING)
    assert play_out(event).pairings.of(late).count() == 2


def test_sitting_out_skips_a_round_and_keeps_the_board_in_play(owner):
    event = started_event(owner, "A B C D E F")
    choose(resting := event.entrants.first(), State.SITTING_OUT)
    for board in event.pairings.in_play():
        win(board)
    move_events_on()
    choose(resting, State.PLAYING)
    assert [each.heat for each in play_out(event).pairings.of(resting)] == [1, 3]


def test_removing_a_player_forfeits_their_board_and_keeps_them_out(owner):
    event = started_event(owner, "A B")
    board = event.pairings.get()
    impose(board.white, State.REMOVED)
    assert points(event) == {board.black.name: 1}
    assert round_of(board).is_over
    with pytest.raises(Forbidden, match="removed you"):
        entries.join(code=event.code, player=board.white.player, name="Again")


def test_the_organiser_sets_a_result_and_corrects_it_after_the_end(owner):
    event = started_event(owner, "A B", heats=1)
    board = event.pairings.get()
    decide = partial(results.set_result, code=event.code, by=owner, pairing_id=board.pk)
    decide(result=Result.BLACK)
    assert round_of(board).is_over
    assert points(play_out(event)) == {board.white.name: 0, board.black.name: 1}
    decide(result=Result.DRAW)
    assert points(event) == {"A": 0.5, "B": 0.5}


def test_ending_an_event_calls_off_its_boards(owner):
    event = started_event(owner, "A B")
    lifecycle.end(code=event.code, by=owner)
    assert (event.pairings.get().decision, points(event)) == ("void", {"A": 0, "B": 0})
    with pytest.raises(Stale, match="has finished"):
        enter(event, "Late")


def test_an_event_needs_two_players_to_start(owner):
    with pytest.raises(Refusal, match="Too few"):
        started_event(owner, "A")


def test_like_names_are_told_apart(owner):
    event, long = make_event(owner, "Sam SAM Ｓam Computer"), "x" * 30
    enter(event, long), enter(event, long)
    assert [*points(event)] == ["Sam", "SAM 2", "Ｓam 3", "Computer 2", long, "x" * 28 + " 2"]


def test_a_new_name_reaches_past_and_present_boards(owner):
    event = started_event(owner, "Rude B", "arena")
    win(event.pairings.get())
    move_events_on()
    entries.rename(code=event.code, by=owner, entrant_id=event.entrants.first().pk, name="b")
    names = [{(r := round_of(each)).white_name, r.black_name} for each in event.pairings.all()]
    assert names == [{"B", "b 2"}] * 2


def test_a_ticket_moves_a_place_and_its_board_once(owner):
    event = started_event(owner, "A B")
    board, new_phone = event.pairings.get(), enter(event, "A").player
    tickets.issue(code=event.code, by=owner, entrant_id=board.white_id)
    ticket = event.entrants.get(pk=board.white_id).ticket
    with pytest.raises(Stale, match="playing against"):
        tickets.redeem(ticket=ticket, player=board.black.player)
    tickets.redeem(ticket=ticket, player=new_phone)
    assert round_of(board).white == event.entrants.get(pk=board.white_id).player == new_phone
    assert event.entrants.count() == 2
    with pytest.raises(NotFound, match="used or has run out"):
        tickets.redeem(ticket=ticket, player=Player.objects.create())


def test_deleting_an_account_ends_its_events_and_takes_its_name_out(owner):
    event = make_event(owner, "A")
    entries.join(code=event.code, player=owner, name="Teacher")
    lifecycle.start(code=event.code, by=owner)
    exported = players.export(owner)
    assert exported["events_entered"][0]["name"] == "Teacher"
    assert exported["events_organised"][0]["code"] == event.code
    players.delete_account(user=owner.user)
    assert (fresh(event).ending, set(points(event))) == ("organiser", {"A", "Deleted player"})
