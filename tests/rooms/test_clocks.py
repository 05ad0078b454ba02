from datetime import timedelta
from functools import partial

import pytest
from django.core.cache import cache
from django.db import OperationalError, connection
from django.utils import timezone

from common import uptime
from common.models import Pulse
from common.refusals import Forbidden, Refusal, Stale
from engine.opponent.strengths import Strength
from games.models import Round
from games.play import flags, rounds, snapshots
from games.values.clocks import Clock
from rooms.models import Room
from rooms.seats import seating
from rooms.table import play
from tests.support.people import at_once, client_of
from tests.support.rooms import Table


@pytest.fixture
def table(passage, owner, guest):
    """Both have moved, so White's clock is running."""
    table = Table(owner, guest, "30+2")
    table.play("d1 d1")
    return table


def clock_of(table):
    return snapshots.of_round(table.round)["clock"]


def after_a_sweep(table):
    flags.fall_where_due()
    return table.round.ending, table.round.result


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("180+2", "180+2"),
        (" 180 + 2\r\n", "180+2"),
        ("30", "30+0"),
        ("3D", "3d"),
        ("14 days", "14d"),
    ],
)
def test_a_room_takes_a_clock_as_people_type_it(owner, typed, meant):
    client_of(owner).post("/rooms/new/", {"clock": typed, "match": "on"})
    assert Room.objects.values_list("clock", "is_match").get() == (meant, True)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("29+0", "starts with 30"),
        ("60+999", "at most 180"),
        ("15d", "1 to 14"),
        ("0d", "1 to 14"),
        ("soon", "not a clock"),
        ("-60+0", "not a clock"),
    ],
)
def test_a_bad_clock_is_refused_with_its_cause(owner, typed, cause):
    assert cause in client_of(owner).post("/rooms/new/", {"clock": typed}).text
    assert not Room.objects.exists()


def test_a_clock_has_a_name():
    names = [Clock.parse(each).label for each in ("30+0", "180+2", "1d", "3d")]
    assert names == ["30 s", "3 min + 2 s", "1 day a move", "3 days a move"]


def test_clocks_start_once_each_side_has_moved(passage, owner, guest):
    table = Table(owner, guest, "30+2")
    for running in (None, "white"):
        passage.serving(40)
        table.play("d1")
        assert clock_of(table)["running"] == running
    assert clock_of(table)["left_ms"] == {"white": 30_000, "black": 30_000}


@pytest.mark.parametrize(("thought", "left"), [(10, 22_300), (0.1, 32_000), (30.2, 2_100)])
def test_a_move_costs_its_time_less_the_network_and_gains_the_increment(
    table, passage, thought, left
):
    passage.serving(thought)
    table.play("d1")
    assert clock_of(table)["left_ms"] == pytest.approx({"white": left, "black": 30_000}, abs=1)


@pytest.mark.parametrize("moves", ["", "d1"])
def test_someone_who_never_moves_aborts_the_round(passage, owner, guest, decisions, moves):
    table = Table(owner, guest, "30+0")
    round = table.play(moves)
    passage.serving(46)
    assert after_a_sweep(table) == ("aborted", "")
    assert decisions == [(round.pk, None)]
    for player in (owner, guest):
        table.offer(player, "rematch")
    assert table.round.white == owner


def test_a_flag_falls_with_nobody_there_and_only_once(table, passage, decisions):
    passage.serving(30.2)
    assert after_a_sweep(table) == ("", "")
    passage.serving(0.2)
    assert after_a_sweep(table) == after_a_sweep(table) == ("time", "black")
    assert (len(decisions), clock_of(table)["left_ms"]["white"]) == (1, 0)


@pytest.mark.parametrize("moves", ["", "e1"])
def test_a_flag_still_falls_after_a_takeback(table, passage, owner, guest, moves):
    table.play(moves)
    table.offer(owner, "takeback")
    table.accept(guest, "takeback")
    assert clock_of(table)["running"] == "white"
    passage.serving(33)
    assert after_a_sweep(table) == ("time", "black")


@pytest.mark.parametrize("action", ["move", "takeback", "draw"])
def test_nothing_saves_a_player_whose_time_has_gone(table, passage, owner, guest, action):
    table.offer(owner, "takeback")
    table.offer(guest, "draw")
    passage.serving(31)
    late = {
        "move": partial(table.play, "e1"),
        "takeback": partial(table.accept, guest, "takeback"),
        "draw": partial(table.accept, owner, "draw"),
    }
    with pytest.raises(Stale):
        late[action]()
    assert (table.round.ending, table.round.moves) == ("time", ["d1", "d1"])


