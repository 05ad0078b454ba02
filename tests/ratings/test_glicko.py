from datetime import timedelta
from itertools import product
from random import Random

import pytest

from engine.rules.formats import Format
from engine.rules.gravity import Gravity
from engine.rules.position import Position
from engine.rules.squares import COORDINATES
from ratings.families import family_of, named_family
from ratings.glicko import IDLE_PERIOD, Skill


def test_the_worked_example_in_glickmans_paper():
    results = [(Skill(1400, 30), 1), (Skill(1550, 100), 0), (Skill(1700, 300), 0)]
    after = Skill(1500, 200, 0.06).after(results)
    assert after.value == pytest.approx(1464.06, abs=0.01)
    assert after.deviation == pytest.approx(151.52, abs=0.01)
    assert after.volatility == pytest.approx(0.05999, abs=0.00001)


def test_only_the_difference_between_two_ratings_matters():
    low, high = (Skill(at, 60).after([(Skill(at + 500, 60), 1)]) for at in (1500, 2300))
    assert high.value - 800 == pytest.approx(low.value)
    assert high.volatility == pytest.approx(low.volatility, abs=1e-9)


def test_time_away_is_the_papers_idle_period():
    skill = Skill(1700, 60)
    assert skill.rested(2 * IDLE_PERIOD).deviation == pytest.approx(
        skill.after([]).after([]).deviation
    )
    assert skill.rested(timedelta(days=100_000)) == Skill(1700, 350)


def test_a_rating_turns_provisional_when_it_says_it_will():
    skill, day = Skill(1700, 80), timedelta(days=1)
    assert str(skill.rested(skill.stays_established_for - day)) == "1700"
    assert str(skill.rested(skill.stays_established_for + day)) == "1700?"


def games_of(format, turned):
    """Some games as the squares picked and reached, seen through a turn or mirror of the board."""
    swaps, flips_columns, flips_rows = turned
    size = (format.height, format.width) if swaps else (format.width, format.height)

    def seen(square):
        column, row = COORDINATES[square][:: -1 if swaps else 1]
        return (size[0] - 1 - column if flips_columns else column), (
            size[1] - 1 - row if flips_rows else row
        )

    rng, position, landed = Random(1), Position(format), []
    while position.ply < 10:
        picks = sorted(position.landings(), key=lambda pick: seen(position.play(pick).landed[-1]))
        choices = sorted({seen(position.play(pick).landed[-1]): pick for pick in picks}.items())
        landed.append([square for square, _ in choices])
        position = position.play(rng.choice(choices)[1])
    return size, landed


def test_formats_share_a_rating_exactly_when_a_turn_or_mirror_makes_them_play_alike():
    gravities = set(Gravity) - {Gravity.RANDOM}
    formats = [Format(*size, 6, each) for size in ((6, 4), (4, 6), (6, 6)) for each in gravities]
    views = {
        format: [games_of(format, turned) for turned in product((False, True), repeat=3)]
        for format in formats
    }
    for one, other in product(formats, repeat=2):
        assert (family_of(one) == family_of(other)) == (views[one][0] in views[other]), (one, other)


def test_random_gravity_may_be_turned_but_is_no_other_gravity():
    family = family_of(Format.parse("6x8-5-random"))
    assert family == family_of(Format.parse("8x6-5-random")) == Format.parse("8x6-5-random")
    assert family != family_of(Format.parse("8x6-4-random"))


def test_threes_are_rated_apart_from_pairs():
    for name in ("8x8-5-clockwise-3", "8x6-5-random-3"):
        assert str(family_of(Format.parse(name))) == name
    assert str(family_of(Format.parse("8x8-5-anticlockwise-3"))) == "8x8-5-clockwise-3"


def test_a_family_goes_by_the_name_of_its_preset():
    assert named_family(Format.parse("8x7-4-down")).name == "Balloons"
    assert named_family(Format.parse("5x5-4-off")).name == "Four on 5×5"
