"""Hints, values and reviews share one worker."""

from datetime import timedelta
from itertools import count
from types import SimpleNamespace

import pytest
from django.core.cache import cache
from django.db.models import F
from django.utils import timezone

from common import errands
from common.models import Errand
from common.refusals import TooMany
from computer import hints
from engine.rules.formats import FOUR_IN_A_ROW
from engine.rules.notation import read_position
from games.play import rounds
from studies import evaluations, reviews, tasks
from studies.models import Review
from tests.harness.visitor import Visitor
from tests.support.people import WHITE_WINS, at_once, play, start_round

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("tasks_are_known")]

ENOUGH_TURNS = 14  # to review seven moves, even if each is looked at twice


@pytest.fixture(autouse=True)
def _one_move_a_turn(monkeypatch):
    monkeypatch.setattr(tasks, "_TURN_SECONDS", 0)


@pytest.fixture(autouse=True)
def _time_stands_still(monkeypatch):
    """So that no errand runs out on a slow machine, but only by `let_pass`."""
    now, ticks = timezone.now(), count()
    clock = SimpleNamespace(now=lambda: now + timedelta(microseconds=next(ticks)))
    monkeypatch.setattr(errands, "timezone", clock)


def work(turns=1):
    for _ in range(turns):
        errands.run_next()


def let_pass(seconds):
    gone = timedelta(seconds=seconds)
    Errand.objects.update(wanted_until=F("wanted_until") - gone, busy_until=F("busy_until") - gone)


def almost_won(player, column="a"):
    """A round whose hint is found at once."""
    return play(start_round(player), f"{column}1 g1 " * 3)


def finished(player):
    return play(start_round(player), WHITE_WINS)


def has_hint(round):
    return bool(rounds.find(round.pk).hints)


def judged(round):
    return reviews.so_far(round).judged


def test_a_repeated_hint_is_worked_out_and_paid_for_once(guest, settings):
    settings.LIMITS = settings.LIMITS | {"analyses_per_min": 1}
    round = almost_won(guest)
    for _ in range(30):
        hints.ask(round=round, asker=guest.pk)
    assert Errand.objects.count() == 1
    work()
    hints.ask(round=rounds.find(round.pk), asker=guest.pk)
    assert rounds.find(round.pk).hints == [{"ply": 7, "square": "a4"}]
    assert not Errand.objects.exists()
    with pytest.raises(TooMany):
        hints.ask(round=almost_won(guest, "b"), asker=guest.pk)


def test_a_known_hint_serves_another_round_without_the_worker(guest, outsider):
    hints.ask(round=almost_won(guest), asker=guest.pk)
    work()
    hints.ask(round=(round := almost_won(outsider)), asker=outsider.pk)
    assert has_hint(round)


@pytest.mark.django_db(transaction=True)
def test_asking_twice_at_once_makes_one_errand(guest):
    round = almost_won(guest)
    at_once(*[lambda: hints.ask(round=round, asker=guest.pk)] * 4)
    assert Errand.objects.count() == 1


def test_people_take_turns_however_much_each_has_asked_for(guest, outsider):
    many = [almost_won(guest, column) for column in "abcd"]
    few = [almost_won(outsider, column) for column in "ef"]
    for round in many:
        hints.ask(round=round, asker=guest.pk)
    work()
    for round in few:
        hints.ask(round=round, asker=outsider.pk)
    served = []
    for _ in range(4):
        work()
        served.append((sum(map(has_hint, many)), sum(map(has_hint, few))))
    assert served == [(1, 1), (2, 1), (2, 2), (3, 2)]


def test_a_hint_goes_ahead_of_a_crowds_reviews_and_of_my_own(guest):
    for asker in ("one", "two", guest.pk):
        reviews.ask_for(finished(guest), asker=asker)
    work(3)
    hints.ask(round=(newcomers := almost_won(guest)), asker="newcomer")
    work()
    assert has_hint(newcomers)
    hints.ask(round=(mine := almost_won(guest, "b")), asker=guest.pk)
    work(3)
    assert has_hint(mine)


def test_values_that_two_await_are_not_held_up_behind_the_busier_ones_work(guest):
    position = read_position(FOUR_IN_A_ROW, "4455")
    evaluations.ask_for(position, asker=guest.pk)
    for column in "abc":
        hints.ask(round=almost_won(guest, column), asker=guest.pk)
    evaluations.ask_for(position, asker="other")
    work(2)
    assert evaluations.ask_for(position, asker="other")["c1"]["text"] == "wins in 2"
    assert set(Errand.objects.values_list("task", flat=True)) == {"computer.tasks.give_hint"}


def test_values_that_nobody_polls_for_are_dropped():
    position = read_position(FOUR_IN_A_ROW, "4455")
    evaluations.ask_for(position, asker="someone")
    let_pass(6)
    work()
    assert cache.get(evaluations.key_of(position)) is None
    assert not Errand.objects.exists()


