from itertools import islice
from random import Random

import numpy as np
import pytest

from engine.learning.duel import paired_games
from engine.learning.trainer import Trainer, blank_model
from engine.rules.formats import Format
from engine.rules.gravity import Gravity
from engine.rules.position import Position
from engine.search.model import DamagedModel, Model
from engine.search.searcher import Limits, Searcher
from tests.support.boards import case_file

FORMAT = Format.parse("8x7-4-left")


def trained(format, batches):
    trainer = Trainer(format, seed=1)
    for _ in range(batches):
        trainer.step()
    return trainer.model


def test_self_play_makes_a_model_that_beats_the_plain_evaluation():
    pairs = list(islice(paired_games(FORMAT, trained(FORMAT, 120), None, Random(1)), 300))
    assert np.mean(pairs) > 0.6


def test_a_model_draws_a_match_against_itself():
    model = trained(FORMAT, 1)
    assert {sum(pair) for pair in islice(paired_games(FORMAT, model, model, Random(1)), 30)} == {1}


@pytest.mark.parametrize("gravity", Gravity)
@pytest.mark.parametrize("size", [(3, 3, 3), (20, 20, 9)])
def test_the_smallest_and_largest_models_train_and_store(gravity, size):
    format = Format(*size, gravity)
    model = trained(format, 1)
    data = model.to_bytes()
    assert model.games > 0
    assert len(data) < 10_000_000
    assert Model.from_bytes(data, format).to_bytes() == data


def test_a_damaged_or_foreign_model_is_refused():
    data = blank_model(FORMAT, np.random.default_rng(1)).to_bytes()
    for damaged in (b"", data[:40], data[:-1], data[:-1] + bytes([data[-1] ^ 1])):
        with pytest.raises(DamagedModel):
            Model.from_bytes(damaged, FORMAT)
    with pytest.raises(DamagedModel, match="belongs to 8x7-4-left"):
        Model.from_bytes(data, Format.parse("8x7-4-right"))


@pytest.mark.parametrize(
    ("gravity", "moves", "directions", "scores"),
    [
        (
            "random",
            "b1 a1 c1 c2 e2",
            Gravity.CLOCKWISE.cycle[:3],
            {"a4": -2205, "d4": -3921, "e3": -4045, "b4": -4576, "c4": -5496},
        ),
        (
            "down",
            "a1 b1 a2 c1 b2 a3 c2",
            (),
            {"c3": -894, "e1": -3385, "b3": -3638, "a4": -3684, "d1": -29991},
        ),
    ],
)
def test_a_model_of_file_version_1_still_means_what_it_meant(gravity, moves, directions, scores):
    format = Format.parse(f"5x4-4-{gravity}")
    stored = case_file("model").with_name(f"model-v1-{gravity}.bin")
    model = Model.from_bytes(stored.read_bytes(), format)
    position = Position.after(format, moves.split(), directions)
    rated = Searcher().rate(
        position, position.landings(), model, Limits(depth=1, threat_sequences=False)
    )
    assert {each.move: each.score for each in rated} == pytest.approx(scores, abs=5)
