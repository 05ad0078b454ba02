"""The best line, and thinking longer about it."""

from dataclasses import replace

import pytest
from django.test import Client

from common import errands
from common.models import Errand
from computer import hints
from engine.coaching import thinking
from engine.coaching.analysis import Analyst
from engine.coaching.values import Value
from engine.rules.formats import Format
from engine.rules.notation import read_position
from engine.search.limits import Limits
from engine.starting_models.shelf import starting_model
from games.play import rounds
from studies import best_lines, tasks
from tests.support.people import play, start_round

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("tasks_are_known")]

OPEN = "format=9x9-5-off&moves=e5-d4"


def ask(query, **fields):
    return Client().post(f"/analysis/line/?{query}", fields)


@pytest.fixture
def slices(monkeypatch):
    """The length of each slice. They pass at once, and prove nothing."""
    taken = []

    def think_on(analyst, position, thought):
        taken.append(analyst.seconds)
        return replace(thought, line=("e4",), seconds=thought.seconds + analyst.seconds)

    monkeypatch.setattr(tasks, "think_on", think_on)
    return taken


def test_a_proved_line_is_played_out_and_needs_no_more_thought():
    query = "format=5x4-4-down&moves=a1-c1-a1-c1-b1-c1-e1"
    assert ask(query).status_code == 202
    errands.run_next()
    answer = ask(query, longer="on").json()
    assert answer["is_done"]
    assert (answer["thought"]["line"], answer["thought"]["value"]["text"]) == (["c4"], "wins in 1")
    assert not Errand.objects.exists()


def test_the_line_of_a_win_has_the_defence_in_it():
    position = read_position(Format.parse("7x6-4-down"), "4455")
    thought = thinking.think_on(Analyst(30), position, thinking.Thought())
    end = position.after(position.format, [*position.landed, *thought.line])
    assert (str(thought.value), len(thought.line), end.result) == ("wins in 2", 3, "white")


def test_a_finished_game_has_no_best_line():
    assert "The game is over" in ask("moves=1212121").text


def test_a_long_think_is_30_seconds_in_short_slices_with_progress(slices):
    seen = []
    while not (answer := ask(OPEN, longer="on").json())["is_done"]:
        errands.run_next()
        seen.append(answer["thought"]["seconds"] if answer["thought"] else 0)
    assert (sum(slices), max(slices)) == (30, 0.5)
    assert seen == sorted(set(seen))
    assert not Errand.objects.exists()


def test_it_gives_way_to_a_hint_and_stops_when_nobody_asks(slices, guest, passage):
    ask(OPEN, longer="on")
    errands.run_next()
    hints.ask(round=(round := play(start_round(guest), "a1 g1 " * 3)), asker=guest.pk)
    errands.run_next()
    assert rounds.find(round.pk).hints
    passage.of(6)
    errands.run_next()
    assert len(slices) == 1
    assert not Errand.objects.exists()


def test_under_random_it_knows_and_shows_no_coming_direction(monkeypatch):
    monkeypatch.setattr(best_lines, "SLICE_SECONDS", 0.05)
    monkeypatch.setattr(Analyst, "valued", lambda *_: Value(0))  # which would calibrate
    query = "format=6x6-4-random&moves=a1-f1-c1&directions=down-left-up-right"
    ask(query)
    assert Errand.objects.get().arguments[0]["directions"] == ["down", "left"]
    errands.run_next()
    assert len(ask(query).json()["thought"]["line"]) == 1


@pytest.mark.parametrize("has_model", [False, True])
def test_a_slice_builds_on_what_the_last_one_found(has_model):
    def nodes_for(format, moves, depth):
        position, searcher = read_position(Format.parse(format), moves), thinking._desk.searcher
        work = (searcher.guided if has_model else searcher).work
        before, model = int(work["nodes"]), starting_model(position.format) if has_model else None
        thinking._search(position, model, Limits(depth=depth))
        return int(work["nodes"]) - before

    first = nodes_for("9x7-5-down", "5546", 7)
    nodes_for("8x7-4-up", "a1", 2)  # someone else's turn
    assert nodes_for("9x7-5-down", "5546", 7) < first / 2
