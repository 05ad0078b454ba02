from datetime import timedelta
from importlib import import_module

import pytest
from django.apps import apps
from django.utils import timezone

from accounts import players
from common.models import Errand
from common.tasks import run_next_errand
from computer.models import LevelResult
from engine.coaching.assessment import OVERSIGHTS, Assessment, Mark
from engine.coaching.reasons.codes import Code
from engine.coaching.reasons.plans import BLOWS, SQUEEZES
from engine.coaching.values import Value
from engine.rules.position import Side
from engine.solver.scores import Outcome
from games.models import Round
from games.play import rounds
from studies import accuracy, tasks
from studies.models import OwnPuzzle, Performance, Review
from studies.progress import habits, performances
from studies.puzzles import own
from studies.puzzles.shelves import Shelf
from tests.studies.guests import sign_in_and_keep
from tests.support.people import client_of, play, start_round

pytestmark = pytest.mark.django_db

SMALL = "5x4-4-down"  # every move is proved at once
MISSES_A_BLOCK = "a1 c1 a1 c1 b1 c1 e1 c1"  # White's fourth move leaves c4
MISSES_A_WIN = "c1 a1 c1 a1 c1 b1 e1 c1"  # White's fourth move overlooks c4
LOST_ANYWAY = "c1 c2 e1 e2 f1 d1 e3 d2 f2 b1 a1"  # White must block b2, and would still lose
DAY = 24 * 3600


def finished(player, moves, format=SMALL, opponent="computer"):
    round = play(start_round(player, format, opponent), moves)
    return round if round.is_over else rounds.resign(round=round, side=Side.WHITE)


def review(round):
    while tasks.judge_next_moves(round.pk):
        pass
    return round


def answer(client, missed, move, **extra):
    return client.post(f"{missed.get_absolute_url()}attempt/", {"moves": move, **extra}).json()


def wins_in(moves):
    return Value.proved(Outcome.WIN, 2 * moves - 1)


def loses_in(moves):
    return Value.proved(Outcome.LOSS, 2 * moves)


@pytest.mark.parametrize(
    ("mark", "played", "best", "credit"),
    [
        (Mark.BEST, wins_in(3), wins_in(3), 1),
        (Mark.KEPT, wins_in(6), wins_in(3), 0.75),
        (Mark.KEPT, loses_in(9), loses_in(10), 0.95),
        (Mark.KEPT, loses_in(1), loses_in(10), 0.25),
        (Mark.KEPT, Value(0.1), Value(0.3), 0.8),
        (Mark.LOST, loses_in(4), wins_in(3), 0),
    ],
)
def test_a_move_is_credited_by_what_it_gave_up(mark, played, best, credit):
    assert accuracy.credit(Assessment(mark, played, best)) == pytest.approx(credit)


def test_accuracy_leaves_out_moves_that_were_set_up_or_hinted(guest):
    round = finished(guest, MISSES_A_BLOCK)
    best, lost = (Assessment(mark, Value(0), Value(0)).to_json() for mark in (Mark.BEST, Mark.LOST))
    moves = [lost, best, best, best, best, best, lost, best]
    assert accuracy.by_side(round, moves) == {"white": 50, "black": 100}
    round.hints = [{"ply": 7, "square": "e1"}, {"ply": 3, "square": "d1"}]  # one was not followed
    assert accuracy.by_side(round, moves)["white"] == 67
    round.given_moves = 1
    assert accuracy.by_side(round, moves) == {"white": None, "black": 100}


def test_rounds_count_without_their_reviews_being_opened(guest):
    client, round = client_of(guest), finished(guest, MISSES_A_BLOCK)
    finished(guest, MISSES_A_BLOCK, opponent="device")
    finished(guest, "")
    play(start_round(guest, SMALL, "computer"), "a1 b1")
    assert "1 recent round is still to be reviewed" in client.get("/progress/").text
    assert client.post("/progress/catch-up/").json() == {"waiting": 1}
    assert Errand.objects.count() == 1
    review(round)
    assert client.post("/progress/catch-up/").json() == {"waiting": 0}
    page, performance = client.get("/progress/").text, Performance.objects.get()
    assert performance.accuracy == accuracy.by_side(round, Review.objects.get().moves)["white"]
    assert f">{performance.accuracy}%</b>" in page
    for words in (
        "Missing a block",
        f"/review/{round.pk}/#7",
        "/studies/support/",
        "down&amp;theme=block",
    ):
        assert words in page
    assert "still to be reviewed" not in page


