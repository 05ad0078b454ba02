from functools import partial

import pytest
from django.db import transaction

from accounts import players
from engine.rules.position import Result, Side
from games.models import Ending
from games.play import rounds
from games.play.signals import contest_decided
from ratings import counting
from ratings.glicko import Skill
from ratings.models import Rating, RatingChange
from rooms.seats import seating
from rooms.table.play import begin_second_legs
from tests.support.contests import account, beat, seat
from tests.support.people import WHITE_WINS, at_once, play

pytestmark = pytest.mark.django_db


def ratings():
    return {each.player.name: (str(each.skill), each.results) for each in Rating.objects.all()}


def test_a_rated_round_moves_both_ratings():
    beat(account("Ann"), account("Bob"))
    assert ratings() == {"Ann": ("1662?", 1), "Bob": ("1338?", 1)}


def test_a_draw_favours_the_weaker_player():
    ann, bob = account("Ann"), account("Bob")
    beat(ann, bob)
    rounds.end(
        round=seat(ann, bob, is_rated=True).round, result=Result.DRAW, ending=Ending.AGREEMENT
    )
    latest = {change.rating.player: change for change in RatingChange.objects.all()[:2]}
    assert latest[ann].gain == -latest[bob].gain < 0


def test_the_same_game_turned_shares_a_rating():
    ann, bob = account("Ann"), account("Bob")
    beat(ann, bob, format="7x6-4-up")
    play(seat(ann, bob, format="6x7-4-left", is_rated=True).round, "a1 a2 a1 a2 a1 a2 a1")
    beat(ann, bob, format="6x7-4-down")
    counted = Rating.objects.filter(player=ann).values_list("family", "results")
    assert dict(counted) == {"7x6-4-down": 2, "6x7-4-down": 1}


def test_a_match_is_one_result_for_its_winner(passage):
    room = seat(account("Ann"), account("Bob"), is_match=True, is_rated=True)
    play(room.round, WHITE_WINS)
    assert ratings() == {}
    passage.serving(60)
    begin_second_legs()
    room.refresh_from_db()
    last = play(room.round, "g1 f1 " + WHITE_WINS)
    assert (last.result, last.white_name) == ("white", "Bob")  # but Ann won sooner
    assert ratings() == {"Ann": ("1662?", 1), "Bob": ("1338?", 1)}


def test_unrated_void_and_guests_rounds_do_not_count(guest):
    ann, bob = account("Ann"), account("Bob")
    beat(ann, bob, is_rated=False)
    seating.call_off(code=seat(ann, bob, is_rated=True).code)
    counting.count(round=beat(ann, guest, is_rated=False), result=Result.WHITE)
    assert ratings() == {}


def test_a_result_that_is_announced_again_counts_once():
    round = beat(account("Ann"), account("Bob"))
    contest_decided.send(type(round), round=round, result=Result.WHITE)
    assert ratings() == {"Ann": ("1662?", 1), "Bob": ("1338?", 1)}


def test_an_ending_that_is_rolled_back_counts_only_when_it_is_retried():
    round = seat(account("Ann"), account("Bob"), is_rated=True).round
    with transaction.atomic():
        play(round, WHITE_WINS)
        transaction.set_rollback(True)
    assert ratings() == {}
    play(round, WHITE_WINS)
    assert ratings()["Ann"] == ("1662?", 1)


@pytest.mark.django_db(transaction=True)
def test_two_endings_that_race_count_once():
    round = play(seat(account("Ann"), account("Bob"), is_rated=True).round, "a1 b1")
    at_once(*(partial(rounds.resign, round=rounds.find(round.pk), side=side) for side in Side))
    winner = getattr(round, rounds.find(round.pk).result)
    assert sorted(ratings().values()) == [("1338?", 1), ("1662?", 1)]
    assert ratings()[winner.name] == ("1662?", 1)


@pytest.mark.django_db(transaction=True)
def test_repeats_that_race_count_once():
    round = beat(account("Ann"), account("Bob"), is_rated=False)
    at_once(*[partial(counting.count, round=round, result=Result.WHITE)] * 4)
    assert ratings() == {"Ann": ("1662?", 1), "Bob": ("1338?", 1)}


@pytest.mark.django_db(transaction=True)
def test_contests_that_end_together_each_build_on_the_last():
    ann, bob, cat = map(account, ("Ann", "Bob", "Cat"))
    pairs = [(ann, bob), (bob, ann), (bob, cat), (cat, bob), (cat, ann), (ann, cat)]
    running = [play(seat(*pair, is_rated=True).round, "a1 b1") for pair in pairs]
    at_once(*(partial(rounds.resign, round=round, side=Side.BLACK) for round in running))
    assert [results for _, results in ratings().values()] == [4, 4, 4]
    for rating in Rating.objects.all():
        changes = list(rating.changes.order_by("pk"))
        assert [each.before for each in changes] + [rating.value] == [Skill().value] + [
            each.after for each in changes
        ]


def test_ratings_are_exported_and_leave_with_their_account():
    ann, bob = account("Ann"), account("Bob")
    round = beat(ann, bob)
    [exported] = players.export(bob)["ratings"]
    assert [(each["round"], each["points"]) for each in exported["changes"]] == [(round.pk, 0)]
    play(seat(ann, bob, is_rated=True).round, "a1 b1")
    players.delete_account(user=bob.user)  # which resigns that round
    assert [(name, results) for name, (_, results) in ratings().items()] == [("Ann", 2)]
