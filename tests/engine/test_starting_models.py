from itertools import product
from random import Random

import numpy as np
import pytest

from engine.models import read_model
from engine.models.general import GeneralModel
from engine.models.patterns import PatternModel
from engine.patterns.meanings import meanings_of
from engine.patterns.training.trainer import GeneralTrainer
from engine.rules.formats import MAX_TARGET, MIN_TARGET, Format
from engine.rules.gravity import Gravity
from engine.rules.position import Position
from engine.rules.squares import COORDINATES, square_at
from engine.search.limits import Limits
from engine.searcher import Searcher
from engine.starting_models.families import FAMILIES, family_of
from engine.starting_models.shelf import FOLDER, derived_model, path_of, starting_model
from games.formats.catalog import PRESETS
from tests.support.sparring import score_in_matches


def test_every_preset_and_family_has_a_model_and_together_they_are_small():
    files = {*FOLDER.rglob("*.bin"), *FOLDER.rglob("*.npz")}
    retired = map(Format.parse, ("9x7-5-down", "8x7-4-up", "8x8-4-right"))  # no weaker than before
    assert files == set(map(path_of, [*FAMILIES, *retired, *(each.format for each in PRESETS)]))
    assert sum(file.stat().st_size for file in files) < 12_000_000


def test_every_format_belongs_to_a_family_that_trains_on_its_target():
    for target, gravity in product(range(MIN_TARGET, MAX_TARGET + 1), Gravity):
        family = family_of(Format(12, 12, target, gravity))
        assert target in {board.target for board in family.boards(Random(1))}


@pytest.mark.parametrize("name", ["15x15-5-off", "8x7-4-left", "8x8-6-random"])
def test_a_presets_model_still_means_what_it_meant_and_beats_the_plain_search(name):
    assert score_in_matches(starting_model(Format.parse(name)), None, 20) > 0.7


@pytest.mark.parametrize("name", ["9x10-5-anticlockwise-3", "10x10-5-random-3"])
def test_a_presets_model_for_threes_beats_the_plain_search(name):
    """Luck decides many matches under random threes, so this takes more of them."""
    assert score_in_matches(starting_model(Format.parse(name)), None, 60) > 0.6


@pytest.mark.parametrize(
    "name",
    ["12x11-5-off", "9x10-4-right", "12x9-5-down", "11x9-5-anticlockwise-3", "11x11-6-clockwise"],
)
def test_a_derived_model_beats_the_plain_search(name):
    assert score_in_matches(derived_model(Format.parse(name)), None, 20) > 0.65


def test_so_it_does_on_a_board_too_thin_for_a_line_across():
    assert score_in_matches(derived_model(Format.parse("3x19-4-random")), None, 50) > 0.58


@pytest.mark.parametrize(
    ("upright", "turned", "turn"),
    [
        ("9x6-4-down", "9x6-4-up", lambda x, y: (x, 5 - y)),
        ("9x6-4-down", "6x9-4-left", lambda x, y: (y, x)),
        ("9x6-4-down", "6x9-4-right", lambda x, y: (5 - y, x)),
        ("9x7-5-clockwise-3", "9x7-5-anticlockwise-3", lambda x, y: (8 - x, y)),
    ],
)
def test_a_turned_or_mirrored_game_gets_the_same_scores(upright, turned, turn):
    def scores(name, squares):
        position = Position.after(Format.parse(name), squares)
        model, moves = derived_model(position.format), position.landings()
        return Searcher().rate(position, moves, model, Limits(depth=1))

    def moved(square):
        return square_at(*turn(*COORDINATES[square]))

    landed = Position.after(Format.parse(upright), ["d3", "e2", "e4", "b2", "f5"]).landed
    expected = {moved(each.move): each.score for each in scores(upright, landed)}
    found = {each.move: each.score for each in scores(turned, list(map(moved, landed)))}
    assert len(set(expected.values())) > 3
    assert found == pytest.approx(expected, abs=5)


def test_a_derived_model_is_stored_like_any_other():
    format = Format.parse("20x20-10-random-3")
    data = derived_model(format).to_bytes()
    assert read_model(data, format).to_bytes() == data


def test_what_is_learned_on_some_boards_serves_another():
    trainer = GeneralTrainer(
        [Format.parse(f"{size}-4-clockwise") for size in ("7x6", "8x8")], seed=1
    )
    before, format = trainer.model, Format.parse("7x7-4-anticlockwise")
    for _ in range(30):
        trainer.step()
    learned = GeneralModel.from_bytes(trainer.model.to_bytes())
    first, second = (
        PatternModel(format, each.weights_for(meanings_of(format))) for each in (learned, before)
    )
    assert np.abs(learned.weights - trainer.model.weights).max() < 0.005
    assert score_in_matches(first, second, 60) > 0.7
