import math
from itertools import islice

import pytest

from engine.coaching.calibration import calibration
from engine.coaching.trial_games import trial_games
from engine.rules.formats import Format
from engine.rules.position import Position
from engine.starting_models.shelf import starting_model


def test_a_lead_that_only_the_end_shows_is_stated_from_the_start():
    """Between experts Black wins about 60% of these rounds, and White hardly any."""
    format = Format.parse("14x8-7-right")
    curve, start = calibration(format, starting_model(format), math.inf), Position(format)
    assert -0.8 < curve.expectation(start, 0) < -0.3
    assert 0.3 < curve.expectation(start.play("a1"), 0) < 0.8


@pytest.mark.parametrize("is_trained", [True, False])
@pytest.mark.parametrize("name", ["8x7-4-left", "7x7-5-random-3"])
def test_a_trial_games_last_score_favours_its_winner(name, is_trained):
    format = Format.parse(name)
    model = starting_model(format) if is_trained else None
    games = list(islice(trial_games(format, model, math.inf), 40))
    decided = [game for game in games if game.result and len(game.plies)]
    agree = [game.leads[-1] * (-1) ** game.plies[-1] * game.result > 0 for game in decided]
    assert {game.result for game in decided} == {1, -1}
    assert sum(agree) > 0.6 * len(decided)


@pytest.mark.parametrize("is_trained", [True, False])
def test_with_no_time_for_games_a_better_score_is_still_a_better_chance(is_trained):
    format = Format.parse("20x20-10-off")
    curve = calibration(format, starting_model(format) if is_trained else None, 0)
    worse, level, better = (curve.expectation(Position(format), n) for n in (-3000, 0, 3000))
    assert worse < level == 0 < better
