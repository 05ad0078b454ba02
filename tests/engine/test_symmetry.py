from random import Random

import pytest

from engine.rules.formats import Format
from engine.rules.position import Position
from engine.rules.symmetry import images


@pytest.mark.parametrize(
    ("one", "other", "count"),
    [
        ("7x6-5-down", "7x6-5-down", 2),
        ("7x6-5-down", "7x6-5-up", 2),
        ("7x6-5-down", "6x7-5-left", 2),
        ("7x6-5-down", "7x6-5-left", 0),
        ("7x6-5-down", "7x6-4-down", 0),
        ("7x7-5-off", "7x7-5-off", 8),
        ("7x6-5-off", "6x7-5-off", 4),
        ("7x7-5-off", "7x7-5-random", 0),
        ("7x7-5-clockwise", "7x7-5-clockwise", 1),
        ("7x7-5-clockwise", "7x7-5-anticlockwise", 1),
        ("7x7-5-clockwise", "7x7-5-clockwise-3", 0),
    ],
)
def test_every_image_can_be_played_in_the_other_format(one, other, count):
    position, other, rng = Position(Format.parse(one)), Format.parse(other), Random(1)
    for _ in range(8):
        position = position.play(rng.choice(position.landings()))
    found = list(images(position, other))
    assert len({tuple(image) for image in found}) == count
    for image in found:
        assert list(Position.after(other, image).landed) == image