def test_a_review_that_was_already_whole_is_counted_once(guest):
    review(finished(guest, MISSES_A_BLOCK))
    Performance.objects.all().delete()
    assert performances.catch_up(player=guest) == 0
    performances.record(review=Review.objects.get())
    assert (Performance.objects.count(), OwnPuzzle.objects.filter(ply=6).count()) == (1, 1)


@pytest.mark.parametrize(
    ("moves", "ply", "task", "answers"),
    [
        (MISSES_A_BLOCK, 6, "White to play and stop the threat", ["c4"]),
        (MISSES_A_WIN, 6, "White to play and win at once", ["c4"]),
        ("d1 d1 e1 e1 a1", 4, "White to play and force a win", ["c1", "f1"]),
    ],
)
def test_a_missed_win_or_block_comes_back_as_a_puzzle(guest, moves, ply, task, answers):
    review(finished(guest, moves, "7x6-4-down" if "d1" in moves else SMALL))
    client, missed = client_of(guest), OwnPuzzle.objects.get(ply=ply)
    assert client.get(missed.get_absolute_url()).context["start"]["task"] == task
    assert set(answers) <= set(missed.answers)
    wrong = answer(client, missed, moves.split()[ply])
    assert not wrong["is_right"]
    assert not any(square in wrong["text"] for square in answers)
    assert answer(client, missed, answers[0])["text"].endswith("It comes back tomorrow.")


def test_an_own_puzzle_takes_a_winning_move_that_the_review_overlooked(guest):
    review(finished(guest, "d1 d1 e1 e1 a1", "9x7-4-down"))
    OwnPuzzle.objects.update(answers=["f1"])
    client, missed = client_of(guest), OwnPuzzle.objects.get(ply=4)
    for move, is_right in (("i1", False), ("c1", True)):
        assert answer(client, missed, move) == {"is_pending": True}
        run_next_errand()
        assert answer(client, missed, move)["is_right"] is is_right


def test_a_missed_block_counts_even_when_the_round_was_lost_anyway(guest):
    round = review(finished(guest, LOST_ANYWAY, "7x6-4-down"))
    missed = Assessment.from_json(Review.objects.get().moves[10])
    assert (missed.best.moves, missed.played.moves, missed.is_eased) == (2, 1, False)
    assert OwnPuzzle.objects.get(ply=10).answers == ["b2"]
    assert f"/review/{round.pk}/#11" in client_of(guest).get("/progress/").text


def test_someone_who_loses_is_not_sent_to_a_stronger_opponent(guest):
    round = finished(guest, MISSES_A_BLOCK)
    Performance.objects.create(round=round, side="white")
    assert "stronger opponent" not in client_of(guest).get("/progress/").text
    Round.objects.update(result="white")
    assert "stronger opponent" in client_of(guest).get("/progress/").text


def test_opening_moves_are_not_mistakes_about_odd_and_even_rows(guest):
    for moves in ("d1 d1 c1 c1 e1", "d1 d1 d1 d1 e1", "c1 d1 d1 d1 c1 c1 b1", "d1 c1 d1 d1 b1"):
        review(finished(guest, moves, "7x6-4-down"))
    kinds = [each["kind"] for played in Performance.objects.all() for each in played.mistakes]
    assert kinds
    assert not set(kinds) & set(SQUEEZES)


def test_the_migration_forgets_only_squeezes_in_the_opening(guest):
    kinds = [(3, "odd_threat"), (5, "missed_block"), (21, "odd_threat")]
    mistakes = [{"ply": ply, "kind": kind} for ply, kind in kinds]
    Performance.objects.create(round=start_round(guest), side="white", mistakes=mistakes)
    import_module("studies.migrations.0003_opening_squeezes").forget_their_kind(apps, None)
    assert Performance.objects.get().mistakes == [{"ply": 3, "kind": None}, *mistakes[1:]]


def test_a_block_by_black_under_random_gravity_is_playable(guest):
    round = start_round(guest, "4x4-3-random", "computer", side="black")
    Round.objects.update(directions=["down", "left", "right"])
    review(play(round, "a1 d1 b1 a4 c1"))
    missed = OwnPuzzle.objects.get(ply=3)
    assert (missed.goal, missed.answers) == ("block", ["c1"])
    told = answer(client_of(guest), missed, "c1")
    assert (told["is_right"], told["moves_left"]) == (True, 0)
    assert told["position"]["direction"] in ("up", "right")


