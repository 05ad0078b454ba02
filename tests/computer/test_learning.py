from datetime import timedelta
from functools import partial
from itertools import count
from types import SimpleNamespace

import numpy as np
import pytest
from django.core.management import call_command
from django.utils import timezone

from computer import memory, opponent
from computer.learning import practice, schedule, store, training
from computer.models import Defeat, Learner, ModelVersion
from engine.learning import session
from engine.models import patterns as model_file
from engine.models.lines import LineModel
from engine.opponent.sparring import Tally
from engine.patterns.training.trainer import blank_model
from engine.rules.formats import Format
from engine.starting_models.shelf import starting_model
from games.models import Round
from games.play import rounds
from tests.support.boards import case_file
from tests.support.people import WHITE_WINS, client_of, play, start_round

UP, DOWN = Format.parse("8x6-4-up"), Format.parse("8x6-4-down")


class Trials(list):
    """Stands in for self-play, which has tests of its own, so that a match can be won at will."""

    points, meanwhile = 1, None

    def __call__(self, start, champion, seconds, rounds, report):
        self.append((start.format, len(rounds)))
        self.start, self.champion = start, champion
        if meanwhile := self.meanwhile:
            self.meanwhile = None
            meanwhile()
        model = blank_model(start.format, np.random.default_rng(len(self)))
        return session.Attempt(model, Tally([self.points] * 20), len(rounds))


@pytest.fixture
def trials(monkeypatch, db):
    monkeypatch.setattr(session, "attempt", made := Trials())
    return made


def finish(player, format=UP):
    return play(start_round(player, str(format)), WHITE_WINS)


def in_play(format=UP):
    found = store.current(format)
    return found and found[0].number


def test_an_idle_site_trains_nothing(trials, guest):
    start_round(guest)
    schedule.train_next()
    assert trials == []


def test_training_one_format_leaves_its_twin_alone_and_uses_each_round_once(trials, guest):
    finish(guest)
    schedule.train_next()
    schedule.train_next()
    assert trials == [(UP, 1), (UP, 0)]
    assert (in_play(UP), in_play(DOWN)) == (2, None)
    page = client_of(guest).get(f"/games/{UP}/").text
    assert "Version</dt><dd>2" in page
    assert "People’s rounds</dt><dd>1" in page


def test_the_learn_command_trains_a_better_model_and_stores_it(
    transactional_db, monkeypatch, capsys
):
    """Each step of work takes a second on its clock, so a busy machine changes nothing."""
    monkeypatch.setattr(session, "time", SimpleNamespace(monotonic=count().__next__))
    monkeypatch.setattr(session, "attempt", partial(session.attempt, seed=1))
    format = Format.parse("5x5-4-left")
    monkeypatch.setattr(
        training, "starting_model", partial(blank_model, rng=np.random.default_rng(1))
    )
    call_command("learn", str(format), "--seconds=100")
    assert "Stored version 1" in capsys.readouterr().out
    assert store.current_model(format).games > 100


def test_a_model_that_does_not_win_is_not_kept_and_the_format_comes_to_rest(
    trials, guest, monkeypatch
):
    trials.points = 0.5
    finish(guest)
    schedule.train_next()
    assert Learner.objects.get().failures == 0, "a session that got no CPU time does not count"
    trials.clear()
    monkeypatch.setattr(training, "FAIR_SHARE", 0)
    for _ in range(6):
        schedule.train_next()
    assert (len(trials), in_play()) == (3, None)
    for _ in range(practice.ROUNDS_TO_WAKE):
        finish(guest)
    schedule.train_next()
    schedule.train_next()
    assert trials[3:] == [(UP, 1 + practice.ROUNDS_TO_WAKE)], "the same rounds do not wake it twice"


def test_a_session_that_is_not_kept_leaves_peoples_rounds_for_the_next(trials, guest):
    finish(guest)
    for trials.points in (0.5, 1, 1):
        schedule.train_next()
    assert trials == [(UP, 1), (UP, 1), (UP, 0)]
    assert store.current(UP)[0].rounds == 1


