import json
from dataclasses import replace

import pytest
from django.core.management import call_command

from common.models import Errand
from common.refusals import Refusal
from common.tasks import run_next_errand
from engine.laboratory import openings as measuring
from engine.laboratory import seeking
from engine.laboratory.figures import Figures
from engine.laboratory.findings import Verdict
from engine.laboratory.openings import ROUNDS, OpeningSearch
from engine.rules.formats import Format
from engine.rules.position import Position, Result
from games.formats import catalog, openings
from games.formats.openings import Supply
from games.models import Round
from laboratory import bench, budget, shipped, trials
from laboratory.models import OpeningTrial
from laboratory.openings import even_openings

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("tasks_are_known")]

WHITE, BLACK, DRAW = 7, 8, 0
GOMOKU, CUSTOM = Format.parse("15x15-5-off"), Format.parse("6x6-4-random-3")
JSON = {"Accept": "application/json"}


@pytest.fixture
def low_hurdles(monkeypatch):
    """Real rounds, but one win for each side in four is enough."""
    monkeypatch.setattr(measuring, "HURDLES", {4: 1})
    monkeypatch.setattr(measuring, "ROUNDS", 4)


def work():
    while Errand.objects.exists():
        run_next_errand()


@pytest.mark.parametrize(
    ("endings", "rounds", "is_even"),
    [
        ([WHITE, BLACK], ROUNDS, True),
        ([WHITE, BLACK, DRAW], ROUNDS, True),
        ([WHITE], 5, False),
        ([WHITE, BLACK, BLACK], 30, False),
        ([DRAW], 5, False),
        ([BLACK, BLACK, BLACK, WHITE], 23, False),
    ],
)
def test_an_opening_is_even_only_if_both_sides_keep_winning(endings, rounds, is_even):
    search, played = OpeningSearch(GOMOKU), 0
    search.propose(Position.after(GOMOKU, ["a1"]))
    while search.on_trial:
        search.record(endings[played % len(endings)])
        played += 1
    assert (played, bool(search.even)) == (rounds, is_even)


def test_a_search_that_stops_after_every_move_finds_the_same(low_hurdles):
    whole = OpeningSearch(CUSTOM, wanted=1)
    pieces = replace(whole, even=[])
    seeking.carry_on(whole, None)
    while not pieces.is_over:
        seeking.carry_on(pieces, None, seconds=0)
        pieces = OpeningSearch.from_json(CUSTOM, json.loads(json.dumps(pieces.to_json())))
    assert pieces.openings == whole.openings
    [opening] = whole.openings
    assert opening.directions == opening.revealed  # the next move's too, and none beyond it
    assert not opening.needs_direction


def test_every_lopsided_preset_has_been_searched_to_the_end():
    for game in catalog.PRESETS:
        is_lopsided = trials.preset_findings(game.format).verdict is Verdict.LOPSIDED
        assert game.is_lopsided == is_lopsided
        search = OpeningSearch.from_json(game.format, shipped.OPENINGS.get(game.format))
        assert search.is_over or not is_lopsided
        for opening in search.even:
            figures = Figures(game.format, opening.endings)
            assert (figures.rounds, len(opening.moves) % 2) == (ROUNDS, 0)
            assert min(figures.share(Result.WHITE), figures.share(Result.BLACK)) > 0.3
    assert len(even_openings(GOMOKU)) >= 6


def test_a_round_of_gomoku_starts_from_a_shipped_opening(client):
    client.post(f"/games/{GOMOKU}/", {"opponent": "device", "even": "on"})
    round = Round.objects.get()
    assert round.position in even_openings(GOMOKU)
    assert round.given_moves == round.position.ply


def test_a_game_with_no_even_opening_says_so(client):
    page = "/games/8x8-6-clockwise/"
    assert client.get(page).text.count("found no even opening") == 2  # by the box, and below
    assert "found no even opening" in client.post(page, {"even": "on"}).text
    assert not Round.objects.exists()
    assert not Errand.objects.exists()
    with pytest.raises(Refusal, match="no even opening"):
        openings.draw(Format.parse("8x8-6-clockwise"))


def test_asking_for_one_has_the_worker_find_it(client, low_hurdles):
    page, choices = f"/games/{CUSTOM}/", {"opponent": "device", "first": "Ada", "even": "on"}
    assert "Nobody has looked" in client.get(page).text
    OpeningTrial.objects.create(format=str(CUSTOM), findings={"wanted": 1})
    refused = client.post(page, choices).text
    assert "is looking for an even opening" in refused
    assert 'value="Ada"' in refused
    assert openings.supply(CUSTOM) is Supply.SOUGHT
    work()
    assert "has 1 even opening:" in client.get(page + "openings/", headers=JSON).json()["html"]
    client.post(page, choices)
    assert [Round.objects.get().position] == even_openings(CUSTOM)


def test_a_search_shares_the_tests_time_and_limit(client, settings, monkeypatch):
    settings.LIMITS = settings.LIMITS | {"tests_per_hour": 1}
    settings.LABORATORY_CPU_MINUTES_A_DAY = 1e-9
    monkeypatch.setattr(bench, "TURN_SECONDS", 0)
    for _ in range(2):
        assert client.post(f"/games/{CUSTOM}/openings/", headers=JSON).json()["is_busy"]
    assert client.post("/games/5x5-4-off/openings/").status_code == 429
    work()
    assert budget.seconds_left_today() < 0
    assert "The search stopped early" in client.get(f"/games/{CUSTOM}/").text
    assert "today’s time" in client.post(f"/games/{CUSTOM}/", {"even": "on"}).text


def test_the_command_writes_what_it_finds(low_hurdles, monkeypatch, tmp_path, capsys):
    (path := tmp_path / "openings.json").write_text("{}")
    monkeypatch.setattr(shipped, "OPENINGS", shipped.Table(path))
    call_command("find_openings", str(CUSTOM), "--wanted", "1")
    call_command("find_openings", "3x3-3-off", "--moves", "300")
    assert "3x3-3-off: 0 of" in capsys.readouterr().out
    monkeypatch.setattr(shipped, "OPENINGS", shipped.Table(path))
    assert openings.supply(CUSTOM) is Supply.READY
    assert openings.supply(Format.parse("3x3-3-off")) is Supply.NONE