def test_an_own_puzzle_comes_back_at_growing_intervals_until_it_is_learned(guest, passage):
    review(finished(guest, MISSES_A_BLOCK))
    OwnPuzzle.objects.exclude(ply=6).delete()
    missed = OwnPuzzle.objects.get()

    def solve_after(days, **extra):
        if days:
            passage.of((days - 1) * DAY)
            assert not own.queue_of(guest).due
            passage.of(DAY)
        client = client_of(guest)
        assert client.get("/puzzles/mine/").url == missed.get_absolute_url()
        told = answer(client, missed, "c1", **extra)["text"]
        assert answer(client, missed, "c1")["text"] == told  # a repeat changes nothing
        return told.removeprefix("That stops it. ")

    assert solve_after(0) == "It comes back tomorrow."
    assert solve_after(1) == "It comes back in 3 days."
    assert solve_after(3, shown="yes") == "It comes back tomorrow."
    assert solve_after(1) == "It comes back tomorrow."
    for waited, wait in ((1, 3), (3, 7), (7, 21)):
        assert solve_after(waited) == f"It comes back in {wait} days."
    assert "learned" in solve_after(21)
    assert own.queue_of(guest) == own.Queue([], learned=1)


def test_a_position_that_is_missed_again_is_one_puzzle_and_starts_afresh(guest):
    earliest, earlier, latest = (finished(guest, MISSES_A_BLOCK) for _ in range(3))
    review(earlier)
    OwnPuzzle.objects.update(streak=5, due_on=None)
    review(latest)
    review(earliest)
    missed = OwnPuzzle.objects.get(ply=6)
    assert (missed.performance.round, missed.streak) == (latest, 0)


def test_the_page_gives_the_trend_and_the_level_for_each_format(guest):
    for day, percent in enumerate([40] * 5 + [60] * 5):
        round = start_round(guest, "3x3-3-off" if day == 0 else SMALL)
        Round.objects.filter(pk=round.pk).update(changed_at=timezone.now() + timedelta(days=day))
        mistakes = [{"ply": 1, "kind": "odd_threat"}, {"ply": 3, "kind": None}]
        mistakes += [{"ply": 5, "kind": "missed_win"}] * (day == 0)
        Performance.objects.create(round=round, side="white", accuracy=percent, mistakes=mistakes)
    for before, level in ((3, 4), (4, 5)):
        LevelResult.objects.create(
            player=guest, format=SMALL, opponent_level=3, points=1, level_before=before, level=level
        )
    client = client_of(guest)
    everything = client.get("/progress/").context["overview"]
    assert (everything.accuracy, everything.earlier_accuracy) == (60, 40)
    assert [dot.value for dot in everything.level.chart.dots] == [3, 4, 5]
    assert [(habit.remedy.study_slug, len(habit.times)) for habit in everything.habits] == [
        ("odd-and-even", 10),
        ("support", 1),
    ]
    assert "up from 40%" in client.get("/progress/").text
    one = client.get("/progress/?format=3x3-3-off").context["overview"]
    assert (one.accuracy, one.earlier_accuracy, one.level) == (40, None, None)
    assert client.get("/progress/?format=chess").status_code == 404


def test_every_kind_of_mistake_leads_to_a_study_and_to_puzzles():
    assert set(habits.REMEDIES) >= {*OVERSIGHTS, *BLOWS, *SQUEEZES, Code.FORCING_SEQUENCE}
    for remedy in habits.REMEDIES.values():
        assert remedy.study.steps
        assert Shelf(theme=remedy.theme).puzzles


def test_progress_follows_a_guest_to_an_account_and_is_exported(guest, owner):
    round, client = review(finished(guest, MISSES_A_BLOCK)), client_of(guest)
    client.post("/studies/forks/finish/")
    sign_in_and_keep(client)
    exported = players.export(owner)
    assert [each["study"] for each in exported["finished_studies"]] == ["forks"]
    assert [each["round"] for each in exported["performances"]] == [round.pk]
    assert ["c4"] in [each["answers"] for each in exported["own_puzzles"]]


def test_deleting_an_account_erases_its_side_of_a_shared_round(room, owner, guest):
    review(play(room.round, "a1 d1 a1 d1 b1 d1 g1 d1"))
    assert Performance.objects.count() == 2
    assert own.queue_of(owner).due
    players.delete_account(user=owner.user)
    assert list(Performance.objects.all()) == list(Performance.objects.of(guest)) != []
    assert list(OwnPuzzle.objects.all()) == list(OwnPuzzle.objects.of(guest))