@pytest.mark.parametrize("name", ["3x3-3-off", "5x5-4-up", "4x4-4-random", "12x12-3-clockwise"])
def test_a_game_that_is_too_small_says_so_and_rests(trials, client, name):
    Learner.objects.create(format=name, asked_at=timezone.now())
    schedule.train_next()
    assert trials == []
    page = client.get(f"/games/{name}/").text
    assert "too small for learning to matter" in page
    assert "Practise now" not in page
    assert client.post(f"/games/{name}/practise/").status_code == 403


def test_the_starting_model_challenges_one_that_was_learned_without_it(trials, guest, monkeypatch):
    monkeypatch.setattr(training, "FAIR_SHARE", 0)
    finish(guest)
    schedule.train_next()
    stored, trials.points = store.current_model(UP), 0.5
    Learner.objects.update(awaits_challenge=True)
    for start in (starting_model(UP), stored):
        schedule.train_next()
        assert (trials.start, trials.champion, store.current_model(UP)) == (start, stored, stored)


def test_what_was_played_lately_comes_first(trials, guest):
    old = finish(guest, UP)
    Round.objects.filter(pk=old.pk).update(changed_at=timezone.now() - timedelta(days=2))
    finish(guest, DOWN)
    schedule.train_next()
    assert trials == [(DOWN, 1)]


def test_the_cpu_budget_holds_but_an_admin_may_go_past_it(trials, guest, settings, staff_client):
    settings.LEARNING_CPU_MINUTES_A_DAY = 1
    finish(guest)
    for _ in range(4):
        schedule.train_next()
    assert len(trials) == 2
    action = {"action": "train_now", "_selected_action": Learner.objects.get().pk}
    staff_client.post("/admin/computer/learner/", action)
    schedule.train_next()
    assert len(trials) == 3


def test_storage_keeps_to_its_budget_by_dropping_spares_first(trials, guest, settings):
    finish(guest, UP)
    for _ in range(5):
        schedule.train_next()
    assert ModelVersion.objects.filter(size__gt=0).count() == store.VERSIONS_KEPT
    settings.LEARNING_STORAGE_BYTES = ModelVersion.objects.first().size * 2.5
    finish(guest, DOWN)
    schedule.train_next()
    assert (in_play(UP), in_play(DOWN)) == (5, 1)
    assert (
        sum(len(each.weights) for each in ModelVersion.objects.all())
        <= settings.LEARNING_STORAGE_BYTES
    )


def test_a_doubled_task_trains_once(trials, guest):
    finish(guest)
    trials.meanwhile = schedule.train_next
    schedule.train_next()
    assert (len(trials), in_play()) == (1, 1)


def test_a_killed_task_loses_no_round_and_its_lease_runs_out(trials, guest):
    def die():
        raise SystemExit

    finish(guest)
    trials.meanwhile = die
    with pytest.raises(SystemExit):
        schedule.train_next()
    Learner.objects.update(leased_until=timezone.now())
    schedule.train_next()
    assert (trials, in_play()) == ([(UP, 1), (UP, 1)], 1)


def test_a_session_that_lost_its_lease_stores_nothing(trials, guest):
    finish(guest)
    trials.meanwhile = lambda: training.take_lease(Learner.objects.get(), 10)
    schedule.train_next()
    assert in_play() is None
    assert Round.objects.still_to_learn().count() == 1


def test_a_damaged_model_is_reported_and_the_one_before_plays(trials, guest, caplog):
    finish(guest)
    schedule.train_next()
    schedule.train_next()
    ModelVersion.objects.filter(number=2).update(weights=b"PLUMBNET" + bytes(99))
    assert in_play() == 1
    assert "Version 2 of 8x6-4-up is damaged" in caplog.text
    assert ModelVersion.objects.get(number=2).status == "damaged"


def test_a_starting_model_plays_until_the_site_has_one_of_its_own(trials, guest):
    preset = Format.parse("8x7-4-up")
    assert store.current_model(preset) is starting_model(preset) is not None
    finish(guest, preset)
    schedule.train_next()
    assert trials.champion is starting_model(preset)
    assert store.current_model(preset) is store.current(preset)[1]


def test_a_model_of_file_version_1_plays_until_a_successor_has_beaten_it(trials, guest):
    format, weights = Format.parse("5x4-4-down"), case_file("model").with_name("model-v1-down.bin")
    Learner.objects.create(format=format).versions.create(
        number=1,
        weights=weights.read_bytes(),
        size=1,
        games=1,
        rounds=0,
        match_games=2,
        match_score=1,
        elo=1,
    )
    for trials.points, kind in ((0.5, LineModel), (1, model_file.PatternModel)):
        Learner.objects.update(is_requested=True)
        schedule.train_next()
        assert trials.start is starting_model(format)
        assert (type(trials.champion), type(store.current_model(format))) == (LineModel, kind)


