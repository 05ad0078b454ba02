"""What the network is told of waiting threats, and the tutor that starts its training."""

from random import Random

import numpy as np
import pytest

from engine.lines.searcher import LineSearcher
from engine.lines.zugzwang import zugzwang_winner
from engine.models.patterns import PatternModel
from engine.patterns.lanes import survey_lanes
from engine.patterns.meanings import meanings_of
from engine.patterns.searcher import GuidedSearcher
from engine.patterns.training.method import Method
from engine.patterns.training.trainer import GeneralTrainer, PatternTrainer
from engine.patterns.workspace import LANE_INPUTS
from engine.rules.formats import FOUR_IN_A_ROW, Format
from engine.rules.position import Position
from engine.search.constants import BLACK, WHITE
from engine.search.limits import Limits
from engine.search.zugzwang import NOBODY
from engine.starting_models.shelf import derived_model
from tests.released.test_models import stored
from tests.support.boards import cases, random_game

INPUTS = ("wins", "wins soon", "due", "not due", "shared", "undercut", "stacked", "due later")


@pytest.fixture(scope="module")
def searcher():
    return GuidedSearcher()


def inputs(searcher, position):
    """The names of those that are not zero, for White and for Black."""
    searcher.load(position, derived_model(position.format))
    survey_lanes(searcher.work)
    pairs = dict(
        zip(INPUTS, searcher.work["lane_inputs"][:LANE_INPUTS].reshape(-1, 2), strict=True)
    )
    return [{name for name, pair in pairs.items() if pair[side]} for side in (WHITE, BLACK)]


@pytest.mark.parametrize(
    ("moves", "white", "black"),
    [
        ("d1 d2", set(), set()),
        # Black waits on d2, an even row.
        ("a1 a2 b1 b2 g1 c1 g2 c2", set(), {"wins", "wins soon", "due"}),
        # White waits on d2, which Black need never play under.
        ("a1 b1 a2 c1 b2 g1 c2", {"not due"}, set()),
        # White waits on d3, but Black's d2 comes first.
        ("a1 a2 b1 b2 a3 c1 b3 c2 c3", {"undercut"}, {"wins", "wins soon", "due"}),
    ],
)
def test_each_threat_is_counted_by_its_place_in_its_lane(searcher, moves, white, black):
    assert inputs(searcher, Position.after(FOUR_IN_A_ROW, moves.split())) == [white, black]


@pytest.mark.parametrize("name", ["9x8-5-down", "8x7-4-up", "9x10-5-left", "20x20-6-right"])
def test_both_searches_name_the_same_winner_of_the_waiting(searcher, name):
    lines, winners = LineSearcher(), set()
    for seed in range(12):
        for position in list(random_game(Format.parse(name), Random(seed)))[-12:-1:2]:
            lines.load(position, None, Limits())
            found = [side for side, each in enumerate(inputs(searcher, position)) if "wins" in each]
            winners.add(winner := zugzwang_winner(lines.work))
            assert found == ([] if winner == NOBODY else [winner])
    assert winners == {WHITE, BLACK, NOBODY}


def test_a_model_of_file_version_2_learns_the_lanes_as_it_goes_on():
    formats = [Format.parse(case["format"]) for case in cases("model-v2-scores")]
    format = next(each for each in formats if each.gravity.is_fixed)
    old = stored(f"v2-{format}", format)
    trainer = PatternTrainer(format, old, seed=1)
    trainer.step()
    assert trainer.model.weights[len(old.weights) :].any()


def test_the_tutor_speaks_for_the_mover():
    opinions = LineSearcher().opinions(FOUR_IN_A_ROW, ["d1", "a1", "d2", "a2", "e1"])
    assert opinions[0] == 0
    assert opinions[3] < 0 < opinions[4]


def test_a_tutor_that_is_heeded_is_believed(searcher):
    def likes_white(format, landed):
        return np.resize([1.0, -1.0], len(landed))

    def likes_black(format, landed):
        return -likes_white(format, landed)

    def whites_score(tutor):
        trainer = GeneralTrainer([FOUR_IN_A_ROW], seed=1, method=Method(heed=0.9), tutor=tutor)
        for _ in range(6):
            trainer.step()
        model = PatternModel(FOUR_IN_A_ROW, trainer.model.weights_for(meanings_of(FOUR_IN_A_ROW)))
        return searcher.rate(Position(FOUR_IN_A_ROW), ["d1"], model, Limits(depth=1))[0].score

    assert whites_score(likes_black) < -2000 < 2000 < whites_score(likes_white)
