"""Takebacks, holds and a system clock that is set back."""

from datetime import timedelta

import pytest
from django.db.models import F
from django.utils import timezone

from common.refusals import Refusal
from common.uptime import clock_set_back
from games.models import Round
from games.play import holds, snapshots
from games.values.clocks import Clock
from tests.support.rooms import Table

pytestmark = pytest.mark.usefixtures("passage")  # so that only `wait` lets time pass


def clock_of(table):
    return snapshots.of_round(table.round)["clock"]


def seconds_left(table):
    return [round(ms / 1000) for ms in clock_of(table)["left_ms"].values()]


def wait(seconds):
    span = timedelta(seconds=seconds)
    Round.objects.update(
        **{name: F(name) - span for name in ("deadline", "changed_at", "held_until")}
    )


@pytest.fixture
def table(owner, guest):
    table = Table(owner, guest, clock="900+10")
    table.play("a1 b1")
    return table


@pytest.mark.parametrize("moves", ["c1", "c1 d1"])
def test_takebacks_restore_both_clocks_however_often(table, owner, guest, moves):
    wait(30)
    table.play("g1 f1")
    before = seconds_left(table)
    assert before == [880, 910]
    for _ in range(3):
        for square in moves.split():
            wait(4)
            table.play(square)
        table.offer(owner, "takeback")
        table.accept(guest, "takeback")
        assert (seconds_left(table), clock_of(table)["running"]) == (before, "white")


def test_a_takeback_in_a_round_from_an_older_release_keeps_no_increment(table, owner, guest):
    table.play("c1")
    Round.objects.update(turn_starts_ms=[])
    table.offer(owner, "takeback")
    table.accept(guest, "takeback")
    assert seconds_left(table) == [900, 900]


def test_a_held_clock_stands_from_the_drop_until_it_is_released(table):
    wait(20)
    for _ in range(2):
        holds.hold(table.round.pk, since=timezone.now() - timedelta(seconds=10))
    wait(90)
    assert (seconds_left(table), round(clock_of(table)["held_ms"] / 1000)) == ([890, 900], 200)
    holds.release(table.round.pk)
    wait(5)
    assert (seconds_left(table), clock_of(table)["held_ms"]) == ([885, 900], 0)


def test_a_round_is_held_for_five_minutes_in_all(table):
    for _ in range(3):
        holds.hold(table.round.pk, since=timezone.now())
        wait(200)
        holds.release(table.round.pk)
    assert seconds_left(table) == [600, 900]


def test_a_move_ends_a_hold(table):
    holds.hold(table.round.pk, since=timezone.now())
    wait(60)
    table.play("c1")
    wait(7)
    assert seconds_left(table) == [910, 893]


def test_a_clock_keeps_its_time_when_the_system_clock_is_set_back(table):
    wait(10 - 3600)  # so its times are an hour ahead of the present
    clock_set_back.send(None, by=timedelta(hours=1), now=timezone.now())
    assert seconds_left(table) == [890, 900]


def test_a_long_clock_is_refused_before_it_is_normalised(monkeypatch):
    monkeypatch.delattr("games.values.clocks.unicodedata")  # so that normalising would fail
    with pytest.raises(Refusal, match="is not a clock"):
        Clock.parse("3" + "\u0301\u0323" * 20_000)