def as_another_release(monkeypatch, version):
    monkeypatch.setattr(model_file, "FILE_VERSION", version)
    monkeypatch.setattr(model_file, "READABLE_VERSIONS", range(2, version + 1))
    store._load.cache_clear()


@pytest.mark.parametrize("is_noticed_first", [True, False])
def test_a_model_of_another_file_version_is_kept_and_plays_again(
    trials, guest, monkeypatch, settings, caplog, is_noticed_first
):
    finish(guest)
    schedule.train_next()
    as_another_release(monkeypatch, 4)
    schedule.train_next()
    weights = bytes(ModelVersion.objects.get(number=2).weights)
    ModelVersion.objects.update(status="good")  # a later release would read both

    as_another_release(monkeypatch, 3)
    caplog.clear()
    if is_noticed_first:
        assert in_play() == 1
        for _ in range(store.VERSIONS_KEPT + 1):
            schedule.train_next()
    settings.LEARNING_STORAGE_BYTES = 0
    store.keep_to_budget(Learner.objects.get())
    kept = ModelVersion.objects.get(size__gt=0)
    assert (kept.number, kept.status, bytes(kept.weights)) == (2, "foreign", weights)
    assert "damaged" not in caplog.text
    assert caplog.text.count("kept for another release") == 1

    as_another_release(monkeypatch, 4)
    assert (in_play(), ModelVersion.objects.usable().get().number) == (2, 2)


def test_the_panel_says_where_practice_stands(trials, guest, settings, monkeypatch):
    def says(*words):
        page = client_of(guest).get(f"/games/{UP}/").text
        assert [each for each in words if each not in page] == []

    monkeypatch.setattr(training, "FAIR_SHARE", 0)
    says("already trained", "after someone finishes a round")
    finish(guest)
    says("already trained", "waiting its turn")
    settings.LEARNING_CPU_MINUTES_A_DAY = 0
    says("switched off")
    settings.LEARNING_CPU_MINUTES_A_DAY = 0.5
    trials.points, trials.meanwhile = 0.5, lambda: says("practising now")
    schedule.train_next()
    says("not yet made it clearly better", "its practice time for today")
    settings.LEARNING_CPU_MINUTES_A_DAY = 60
    schedule.train_next()
    schedule.train_next()
    says("rests until it has 20 new rounds")

    trials.points = 1
    Learner.objects.update(is_requested=True)
    schedule.train_next()
    says("Version</dt><dd>1", "waiting its turn")
    practice.roll_back(Learner.objects.get())
    says("no version that it learned on this site is in use")


def test_a_small_budget_still_buys_a_session_after_one_with_no_gain(trials, guest, settings):
    settings.LEARNING_CPU_MINUTES_A_DAY = 0.75
    finish(guest)
    Learner.objects.create(format=UP, failures=2)
    schedule.train_next()
    assert in_play() == 1


def test_the_admin_sees_versions_and_rolls_back(trials, guest, staff_client):
    finish(guest)
    schedule.train_next()
    schedule.train_next()
    learner = Learner.objects.get()
    staff_client.post(
        "/admin/computer/learner/", {"action": "roll_back", "_selected_action": learner.pk}
    )
    assert in_play() == 1
    assert "Rolled Back" in staff_client.get(f"/admin/computer/learner/{learner.pk}/change/").text


@pytest.mark.parametrize("strength", ["tactical", "strategic"])
def test_a_line_that_beat_the_computer_meets_another_reply(guest, outsider, strength):
    def reply_to(player):
        round = play(start_round(player, opponent="computer", strength=strength), "4")
        opponent.play_turn(round.pk, round.version)
        return rounds.find(round.pk)

    first = reply_to(guest)
    rounds.resign(round=first, side=first.turn.other)
    assert all(reply_to(guest).moves != first.moves for _ in range(6))
    assert memory.regrets(play(start_round(outsider, opponent="computer"), "4")) == []

    client_of(guest).post("/games/7x6-4-down/forget/")
    assert not Defeat.objects.exists()
