"""Finishing a dead round or a decided match, and what is said of rounds with no winner."""

from datetime import timedelta

import pytest
from django.utils import timezone

from common.refusals import Forbidden, Refusal
from engine.rules.position import Result
from games.models import Ending, Round
from games.play import flags, local, records, rounds, snapshots
from ratings import profiles
from ratings.models import RatingChange
from rooms.table.changes import begin_next_round, changing
from tests.support.contests import account
from tests.support.people import WHITE_WINS, client_of, play, start_round
from tests.support.rooms import Table

ALL_BUT_DEAD, DEADENING = "b2 a3 c3 a1 a2 c2 b1", "b3"
FOUR_EACH = "a1 b1 c1 d1 e1 f1 g1 a1"


@pytest.fixture
def second_leg(owner):
    """Rated. Its Black, the owner, won the first round in four moves."""
    table = Table(owner, account("Bea"), is_match=True, is_rated=True)
    table.play(WHITE_WINS)
    with changing(table.code) as room:
        begin_next_round(room, room.round)
    return table


def test_a_dead_round_is_a_draw_only_when_a_player_says_so(guest, owner):
    round = play(start_round(guest, "3x3-3-off"), ALL_BUT_DEAD)
    with pytest.raises(Refusal, match="can still be made"):
        local.finish_as_draw(round_id=round.pk, player_id=guest.pk)
    round = play(round, DEADENING)
    assert (round.is_over, snapshots.of_round(round)["dead"]) == (False, True)
    with pytest.raises(Forbidden):
        local.finish_as_draw(round_id=round.pk, player_id=owner.pk)
    round = local.finish_as_draw(round_id=round.pk, player_id=guest.pk)
    assert (round.result, round.ending) == ("draw", "dead")


def test_a_flag_in_a_dead_position_is_a_rated_draw(owner):
    table = Table(owner, account("Bea"), clock="60+0", format="3x3-3-off", is_rated=True)
    table.play(f"{ALL_BUT_DEAD} {DEADENING}")
    Round.objects.update(deadline=timezone.now() - timedelta(seconds=2))
    assert flags.fall_if_due(table.round)
    assert (table.round.result, table.round.ending) == ("draw", "time")
    assert [change.points for change in RatingChange.objects.all()] == [0.5, 0.5]


def test_a_match_can_be_finished_once_not_even_a_resignation_could_tie_it(second_leg, owner):
    round = second_leg.play(FOUR_EACH)
    with pytest.raises(Refusal, match="no decided match"):
        rounds.finish_match(round=round)
    round = second_leg.play("b1")
    assert (round.is_over, snapshots.of_round(round)["match"]["decided"]) == (False, "black")
    rounds.finish_match(round=round)
    assert (round.result, round.ending, round.match_result) == ("", "decided", "black")
    assert (rounds.find(round.previous_id).match_result, round.is_learnable) == ("white", False)
    (listed, change), _ = profiles.recent_rounds(owner, None)
    assert (listed, listed.outcome, change.points) == (round, "match decided", 1)


def test_abandoning_a_decided_match_leaves_it_decided(second_leg):
    round = second_leg.play(f"{FOUR_EACH} b1")
    assert rounds.end(round=round, result=None, ending=Ending.ABANDONED).match_result == "black"


def test_a_withdrawal_in_the_first_round_decides_the_match(owner, guest, decisions):
    round = Table(owner, guest, is_match=True).play("a1")
    rounds.give_up(round=round, result=Result.BLACK, ending=Ending.WITHDRAWAL)
    assert (round.awaits_second_leg, decisions) == (False, [(round.pk, "black")])


@pytest.mark.parametrize("ending", [Ending.ABORTED, Ending.ABANDONED])
def test_only_a_round_in_play_is_listed_as_unfinished(guest, ending):
    rounds.end(round=start_round(guest), result=None, ending=ending)
    start_round(guest)
    assert [round.outcome for round in records.history(guest)] == ["unfinished", ending]
    page = client_of(guest).get("/my-games/", {"outcome": ending})
    assert [round.ending for round in page.context["page"]] == [ending]
