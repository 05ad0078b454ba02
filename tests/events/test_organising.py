"""Editing an event, running it again, and what its pages say once it is over."""

from datetime import timedelta

import pytest
from django.test import Client

from accounts.bots.making import make_bot
from common.refusals import Stale
from common.uptime import clock_set_back
from engine.rules.position import Result
from events import scores
from events.live import snapshots
from events.models import Entrant, Event
from events.report import Report
from events.running import entries, lifecycle, results, tickets
from events.running.sweeping import move_events_on
from tests.support.contests import account
from tests.support.events import fresh, make_event, round_of, started_event, win
from tests.support.people import client_of


def test_an_event_can_be_edited_until_it_starts(owner):
    event, client = make_event(owner, "A B"), client_of(owner)
    path = f"/e/{event.code}/edit/"
    assert 'value="Club night"' in client.get(path).text
    client.post(path, {"name": "Cup", "system": "round_robin", "format": "5x5-4-clockwise-3"})
    lifecycle.start(code=event.code, by=owner)
    assert round_of(event.pairings.get()).format == "5x5-4-clockwise-3"
    assert "only before it starts" in client.post(path, {"name": "Late"}).text
    assert (fresh(event).name, fresh(event).system) == ("Cup", "round_robin")


def test_an_edit_does_not_shut_out_a_bot_that_has_entered(owner):
    event = make_event(owner, allows_bots=True)
    entries.join(code=event.code, player=make_bot(maker=owner.user, name="Robo")[0], name="")
    assert "Bots have entered" in client_of(owner).post(f"/e/{event.code}/edit/").text
    assert fresh(event).allows_bots


def test_running_it_again_twice_leads_everyone_to_one_event(owner):
    first, client = make_event(owner), client_of(owner)
    lifecycle.end(code=first.code, by=owner)
    again = f"/events/new/?again={first.code}"
    link = client.post(again, {"name": "Oops"}).url
    assert client.post(again, {"name": "Cup"}).url == client.get(again).url == link
    second = Event.objects.exclude(pk=first.pk).get()
    assert (second.name, snapshots.read(first.code).event["sequel"]) == ("Cup", second.code)
    lifecycle.end(code=second.code, by=owner)
    third = client.post(again).url
    assert {f"/e/{snapshots.read(it.code).event['sequel']}/" for it in (first, second)} == {third}


def test_one_withdrawal_leaves_a_two_player_arena_running(owner):
    event = started_event(owner, "A B", "arena")
    leaver = event.entrants.first().player
    entries.choose_state(code=event.code, player=leaver, state="withdrawn")
    move_events_on()
    entries.choose_state(code=event.code, player=leaver, state="playing")
    move_events_on()
    assert event.pairings.in_play().exists()


def test_a_round_robin_says_when_a_board_was_not_played(owner):
    event = started_event(owner, "A B", "round_robin")
    board = {"code": event.code, "by": owner, "pairing_id": event.pairings.get().pk}
    results.set_result(**board, result=None)
    move_events_on()
    for page in ("", "screen/", "results/"):
        text = Client().get(event.get_absolute_url() + page).text
        assert "1 board was called off." in text
        assert "played everyone" not in text
    results.set_result(**board, result=Result.DRAW)
    assert "played everyone else" in Client().get(event.get_absolute_url()).text


def test_nobody_is_playing_in_a_finished_event(owner, staff_client):
    event = started_event(owner, "A B")
    lifecycle.end(code=event.code, by=owner)
    assert ">Finished<" in client_of(owner).get(event.entrants.first().get_absolute_url()).text
    assert "playing" not in Client().get(f"/e/{event.code}/standings.csv").text
    assert "Playing" not in staff_client.get(f"/admin/events/event/{event.code}/change/").text


def test_points_are_counted_in_words():
    counts = [scores.counted(each) for each in (0, 0.5, 1, 1.5)]
    assert counts == ["0 points", "½ point", "1 point", "1½ points"]


@pytest.mark.parametrize("has_account", [False, True])
def test_a_replaced_name_is_not_offered_again(owner, guest, has_account):
    player, event = account("Rude") if has_account else guest, make_event(owner)
    entrant = entries.join(code=event.code, player=player, name="Rude")
    entries.rename(code=event.code, by=owner, entrant_id=entrant.pk, name="Kit")
    client = client_of(player)
    for _ in range(2):
        path = make_event(owner).get_absolute_url()
        assert 'value="Kit"' in client.get(path).text
        client.post(path)
    assert {each.name for each in Entrant.objects.all()} == {"Kit"}


def test_a_ticket_does_not_hand_over_a_past_opponents_place(owner):
    event = started_event(owner, "A B")
    win(board := event.pairings.get())
    tickets.issue(code=event.code, by=owner, entrant_id=board.white_id)
    with pytest.raises(Stale, match="playing against"):
        tickets.redeem(ticket=board.white.ticket, player=board.black.player)


def test_a_wide_cross_table_is_printed_in_parts_that_hold_every_cell(owner):
    report = Report(started_event(owner, "A B C D E F G H I J K L M N", "round_robin"))
    (left, first), (right, second) = report.printed_tables()
    assert left + right == report.columns
    rejoined = [(row, one + two) for (row, one), (_, two) in zip(first, second, strict=True)]
    assert rejoined == report.cross_table


def test_an_arena_keeps_its_time_when_the_clock_is_set_back(owner):
    event, hour = started_event(owner, "A B", "arena"), timedelta(hours=1)
    clock_set_back.send(None, by=hour, now=event.started_at - hour)
    assert fresh(event).pairs_until == event.pairs_until - hour


@pytest.mark.parametrize("model", ["events/event", "games/round", "rooms/room"])
def test_the_admin_finds_an_event_by_name_code_or_link(owner, staff_client, model):
    event = started_event(owner, "A B", name="École cup")
    started_event(owner, "C D")
    board = event.pairings.get()
    wanted = {"events/event": event, "games/round": round_of(board), "rooms/room": board.room}
    for term in ("éCOLE", event.code.lower(), f"https://example.org/e/{event.code}/"):
        found = staff_client.get(f"/admin/{model}/", {"q": term}).context["cl"].result_list
        assert list(found) == [wanted[model]]
