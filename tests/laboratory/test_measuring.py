from itertools import product

import pytest

from engine import workbench
from engine.laboratory import players, testing
from engine.laboratory.figures import Figures
from engine.laboratory.findings import FEWEST_ROUNDS, QUOTAS, Findings, Lineup, Verdict
from engine.laboratory.neighbours import neighbours
from engine.rules.formats import Format, problems
from engine.rules.gravity import Gravity
from engine.rules.position import Position, Result
from engine.starting_models.shelf import starting_model

FORMAT = Format.parse("5x5-4-down")
WHITE, BLACK, DRAW = 7, 8, 0


def untrained(format):
    return None


def measured(name):
    findings = Findings(Format.parse(name))
    testing.carry_on(findings, untrained)
    return findings


def with_experts(white, draw, black, **facts):
    endings = ([WHITE] * white + [DRAW] * draw + [BLACK] * black) * 3
    return Findings(FORMAT, endings={str(FORMAT): dict.fromkeys(Lineup, endings)}, **facts)


def test_percentages_add_up_to_a_hundred():
    assert Figures(FORMAT, [WHITE, DRAW, BLACK]).percentages == {
        "white": 34,
        "draw": 33,
        "black": 33,
    }


def test_a_draw_lasts_as_long_as_the_board():
    assert Figures(FORMAT, [WHITE, DRAW, DRAW]).typical_plies == 25


def test_rounds_make_matches_in_which_the_quicker_win_counts():
    figures = Figures(FORMAT, [7, 9, 9, 7, 7, 7, 0, 8, 0, 0])
    first, second, tied = Result.WHITE, Result.BLACK, Result.DRAW
    assert figures.matches == [first, second, tied, first, tied]


@pytest.mark.parametrize(
    ("results", "proved_winner", "verdict"),
    [
        ((45, 15, 40), None, Verdict.FAIR),
        ((60, 10, 30), None, Verdict.EDGE),
        ((80, 10, 10), Result.WHITE, Verdict.LOPSIDED),
        ((10, 10, 80), None, Verdict.LOPSIDED),
        ((10, 10, 80), Result.WHITE, Verdict.SUBTLE),
        ((4, 65, 51), None, Verdict.LOPSIDED),  # shown as 3% and 43%
        ((30, 70, 0), None, Verdict.DRAWN_OUT),
    ],
)
def test_the_verdict(results, proved_winner, verdict):
    findings = with_experts(*results, proved_winner=proved_winner)
    assert findings.verdict is verdict
    assert bool(findings.nearby_runs) == verdict.is_flawed


def test_there_is_no_verdict_until_the_rounds_are_played():
    assert with_experts(10, 0, 0).verdict is None


def test_a_large_board_plays_fewer_rounds():
    findings = Findings(Format.parse("20x20-10-off"), looks_nearby=False)
    while run := findings.next_run:
        findings.record(run, DRAW)
    rounds = findings.figures(Lineup.EXPERTS).rounds
    assert FEWEST_ROUNDS <= rounds <= QUOTAS[Lineup.EXPERTS].plies / 400 + 2


@pytest.mark.parametrize(
    ("endings", "verdict", "fewest", "most"),
    [
        ([391], Verdict.LOPSIDED, 14, 14),
        ([391, 392], Verdict.FAIR, 24, 30),
        ([391, 392, 391, 391, 392, 391, 392], Verdict.FAIR, 40, 64),
        ([DRAW, 391, DRAW], Verdict.DRAWN_OUT, 64, 64),
    ],
)
def test_long_rounds_go_on_while_chance_could_swap_the_verdict(endings, verdict, fewest, most):
    findings = Findings(Format.parse("20x20-9-down"), looks_nearby=False)
    while run := findings.next_run:
        findings.record(run, endings[len(run.endings) % len(endings)])
    rounds = findings.figures(Lineup.EXPERTS).rounds
    assert findings.verdict is verdict
    assert fewest <= rounds <= most

    findings.batches += 1
    while run := findings.next_run:
        findings.record(run, endings[len(run.endings) % len(endings)])
    assert findings.figures(Lineup.EXPERTS).rounds >= 1.8 * rounds


def test_experts_draw_tic_tac_toe_and_beginners_do_not(short_tests):
    findings = Findings(Format.parse("3x3-3-off"), looks_nearby=False)
    testing.carry_on(findings, untrained)
    assert findings.figures(Lineup.EXPERTS).percentages["draw"] == 100
    assert findings.figures(Lineup.BEGINNERS).percentages["draw"] < 100


def test_a_forced_win_is_found_lopsided_and_only_better_designs_are_suggested(short_tests):
    findings = measured("5x4-3-off")
    assert findings.figures(Lineup.EXPERTS).endings == [5] * 12
    assert findings.verdict is Verdict.LOPSIDED
    assert findings.nearby_runs
    assert all(findings.balance(each) > findings.balance() for each in findings.better_nearby)


def test_the_best_of_the_nearby_designs_come_first():
    findings = with_experts(100, 0, 0)
    even, nearly, *_ = dict.fromkeys(run.format for run in findings.nearby_runs)
    turns = {even: [WHITE, BLACK], nearly: [WHITE, WHITE, BLACK]}
    while run := findings.next_run:
        assert findings.better_nearby == []
        endings = turns.get(run.format, [DRAW])
        findings.record(run, endings[len(run.endings) % len(endings)])
    assert findings.better_nearby == [even, nearly]


def test_a_test_that_stops_after_every_move_plays_the_same_rounds(short_tests):
    format = Format.parse("4x4-3-random")
    whole, stored = Findings(format, looks_nearby=False), {"looks_nearby": False}
    testing.carry_on(whole, untrained)
    while (pieces := Findings(format, **stored)).next_run:
        testing.carry_on(pieces, untrained, seconds=0)
        stored = pieces.to_json()
    assert pieces.figures(Lineup.BEGINNERS) == whole.figures(Lineup.BEGINNERS)


def test_an_expert_searches_with_the_model_and_within_its_positions(monkeypatch):
    searcher, model, searches = type(workbench.searcher()), object(), []
    search = searcher.best

    def spy(self, position, moves, given, limits):
        searches.append((given, limits.nodes))
        return search(self, position, moves, None, limits)

    monkeypatch.setattr(searcher, "best", spy)
    players.advance(Position.after(FORMAT, ["a1", "e1", "a2", "e2"]), players.EXPERT, model, "seed")
    assert searches == [(model, players.EXPERT.nodes)]


def test_trained_experts_do_not_repeat_one_opening():
    format = Format.parse("8x7-4-left")
    openings = set()
    for seed in range(20):
        position = Position(format)
        for _ in range(8):
            position = players.advance(position, players.EXPERT, starting_model(format), str(seed))
        openings.add(frozenset(position.landed))
    assert len(openings) >= 8


def test_every_design_has_neighbours_that_differ_from_it():
    for parts in product((3, 7, 20), (3, 7, 20), (3, 4, 7, 10), Gravity):
        for is_drawn_out in (True, False) if not problems(*parts) else ():
            nearby = neighbours(Format(*parts), is_drawn_out=is_drawn_out)
            assert len({*nearby, Format(*parts)}) == len(nearby) + 1 > 1
