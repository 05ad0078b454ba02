"""All play all, by Berger's table. What someone missed is made up in later heats."""

from collections.abc import Collection, Sequence
from itertools import combinations

from events.systems.history import History, Pair
from events.systems.matching import cheapest


def pair(entrants: Collection[int], history: History, *, roster: Sequence[int]) -> list[Pair]:
    """The next heat, starters first. Whoever is in no pair rests.

    `roster` is everyone who has taken part, so that the table holds when one of them is away.
    """
    last = len(roster) - 1 + len(roster) % 2  # the place that stays still as the others circle
    place = {entrant: index for index, entrant in enumerate(roster)}

    def heat_in_table(two: Pair) -> int:
        low, high = place[two[0]], place[two[1]]
        return (2 * low if high == last else low + high) % last

    def starter_first(two: Pair) -> Pair:
        white, black = two if (place[two[0]] + place[two[1]]) % 2 else two[::-1]
        is_lopsided = history.surplus[white] >= 2 or history.surplus[black] <= -2
        return history.starter_first(two) if is_lopsided else (white, black)

    unmet = (
        two
        for two in combinations(sorted(entrants, key=roster.index), 2)
        if not history.have_met(*two)
    )
    return [starter_first(two) for two in cheapest({two: heat_in_table(two) for two in unmet})]


def heats_needed(entrants: Collection[int], history: History) -> int:
    """The fewest heats in which these entrants could finish meeting each other."""
    unmet = [len({*entrants} - {one, *history.opponents[one]}) for one in entrants]
    boards = max(len(entrants) // 2, 1)
    return max(*unmet, -(-sum(unmet) // (2 * boards)), 0)
