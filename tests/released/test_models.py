"""Model files that earlier releases wrote give the scores that they gave then.

The files of version 2 and their scores were made at 53d29c3. Never make them again: if a test here
fails, patterns, ties or phases were renumbered, which scrambles what every site has learned.
"""

from functools import cache

import pytest

from engine.models import read_model
from engine.rules.formats import Format
from engine.rules.gravity import Direction
from engine.rules.position import Position
from engine.search.limits import Limits
from engine.searcher import Searcher
from tests.support.boards import case_file, cases


@cache
def stored(name, format):
    return read_model(case_file("model").with_name(f"model-{name}.bin").read_bytes(), format)


def scores_of(model, moves, directions, squares, limits):
    position = Position.after(model.format, moves, map(Direction, directions))
    return {each.move: each.score for each in Searcher().rate(position, squares, model, limits)}


@pytest.mark.parametrize(
    ("gravity", "moves", "directions", "scores"),
    [
        (
            "random",
            "b1 a1 c1 c2 e2",
            "down left up",
            {"a4": -2205, "d4": -3921, "e3": -4045, "b4": -4576, "c4": -5496},
        ),
        (
            "down",
            "a1 b1 a2 c1 b2 a3 c2",
            "",
            {"c3": -894, "e1": -3385, "b3": -3638, "a4": -3684, "d1": -29991},
        ),
    ],
)
def test_a_model_of_file_version_1_still_means_what_it_meant(gravity, moves, directions, scores):
    model = stored(f"v1-{gravity}", Format.parse(f"5x4-4-{gravity}"))
    limits = Limits(depth=1, threat_sequences=False)
    found = scores_of(model, moves.split(), directions.split(), list(scores), limits)
    assert found == pytest.approx(scores, abs=5)


@pytest.mark.parametrize("case", cases("model-v2-scores"), ids=lambda case: case["format"])
def test_a_model_of_file_version_2_still_means_what_it_meant(case):
    model, scores = stored(f"v2-{case['format']}", Format.parse(case["format"])), case["scores"]
    found = scores_of(model, case["moves"], case["directions"], list(scores), Limits(depth=1))
    assert found == pytest.approx(scores, abs=5)