@pytest.mark.django_db(transaction=True)
def test_a_move_that_races_the_flag_gives_one_result(owner, guest, decisions):
    for ahead in range(-2, 10):
        table = Table(owner, guest, "30+0")
        table.play("a1 b1 a1 b1 a1 b1")
        uptime.note_serving()
        falls_at = timezone.now() + timedelta(milliseconds=3 * ahead - 300)
        Round.objects.filter(pk=table.round.pk).update(deadline=falls_at, revision=1)
        call = partial(play.call_flag, code=table.code, round_id=table.round.pk)
        move, *_ = at_once(partial(table.play, "a1"), call, flags.fall_where_due)
        expected = ("time", "black", 6) if isinstance(move, Refusal) else ("line", "white", 7)
        assert (table.round.ending, table.round.result, len(table.round.moves)) == expected
        assert decisions.pop() == (table.round.pk, expected[1])
        assert not decisions


@pytest.mark.parametrize("clock", ["30+0", "1d"])
def test_an_outage_costs_no_time_and_decides_nothing(passage, owner, guest, clock):
    table = Table(owner, guest, clock)
    table.play("d1 d1")
    passage.serving(10)
    before = clock_of(table)["left_ms"]
    passage.of(100_000)
    assert after_a_sweep(table) == ("", "")  # the workers were up before the site
    uptime.note_serving()
    assert after_a_sweep(table) == ("", "")
    assert clock_of(table)["left_ms"] == before | {"white": before["white"] + 5000}


def test_a_move_sent_before_an_outage_is_still_good_after_it(table, passage):
    read_before = table.round
    passage.of(600)
    uptime.note_serving()
    rounds.move(round=read_before, side=read_before.turn, version=2, square="e1")
    assert clock_of(table)["left_ms"]["white"] > 30_000


def test_one_dead_web_process_holds_every_flag_until_its_time_is_given_back(table, passage):
    passage.serving(29)
    Pulse.objects.create(process="killed", at=timezone.now())
    passage.of(2)
    uptime.note_serving()
    assert after_a_sweep(table) == ("", "")
    table.play("e1")
    passage.of(2)
    uptime.note_serving()
    assert clock_of(table)["left_ms"] == {"white": 4000, "black": 35_000}


def test_the_computer_never_loses_on_time(passage, guest):
    table = Table(guest, Strength.CASUAL, "30+0")
    table.play("d1")
    passage.serving(500)
    assert after_a_sweep(table) == ("", "")


def test_days_a_move_start_afresh_and_know_no_claim_or_expiry(passage, owner, guest):
    table = Table(owner, guest, "2d")
    for _ in range(3):
        passage.serving(47 * 3600)
        seating.expire_idle_rooms()
        assert after_a_sweep(table) == ("", "")
        table.play("d1")
    with pytest.raises(Forbidden, match="days a move"):
        play.claim_win(**table.about(owner), has_waited=True)
    passage.serving(49 * 3600)
    assert after_a_sweep(table) == ("time", "white")
    passage.serving(49 * 3600)
    seating.expire_idle_rooms()
    assert table.room.is_open


def test_a_short_failure_of_the_database_is_given_back_once(table, passage):
    def refuse(*query):
        raise OperationalError("The database is down.")

    passage.serving(29)
    passage.of(1)
    with connection.execute_wrapper(refuse), pytest.raises(OperationalError):
        uptime.note_serving()
    passage.of(1)
    for _ in range(2):
        uptime.note_serving()
        assert after_a_sweep(table) == ("", "")
        assert clock_of(table)["left_ms"]["white"] == 1000 + 5000


def test_a_restart_of_redis_between_two_notes_is_given_back(table, passage, settings):
    settings.REDIS_URL = "redis://stands-for-the-local-cache"
    uptime.note_serving()
    before = clock_of(table)["left_ms"]["white"]
    passage.of(1)
    uptime.note_serving()
    passage.of(1)
    cache.clear()
    uptime.note_serving()
    assert clock_of(table)["left_ms"]["white"] == before - 1000 + 5000