def test_a_review_grows_only_while_someone_polls_for_it(guest):
    round = finished(guest)
    for _ in range(2):
        reviews.ask_for(round, asker=guest.pk)
        let_pass(4)
        work()
    let_pass(2)
    before = judged(round)
    work(3)
    assert judged(round) == before > 0
    reviews.ask_for(round, asker=guest.pk)
    work(ENOUGH_TURNS)
    assert judged(round) == 7
    assert not Errand.objects.exists()


def test_a_hint_is_dropped_when_its_asker_leaves_or_moves(guest):
    left, moved = almost_won(guest), almost_won(guest, "b")
    for round in (left, moved):
        hints.ask(round=round, asker=guest.pk)
    hints.withdraw(round_id=left.pk, version=left.version, asker=guest.pk)
    play(moved, "d1")
    work(2)
    assert (hints.recall(left.position), hints.recall(moved.position)) == (None, None)


def test_background_reviews_wait_for_everyone_and_keep_their_order(guest):
    first, second, watched = (finished(guest) for _ in range(3))
    heard = []

    def listen(review, **_):
        heard.append(review.pk)

    reviews.completed.connect(listen)
    reviews.ask_in_background([first, second, start_round(guest)], asker=guest.pk)
    while reviews.ask_for(watched, asker="watcher").judged < 7:
        work()
        assert judged(first) == 0
    work(2 * ENOUGH_TURNS)
    assert heard == [watched.pk, first.pk, second.pk]
    reviews.ask_in_background([first, second], asker=guest.pk)
    assert not Errand.objects.exists()


def test_one_persons_background_reviews_are_limited(guest, monkeypatch):
    monkeypatch.setattr(errands, "MOST_IN_BACKGROUND", 2)
    for _ in range(3):
        reviews.ask_in_background([finished(guest)], asker=guest.pk)
    assert Errand.objects.count() == 2


def test_the_queue_holds_one_call_so_that_housekeeping_gets_in(
    guest, monkeypatch, django_capture_on_commit_callbacks
):
    games, calls = [almost_won(guest, column) for column in "abcd"], []
    monkeypatch.setattr(errands, "enqueue", calls.append)
    with django_capture_on_commit_callbacks(execute=True):
        for round in games:
            hints.ask(round=round, asker=guest.pk)
    while calls:
        assert [calls.pop(), *calls] == ["common.tasks.run_next_errand"]
        work()
    assert all(map(has_hint, games))


def test_a_dead_workers_errand_is_run_again_after_its_lease(guest, monkeypatch):
    hints.ask(round=(round := almost_won(guest)), asker=guest.pk)
    Errand.objects.update(busy_until=F("busy_until") + timedelta(seconds=10))
    work()
    assert not has_hint(round)
    let_pass(11)
    monkeypatch.setattr(errands, "enqueue", lambda _: work())
    errands.recall_worker()
    assert has_hint(round)


def test_work_that_fails_does_not_hold_up_the_rest():
    broken = errands.Work("studies.tasks.evaluate", ({"format": "nonsense"},))
    errands.ask(work=broken, asker="someone", urgency=errands.Urgency.VALUES)
    with pytest.raises(ValueError, match="not a format"):
        work()
    assert not Errand.objects.exists()


def test_a_review_is_not_whole_until_its_last_step_is_taken(guest, monkeypatch):
    """Carrying a proof back revises earlier moves, and takes a turn of its own."""
    round, counts = play(start_round(guest, "3x3-3-off"), "a1 b1 a2 b2 a3"), [1, 2, 3, 4, 4, 5]
    monkeypatch.setattr(tasks, "with_next_move", lambda _, game, moves: [*moves, {}][: game.ply])
    monkeypatch.setattr(tasks, "moves_judged", lambda *_: counts.pop(0))
    assert [tasks.judge_next_moves(round.pk) for _ in range(6)] == [True] * 5 + [False]
    assert judged(round) == 5


def test_a_review_of_another_version_is_made_again(guest):
    round = finished(guest)
    Review.objects.create(round=round, version=0, judged=7, moves=[{}] * 7)
    assert reviews.ask_for(round, asker=guest.pk).moves == []


def test_a_round_that_is_deleted_meanwhile_ends_its_review(guest):
    reviews.ask_for(round := finished(guest), asker=guest.pk)
    round.delete()
    work()
    assert not Errand.objects.exists()


def test_a_repeat_is_answered_over_a_real_socket_with_the_same_hint(site, dial):
    player = Visitor(site)
    line = dial(player, player.post("/games/5x5-4-off/", opponent="device").path)
    answers = []
    for _ in range(2):
        line.socket.send('{"type": "hint", "id": 1}')
        answers.append(line.until(lambda message: message["type"] == "hint"))
    assert answers[0] == answers[1]
