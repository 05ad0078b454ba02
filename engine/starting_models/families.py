"""Formats that play alike, and so share a general model."""

from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import cycle, islice, product
from random import Random

from engine.rules.formats import MAX_SIDE, MAX_TARGET, MIN_SIDE, PAIRS, THREES, Format, problems
from engine.rules.gravity import Gravity

_BOARDS, _NARROW_SHARE, _THIN_BOARDS = 48, 0.15, 16


class Pull(StrEnum):
    OFF = "off"
    FIXED = "fixed"
    TURNING = "turning"

    @classmethod
    def of(cls, gravity: Gravity) -> "Pull":
        return cls.FIXED if gravity.is_fixed else cls.TURNING if gravity.turns else cls.OFF


# The other gravities are these, turned or mirrored.
_GRAVITIES: dict[Pull, list[tuple[Gravity, int]]] = {
    Pull.OFF: [(Gravity.OFF, PAIRS)],
    Pull.FIXED: [(Gravity.DOWN, PAIRS)],
    Pull.TURNING: list(product((Gravity.CLOCKWISE, Gravity.RANDOM), (PAIRS, THREES))),
}


@dataclass(frozen=True)
class Family:
    pull: Pull
    shortest: int  # target
    longest: int

    def __str__(self) -> str:
        return "-".join(map(str, dict.fromkeys((self.pull, self.shortest, self.longest))))

    @property
    def has_long_games(self) -> bool:
        return self.pull is Pull.FIXED or self.longest == MAX_TARGET

    def boards(self, rng: Random, *, with_thin: bool = False) -> list[Format]:
        """Formats to train on. Three is soon won and long targets are drawn, so they come less."""
        targets = range(self.shortest, self.longest + 1)
        targets_in_turn = [*targets, *[max(self.shortest, 4)] * 3, *targets[1:2]]
        rules = cycle(product(targets_in_turn, _GRAVITIES[self.pull]))
        boards = [
            _drawn(target, gravity, spell, rng)
            for target, (gravity, spell) in islice(rules, _BOARDS)
        ]
        if with_thin:
            may_be_thin = [each for each in boards if not each.gravity.is_rotating]
            boards += [_thinned(each, rng) for each in rng.sample(may_be_thin, _THIN_BOARDS)]
        return boards


def _drawn(target: int, gravity: Gravity, spell: int, rng: Random) -> Format:
    """Mostly boards with room to play, because one that is always drawn teaches nothing."""
    least = MIN_SIDE if rng.random() < _NARROW_SHARE else target + 1 + (target > 5)
    while True:
        width, height = rng.randint(least, MAX_SIDE), rng.randint(least, MAX_SIDE)
        if max(width, height) > target + 2 and not problems(width, height, target, gravity, spell):
            return Format(width, height, target, gravity, spell)


def _thinned(format: Format, rng: Random) -> Format:
    """With little or no room for a line across it, which makes quite another game."""
    side = rng.randint(MIN_SIDE, format.target)
    if format.width < format.height:
        return replace(format, width=side)
    return replace(format, height=side)


FAMILIES = [
    *(
        Family(pull, *targets)
        for pull in (Pull.OFF, Pull.FIXED)
        for targets in ((3, 4), (5, 5), (6, 10))
    ),
    *(Family(Pull.TURNING, *targets) for targets in ((3, 4), (5, 5), (6, 6), (7, 10))),
]


def family_of(format: Format) -> Family:
    pull = Pull.of(format.gravity)
    return next(each for each in FAMILIES if each.pull is pull and format.target <= each.longest)
