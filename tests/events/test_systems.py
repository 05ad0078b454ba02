"""The pairing systems and the standings, with no database."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from events.systems import arena, round_robin, standings, swiss
from events.systems.history import NOBODY, History, Meeting
from events.systems.standings import HEAD_TO_HEAD, OPPONENTS, QUALITY, WINS

WHITE_WINS, DRAWN, BLACK_WINS = (1, 0), (0.5, 0.5), (0, 1)


def record(history, heat, rng):
    for white, black in heat:
        if NOBODY in (white, black):
            history.add(Meeting(white or black, NOBODY, WHITE_WINS, is_bye=True))
        else:
            history.add(Meeting(white, black, rng.choice([WHITE_WINS, DRAWN, BLACK_WINS])))


def churn(entrants, roster, rng):
    """Now and then someone arrives late, leaves, or comes back."""
    if rng.random() < 0.3:
        roster.append(len(roster) + 1)
        entrants.append(roster[-1])
    if rng.random() < 0.3 and len(entrants) > 2:
        entrants.remove(rng.choice(entrants))
    if rng.random() < 0.2 and (away := sorted({*roster} - {*entrants})):
        entrants.append(rng.choice(away))


def played(history):
    return [(each.white, each.black) for each in history.meetings if not each.is_bye]


def worst_imbalance(history):
    starts = Counter(white for white, _ in played(history))
    starts.subtract(black for _, black in played(history))
    return max(map(abs, starts.values()))


def can_all_be_paired(field, is_allowed):
    if not field:
        return True
    first, *rest = field
    return any(
        is_allowed(first, other) and can_all_be_paired([x for x in rest if x != other], is_allowed)
        for other in rest
    )


def run_swiss(size, heats, rng, is_changing=False):
    """Checks every heat on the way, and returns how many there were."""
    history, byes, met = History(), Counter(), set()
    entrants, roster = list(range(1, size + 1)), list(range(1, size + 1))

    def is_allowed(one, other):
        if NOBODY in (one, other):
            return byes[one or other] == min(byes[each] for each in entrants)
        return frozenset((one, other)) not in met

    for number in range(heats):
        heat = swiss.pair(entrants, history, heats_left=heats - number, rng=rng)
        field = entrants + [NOBODY] * (len(entrants) % 2)
        if not heat:
            assert not can_all_be_paired(field, is_allowed)
            return number
        assert sorted(one for two in heat for one in two) == sorted(field)
        assert all(is_allowed(*two) for two in heat)
        byes.update(max(two) for two in heat if NOBODY in two)
        met.update(map(frozenset, heat))
        record(history, heat, rng)
        assert worst_imbalance(history) <= 2
        if is_changing:
            churn(entrants, roster, rng)
    return heats


@pytest.mark.parametrize("size", range(2, 65))
def test_a_swiss_has_no_repeats_fair_byes_and_balanced_starts_as_people_come_and_go(size):
    for seed in range(6 if size < 12 else 1):
        rng = Random(f"{size} {seed}")
        assert run_swiss(size, rng.randint(3, 9), rng, is_changing=True) > 0


@pytest.mark.parametrize("seed", range(25))
def test_eight_players_and_seven_heats_really_gives_seven(seed):
    assert run_swiss(8, 7, Random(seed)) == 7


@pytest.mark.parametrize("size", range(2, 19))
def test_a_swiss_lasts_for_as_many_heats_as_its_field_allows(size):
    possible = min(size - 1 + size % 2, swiss.MOST_HEATS)
    assert run_swiss(size, swiss.MOST_HEATS, Random(size)) == possible


def test_a_full_field_is_paired():
    assert run_swiss(256, 2, Random(0)) == 2


def test_winners_meet_winners_and_the_bye_goes_to_a_loser():
    history = History(
        [
            *(Meeting(1, 2, WHITE_WINS), Meeting(3, 4, BLACK_WINS), Meeting(5, 6, WHITE_WINS)),
            Meeting(7, NOBODY, WHITE_WINS, is_bye=True),
        ]
    )
    heat = swiss.pair(range(1, 8), history, heats_left=2, rng=Random(0))
    assert {*heat[0], *heat[1]} == {1, 4, 5, 7}
    assert NOBODY in heat[-1]


@pytest.mark.parametrize("size", [*range(2, 18), 31, 32])
def test_a_round_robin_meets_everyone_once_in_the_fewest_heats(size):
    entrants, history, rng = list(range(1, size + 1)), History(), Random(size)
    for left in range(size - 1 + size % 2, 0, -1):
        assert round_robin.heats_needed(entrants, history) == left
        record(history, round_robin.pair(entrants, history, roster=entrants), rng)
        assert worst_imbalance(history) <= 2
    assert sorted(tuple(sorted(two)) for two in played(history)) == [*combinations(entrants, 2)]
    assert worst_imbalance(history) <= 1
    assert round_robin.pair(entrants, history, roster=entrants) == []


@pytest.mark.parametrize("size", range(2, 21))
def test_a_round_robin_makes_up_what_latecomers_and_absentees_missed(size):
    entrants, roster = list(range(1, size + 1)), list(range(1, size + 1))
    history, rng = History(), Random(size)
    for number in range(3 * size + 20):
        heat = round_robin.pair(entrants, history, roster=roster)
        assert len({one for two in heat for one in two} & {*entrants}) == 2 * len(heat)
        record(history, heat, rng)
        if number < 6:
            churn(entrants, roster, rng)
    meetings = Counter(map(frozenset, played(history)))
    assert set(meetings.values()) == {1}
    assert all(frozenset(two) in meetings for two in combinations(entrants, 2))


def in_arena(waits, *meetings):
    pairs = arena.pair(waits, History(meetings), patience=20, rng=Random(0))
    return sorted(sorted(two) for two in pairs)


def test_an_arena_leaves_out_whoever_has_waited_least():
    assert in_arena({1: 30, 2: 1, 3: 12}) == [[1, 3]]


def test_an_arena_repeats_a_pairing_only_after_a_wait():
    assert in_arena({1: 5, 2: 5}, Meeting(1, 2, DRAWN)) == []
    assert in_arena({1: 20, 2: 20}, Meeting(1, 2, DRAWN)) == [[1, 2]]


def test_the_computer_plays_only_whoever_is_left_over():
    assert in_arena({1: 9, 2: 9, NOBODY: 0}) == [[1, 2]]
    assert in_arena({1: 9, 2: 9, 3: 0, NOBODY: 0}) == [[NOBODY, 3], [1, 2]]


@pytest.mark.parametrize("size", [2, 3, 8, 33])
def test_an_arena_balances_starts(size):
    history, rng = History(), Random(size)
    for _ in range(20):
        waits = {one: rng.choice([20, 21]) for one in range(1, size + 1)}
        record(history, arena.pair(waits, history, patience=20, rng=rng), rng)
    assert worst_imbalance(history) <= 2


def test_tie_breaks_are_counted_as_the_results_page_explains_them():
    history = History(
        [
            *(Meeting(1, 2, WHITE_WINS), Meeting(3, 4, DRAWN)),
            Meeting(5, NOBODY, WHITE_WINS, is_bye=True),
            *(Meeting(5, 1, DRAWN), Meeting(2, 3, WHITE_WINS), Meeting(NOBODY, 4, WHITE_WINS)),
            Meeting(4, 2),  # still being played
        ]
    )
    table = standings.rank(range(1, 6), history, [OPPONENTS, QUALITY, HEAD_TO_HEAD, WINS])
    assert table == [
        (5, 1, 1.5, (3, 2.25, 0.5, 0), 1),
        (1, 2, 1.5, (2.5, 1.75, 0.5, 1), 2),
        (2, 3, 1, (2, 0.5, 0, 1), 2),
        (3, 4, 0.5, (1.5, 0.25, 0.5, 0), 2),
        (4, 5, 0.5, (1, 0.25, 0.5, 0), 2),
    ]


def test_those_whom_nothing_separates_share_a_rank():
    table = standings.rank([1, 2, 3], History([Meeting(3, 2, DRAWN)]), [QUALITY])
    assert [(each.entrant, each.rank) for each in table] == [(2, 1), (3, 1), (1, 3)]
