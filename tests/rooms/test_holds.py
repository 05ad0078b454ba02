"""Clocks are held while both players are cut off, and only then."""

import socket
import time

import pytest
from django.utils import timezone

from games.play import flags, snapshots
from rooms.models import Presence
from rooms.table import drops, play
from tests.harness.visitor import Visitor
from tests.support.rooms import Table, open_room_with


@pytest.fixture
def table(passage, owner, guest):
    """White has 20 seconds left, and is to move."""
    table = Table(owner, guest, "30+0")
    table.play("d1 d1")
    passage.serving(10)
    return table


def tab_of(table, player, name="tab"):
    seat = {"room_id": table.code, "player_id": player.pk}
    return Presence.objects.update_or_create(
        channel=f"{name} {player.pk}", defaults=seat | {"seen_at": timezone.now()}
    )[0]


def cut_off(table, *players, since=None):
    for tab in [tab_of(table, player) for player in players]:
        drops.note_lost(tab, since=since or timezone.now())


def state_of(table):
    flags.fall_where_due()
    return table.round.ending or snapshots.of_round(table.round)["clock"]["left_ms"]["white"]


def test_clocks_stand_still_until_one_player_is_back(table, passage, owner, guest):
    cut_off(table, owner, guest)
    passage.serving(90)
    assert state_of(table) == 20_000
    drops.note_back(tab_of(table, owner))
    passage.serving(3)
    assert state_of(table) == 17_000


def test_the_player_to_move_gets_a_moment_to_follow_the_other_back(table, passage, owner, guest):
    cut_off(table, owner, guest)
    passage.serving(90)
    drops.note_back(tab_of(table, guest))
    passage.serving(8)
    assert state_of(table) == 17_000


def test_a_drop_that_is_noticed_late_is_given_back(table, passage, owner, guest):
    last_heard = timezone.now()
    passage.serving(15)
    cut_off(table, owner, guest, since=last_heard)
    assert state_of(table) == 20_000


def test_a_round_is_held_for_five_minutes_in_all(table, passage, owner, guest):
    for seconds, left in ((200, 20_000), (110, 10_000), (11, "time")):
        cut_off(table, owner, guest)
        passage.serving(seconds)
        assert state_of(table) == left
        drops.note_back(tab_of(table, owner))


@pytest.mark.parametrize("other", ["stays", "left", "drops later", "has another tab"])
def test_one_players_own_drop_runs_their_clock(table, passage, owner, guest, other):
    if other in ("stays", "has another tab"):
        tab_of(table, guest, "second tab")
    cut_off(table, owner)
    passage.serving(10 if other == "drops later" else 1)
    if other in ("drops later", "has another tab"):
        cut_off(table, guest)
    passage.serving(20)
    assert state_of(table) == "time"


def test_a_first_move_is_held_too(passage, owner, guest):
    table = Table(owner, guest, "30+0")
    cut_off(table, owner, guest)
    passage.serving(90)
    assert state_of(table) == 30_000


def test_a_second_round_that_starts_during_the_drop_is_held(passage, owner, guest):
    table = Table(owner, guest, "30+0", is_match=True)
    table.play("a1 b1 a1 b1 a1 b1 a1")
    cut_off(table, owner, guest)
    passage.serving(6)
    play.begin_second_legs()
    passage.serving(90)
    assert (table.round.leg, state_of(table)) == (2, 30_000)


@pytest.fixture
def lines(host, dial):
    """The sockets of two players whose clocks run, and then a watcher's."""
    path, guest = open_room_with(host, clock="60+0")
    white, black = dial(host, path), dial(guest, path)
    white.do("move", square="d1")
    black.reach(1)
    black.do("move", square="d1")
    return white, black, dial(Visitor(host.site), path)


def until_held(watcher, is_held=True):
    watcher.until(lambda _: bool(watcher.round["clock"]["held_ms"]) == is_held)
    return watcher.round["clock"]["left_ms"]["white"]


def assert_charged_only_since(moment, watcher, left):
    """The clock is running again by the time that the watcher is told of it."""
    now_left = until_held(watcher, False)
    assert -300 <= left - now_left <= 300 + (time.monotonic() - moment) * 1000


def test_two_broken_sockets_hold_the_clocks(lines, host, dial):
    *players, watcher = lines
    for line in players:
        line.socket.socket.shutdown(socket.SHUT_RDWR)
    left = until_held(watcher)
    time.sleep(1)
    returned_at = time.monotonic()
    dial(host, f"/r/{watcher.first['room']['code']}/")
    assert_charged_only_since(returned_at, watcher, left)


def test_two_frozen_links_hold_the_clocks_until_they_thaw(lines):
    *players, watcher = lines
    with (
        players[0].socket.protocol_mutex,
        players[1].socket.protocol_mutex,
    ):  # so no ping is answered
        left = until_held(watcher)
        thawed_at = time.monotonic()
    assert_charged_only_since(thawed_at, watcher, left)


def test_two_who_close_their_pages_are_not_held(lines):
    *players, watcher = lines
    for line in players:
        line.socket.close(1001)
    watcher.until(lambda message: message.get("host") is message.get("guest") is False)
    watcher.do("sync")
    assert (watcher.round["clock"]["held_ms"], watcher.round["clock"]["running"]) == (0, "white")
