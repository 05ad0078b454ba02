from itertools import islice
from operator import add
from random import Random

import numpy as np
import pytest

from engine.coaching.analysis import Analyst
from engine.learning import session
from engine.learning.duel import openings, quick_player
from engine.models import read_model
from engine.models.files import DamagedModel, ForeignModel, seal_file
from engine.opponent.sparring import Tally, play_pair
from engine.patterns.training.trainer import PatternTrainer, blank_model
from engine.rules.formats import Format
from engine.rules.gravity import Gravity
from engine.rules.position import Position
from tests.support.boards import GRAVITIES, case_file, format_of
from tests.support.sparring import score_in_matches

FORMAT = Format.parse("8x7-4-left")


def trained(format, steps):
    trainer = PatternTrainer(format, seed=1)
    for _ in range(steps):
        trainer.step()
    return trainer.model


def test_where_white_always_wins_self_play_teaches_it_to_win_sooner():
    format = Format.parse("7x6-4-anticlockwise")
    blank = blank_model(format, np.random.default_rng(1))
    assert score_in_matches(trained(format, 30), blank, 60) > 0.7


def test_self_play_learns_threes():
    format = Format.parse("7x6-4-clockwise-3")
    blank = blank_model(format, np.random.default_rng(1))
    assert score_in_matches(trained(format, 30), blank, 60) > 0.7


def test_a_line_model_meets_a_challenger_that_goes_on_from_the_starting_model():
    format = Format.parse("5x4-4-down")
    champion, start = (
        read_model(case_file("model").with_name("model-v1-down.bin").read_bytes(), format),
        trained(format, 20),
    )
    attempt = session.attempt(start, champion, seconds=0.1, seed=1)
    assert attempt.challenger.games > start.games
    assert attempt.match.score > 0.5


def test_an_estimate_knows_that_white_nearly_always_wins_under_random_gravity():
    start = Position.after(Format.parse("7x7-5-random"), [], Gravity.CLOCKWISE.cycle[:1])
    assert 0.75 < (Analyst(0.15).best(start)[1].expectation + 1) / 2 < 1


def test_a_model_draws_a_match_against_itself():
    model = trained(FORMAT, 1)
    tally, players = Tally(), (quick_player(model), quick_player(model))
    for opening in islice(openings(FORMAT, Random(1)), 30):
        play_pair(opening, *players, tally)
    assert set(map(add, tally.points[::2], tally.points[1::2])) == {1}


@pytest.mark.parametrize(
    "format",
    [
        *(format_of(3, 3, 3, gravity) for gravity in GRAVITIES),
        *(format_of(20, 20, 10, gravity) for gravity in ("random", "random-3")),
    ],
)
def test_the_smallest_and_largest_models_train_and_store(format):
    model = trained(format, 1)
    data = model.to_bytes()
    assert model.games > 0
    assert len(data) < 10_000_000
    assert read_model(data, format).to_bytes() == data


def test_a_damaged_or_foreign_model_is_refused():
    data = blank_model(FORMAT, np.random.default_rng(1)).to_bytes()
    for damaged in (b"", data[:40], data[:-1], data[:-1] + bytes([data[-1] ^ 1])):
        with pytest.raises(DamagedModel):
            read_model(damaged, FORMAT)
    with pytest.raises(DamagedModel, match="belongs to 8x7-4-left"):
        read_model(data, Format.parse("8x7-4-right"))
    with pytest.raises(ForeignModel):
        read_model(seal_file(4, FORMAT, {}, b""), FORMAT)
