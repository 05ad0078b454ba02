"""The Swiss system: each heat pairs entrants on like points who have not met."""

from collections.abc import Sequence
from itertools import combinations
from random import Random

from events.systems.history import NOBODY, History, Meeting, Pair
from events.systems.matching import cheapest

MOST_HEATS = 15

# What a pair costs. A gap is counted in half points and squared, so two entrants who are owed
# the same side are kept apart at the price of half a point, but not of a whole one.
_CHANCE = 100
_GAP = 400 * _CHANCE
_CLASH = 1000 * _CHANCE
_LOPSIDED = 10**12  # someone would be three starts from even

_ALTERNATIVES = 40
_REHEARSALS = 25


def pair(entrants: Sequence[int], history: History, *, heats_left: int, rng: Random) -> list[Pair]:
    """The next heat, leaders first and starters first, or nothing if not all can be paired.

    With an odd number, one pair holds NOBODY. `heats_left` includes this heat.
    """
    field = [*entrants, NOBODY] if len(entrants) % 2 else list(entrants)
    costs = _costs(field, history, rng, by_points=True)
    heat = cheapest(costs)
    if 2 * len(heat) < len(field):
        return []
    if heats_ahead := _heats_at_risk(field, history, heats_left):
        heat = _without_dead_end(heat, costs, history, heats_ahead, rng)
    heat.sort(key=lambda two: (NOBODY in two, -sum(history.points[one] for one in two)))
    return [history.starter_first(two) for two in heat]


def _allowed(field: Sequence[int], history: History) -> list[Pair]:
    people = [one for one in field if one != NOBODY]
    pairs = [two for two in combinations(people, 2) if not history.have_met(*two)]
    if NOBODY in field:
        fewest = min(map(history.byes, people))
        pairs += [(one, NOBODY) for one in people if history.byes(one) == fewest]
    return pairs


def _costs(
    field: Sequence[int], history: History, rng: Random, *, by_points: bool
) -> dict[Pair, int]:
    """NOBODY has no points, so the bye goes to someone near the foot of the standings."""

    def cost(two: Pair) -> int:
        clash = history.clash(two)
        total = rng.randrange(_CHANCE) + (_LOPSIDED if clash > 1 else 0)
        if by_points:
            gap = round(2 * (history.points[two[0]] - history.points[two[1]]))
            total += _GAP * gap**2 + _CLASH * clash
        return total

    return {two: cost(two) for two in _allowed(field, history)}


def _heats_at_risk(field: Sequence[int], history: History, heats_left: int) -> int:
    """How many later heats a careless choice now could make impossible.

    While everyone has half of the field left to meet, a full heat exists (Dirac's theorem).
    """
    people = set(field) - {NOBODY}
    unmet = min((len(people - {one, *history.opponents[one]}) for one in people), default=0)
    if unmet - heats_left >= len(field) // 2:
        return 0
    return max(min(heats_left, unmet + (NOBODY in field)) - 1, 0)


def _without_dead_end(
    best: list[Pair], costs: dict[Pair, int], history: History, heats_ahead: int, rng: Random
) -> list[Pair]:
    """The best heat that leaves the later ones possible, trying ever less exact ones."""
    heat, tried = best, []
    for attempt in range(1, _ALTERNATIVES + 1):
        if heat not in tried and _can_go_on(heat, history, heats_ahead, rng):
            return heat
        tried.append(heat)
        blur = _GAP * attempt**2
        heat = cheapest({two: cost + rng.randrange(blur) for two, cost in costs.items()})
    return best


def _can_go_on(heat: list[Pair], history: History, heats_ahead: int, rng: Random) -> bool:
    """Whether some run of random heats after this one stays full, with balanced starts."""
    field = [one for two in heat for one in two]

    def rehearse() -> bool:
        imagined, pairs = History(history.meetings), heat
        for _ in range(heats_ahead):
            for two in pairs:
                imagined.add(Meeting(*imagined.starter_first(two), is_bye=NOBODY in two))
            pairs = cheapest(_costs(field, imagined, rng, by_points=False))
            if len(pairs) < len(heat) or max(map(imagined.clash, pairs)) > 1:
                return False
        return True

    return max(map(history.clash, heat)) <= 1 and any(rehearse() for _ in range(_REHEARSALS))
