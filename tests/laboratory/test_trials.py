import re
import subprocess
import sys
from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from common import tasks
from common.models import Errand
from computer import hints
from computer.learning import practice, schedule, training
from computer.models import Learner
from engine.laboratory import neighbours
from engine.rules.formats import Format
from engine.rules.gravity import Direction, Gravity
from engine.rules.position import Position
from games.formats import catalog
from games.models import Round
from laboratory import bench, trials
from laboratory.models import Trial
from ratings.families import family_of
from tests.harness.sites import ROOT
from tests.support.people import WHITE_WINS, play, start_round

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("tasks_are_known")]

JSON = {"Accept": "application/json"}
PAGE = "/games/4x4-3-off/"
PRACTISE = "/games/6x6-5-off/practise/"


def work():
    while Errand.objects.exists():
        tasks.run_next_errand()


def fairness(html):
    found = re.findall(
        r'data-fairness data-white="(\d+)" data-draw="(\d+)" data-black="(\d+)"', html
    )
    return [tuple(map(int, each)) for each in found]


def test_a_test_is_played_by_a_worker_and_kept_for_everyone(client, short_tests):
    assert "Nobody has tested" in client.get(PAGE).text
    assert client.post(PAGE + "test/").url == PAGE + "#laboratory"
    assert client.get(PAGE + "test/", headers=JSON).json()["is_busy"]
    work()
    client.cookies.clear()
    page = client.get(PAGE).text
    assert fairness(page) == [(100, 0, 0)]
    assert "A lopsided game. Between experts, White wins 100%" in page
    assert client.get(PAGE, {"length": "match"}).context["form"].initial["length"] == "match"


def test_asking_twice_starts_one_test_and_asking_after_it_adds_rounds(
    client, short_tests, settings, monkeypatch
):
    settings.LIMITS = settings.LIMITS | {"tests_per_hour": 2}
    monkeypatch.setattr(neighbours, "MOST_TRIED", 0)
    monkeypatch.setattr(trials, "MOST_BATCHES", 2)
    for rounds in (12, 24, 24):
        for _ in range(2):
            answer = client.post(PAGE + "test/", headers=JSON)
            assert answer.status_code == 200
        work()
        assert f"From {rounds} rounds" in client.get(PAGE).text
    assert not answer.json()["may_ask"]
    assert client.post("/games/4x4-4-off/test/").status_code == 429


def test_a_hint_goes_before_a_test(client, guest, monkeypatch):
    monkeypatch.setattr(bench, "TURN_SECONDS", 0)
    client.post(PAGE + "test/")
    tasks.run_next_errand()
    hints.ask(round=play(start_round(guest), "a1 g1 " * 3), asker=guest.pk)
    tasks.run_next_errand()
    assert Round.objects.get().hints


def test_a_test_stops_at_the_budget_and_goes_on_the_next_day(
    client, short_tests, settings, monkeypatch
):
    settings.LABORATORY_CPU_MINUTES_A_DAY = 1e-9
    monkeypatch.setattr(bench, "TURN_SECONDS", 0)
    client.post(PAGE + "test/")
    work()
    assert "This test stopped early" in client.get(PAGE).text
    assert "today’s time for tests" in client.post(PAGE + "test/", headers=JSON).json()["error"]
    Trial.objects.update(worked_at=timezone.now() - timedelta(days=1, minutes=1))
    client.post(PAGE + "test/", headers=JSON)
    work()
    assert len(Trial.objects.get().findings["unfinished"]) == 2


def test_a_host_can_switch_tests_and_practice_off(client, settings):
    settings.LABORATORY_CPU_MINUTES_A_DAY = settings.LEARNING_CPU_MINUTES_A_DAY = 0
    for action in (PAGE + "test/", PRACTISE):
        assert "switched off" in client.post(action, headers=JSON).json()["error"]
    assert not Trial.objects.exists()
    assert not Learner.objects.exists()


def test_a_new_version_makes_the_next_test_start_afresh(client):
    page = "/games/8x7-4-up/"
    assert "These figures come with the game" in client.get(page).text
    facts = dict.fromkeys(("size", "games", "rounds", "match_games", "match_score", "elo"), 1)
    Learner.objects.create(format="8x7-4-up").versions.create(number=1, weights=b"", **facts)
    assert "starts afresh" in client.get(page).text
    assert fairness(client.post(page + "test/", headers=JSON).json()["html"]) == []


def test_practice_that_was_asked_for_goes_first_once_and_within_the_budget(
    client, guest, settings, monkeypatch
):
    trained, settings.LEARNING_CPU_MINUTES_A_DAY = [], 1

    def train(learner, seconds):
        trained.append(learner.format)
        assert "It is practising now" in client.get(f"/games/{learner.format}/", follow=True).text
        Learner.objects.update(leased_until=None)

    monkeypatch.setattr(training, "train", train)
    play(start_round(guest), WHITE_WINS)
    for _ in range(2):
        assert client.post(PRACTISE, headers=JSON).json()["is_busy"]
    for _ in range(3):
        schedule.train_next()
    assert trained == ["6x6-5-off", "7x6-4-down"]
    assert practice.outlook(Format.parse("6x6-5-off")) is practice.Outlook.UNPLAYED
    assert client.post(PRACTISE, headers=JSON).status_code == 429


@pytest.mark.parametrize("gravity", ["down", "random"])
def test_a_watched_round_is_legal_and_leaves_no_record(client, gravity, monkeypatch):
    monkeypatch.setattr(bench, "TURN_SECONDS", 0)
    moves = client.get(f"/games/4x4-3-{gravity}/watch/").url + "moves/"
    assert client.post(moves, headers=JSON).json() == {"position": None}
    tasks.run_next_errand()
    begun = client.post(moves, headers=JSON).json()["position"]
    assert (len(begun["moves"]), len(begun["directions"])) == (1, gravity == "random")
    work()
    seen = client.post(moves, headers=JSON).json()["position"]
    assert Position.after(
        Format.parse(seen["format"]["name"]), seen["moves"], map(Direction, seen["directions"])
    ).result
    assert not Errand.objects.exists()
    assert not Round.objects.exists()


def test_the_presets_cover_every_gravity_differ_and_show_their_figures(client):
    formats = [game.format for game in catalog.PRESETS]
    assert {format.gravity for format in formats} == set(Gravity)
    assert len(set(map(family_of, formats))) == len(formats)
    assert all(trials.preset_findings(format).verdict for format in formats)
    assert client.get("/more-games/").text.count('class="fairness"') == len(formats)
    assert [sum(each) for each in fairness(client.get("/four-in-a-row/").text)] == [100]


@pytest.mark.parametrize(
    ("format", "name"),
    [
        ("9x7-5-down", "Long Drop"),
        ("8x7-4-up", "Balloons"),
        ("8x8-4-right", "Bookends"),
        ("7x8-4-right", "Bookshelf"),
    ],
)
def test_a_retired_preset_keeps_its_address_and_its_name(client, format, name):
    assert f"<h1>{name}</h1>" in client.get(f"/games/{format}/").text
    assert name not in client.get("/more-games/").text


def test_the_command_measures_a_candidate(short_tests, capsys, tmp_path):
    call_command("measure_presets", "--candidates", "3x3-3-off")
    assert re.search(r"Tic-tac-toe .* 0–100–0 .* drawn out", capsys.readouterr().out)
    with pytest.raises(CommandError, match="not a page with a table"):
        call_command("measure_presets", "--page", tmp_path / "missing.md")


def test_the_pages_need_no_compiled_engine():
    script = "import sys, django; django.setup(); import games.urls; print('numba' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True) == "False\n"
