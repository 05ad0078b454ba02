"""The arena: whoever is free plays someone else who is."""

from collections.abc import Mapping
from itertools import combinations
from random import Random

from events.systems.history import NOBODY, History, Pair
from events.systems.matching import cheapest

# What a pair costs, most important first. Waiting is a discount, so the last to finish waits.
_COMPUTER = 10**12
_SECOND_WAITED = 10**6
_EARLIER_MEETING = 5000
_CLASH = 1500
_POINT_OF_GAP = 1000
_CHANCE = 100


def pair(
    waits: Mapping[int, float], history: History, *, patience: float, rng: Random
) -> list[Pair]:
    """Pairs from among those who are free, given the seconds that each has waited.

    Two who have just played each other do so again only when both have waited for `patience`.
    NOBODY may be among them, for the computer, which plays only someone who is left over.
    """

    def is_allowed(one: int, other: int) -> bool:
        people = [each for each in (one, other) if each != NOBODY]
        is_repeat = all(history.last_opponent.get(each) in (one, other) for each in people)
        return not is_repeat or min(waits[each] for each in people) >= patience

    def cost(one: int, other: int) -> int:
        if NOBODY in (one, other):
            return _COMPUTER
        return (
            -_SECOND_WAITED * (int(waits[one]) + int(waits[other]))
            + _EARLIER_MEETING * history.opponents[one][other]
            + _CLASH * history.clash((one, other)) ** 2
            + int(_POINT_OF_GAP * abs(history.points[one] - history.points[other]))
            + rng.randrange(_CHANCE)
        )

    costs = {two: cost(*two) for two in combinations(waits, 2) if is_allowed(*two)}
    return [history.starter_first(two) for two in cheapest(costs)]
