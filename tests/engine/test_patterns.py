"""The guided search and its network, each against a plain version."""

from itertools import islice
from random import Random

import numpy as np
import pytest

from engine import exact
from engine.models.patterns import PatternModel
from engine.patterns.board import traits_of
from engine.patterns.network import estimate, refresh, settle
from engine.patterns.searcher import GuidedSearcher
from engine.patterns.ties import ties_of
from engine.patterns.views import OPEN_THREES, THREATS, TWO_THREATS, WINS
from engine.patterns.workspace import HALF
from engine.rules.formats import Format
from engine.rules.gravity import Direction, Gravity
from engine.rules.position import Position, Side
from engine.rules.squares import COORDINATES, square_at
from engine.rules.threats import winning_moves
from engine.search.limits import Limits
from engine.solver.scores import Outcome
from engine.starting_models.shelf import starting_model
from tests.support.boards import GRAVITIES, endgame, format_of, random_game

GOMOKU = Format.parse("15x15-5-off")


@pytest.fixture(scope="module")
def searcher():
    return GuidedSearcher()


def noisy(format):
    weights = np.random.default_rng(1).normal(0, 0.05, (ties_of(format).count, HALF))
    weights[0] = 0
    return PatternModel(format, weights.astype(np.float16))


def open_lines(position, square, side):
    """For each line through the square that the side can still fill: its other empty squares."""
    target, (column, row) = position.format.target, COORDINATES[square]
    for across, up in ((1, 0), (0, 1), (1, 1), (1, -1)):
        for start in range(1 - target, 1):
            points = [(column + at * across, row + at * up) for at in range(start, start + target)]
            if all(position.format.contains(*point) for point in points):
                squares = {square_at(*point) for point in points} - {square}
                if all(position.pieces.get(each, side) is side for each in squares):
                    yield frozenset(squares - position.pieces.keys())


@pytest.mark.parametrize("name", ["5x5-3-off", "7x6-4-down", "9x9-5-off", "8x7-6-random"])
def test_each_cell_knows_what_a_piece_there_would_do(searcher, name):
    format = Format.parse(name)
    model, seen = noisy(format), 0
    for position in list(random_game(format, Random(3)))[-2::-2]:
        searcher.load(position, model)
        for square in position.empty_squares():
            cell = searcher.layout.cells[square]
            for number, side in enumerate(Side):
                gaps, traits = (
                    set(open_lines(position, square, side)),
                    traits_of(searcher.work, cell, number),
                )
                threats = [gap for gap in gaps if len(gap) == 1]
                pairs = [gap for gap in gaps if len(gap) == 2]
                assert bool(traits & WINS) == (frozenset() in gaps)
                assert bool(traits & THREATS) == bool(threats)
                assert bool(traits & TWO_THREATS) == (len(threats) > 1)
                assert bool(traits & OPEN_THREES) == any(
                    len(a & b) == 1 for a in pairs for b in pairs
                )
                seen |= traits
            if format.gravity is not Gravity.OFF:
                stops = [position.is_supported(square, direction) for direction in Direction]
                assert stops == [
                    bool(searcher.work["support"][cell] >> bit & 1) for bit in range(4)
                ]
    assert seen & THREATS


@pytest.mark.parametrize("name", ["9x9-5-off", "7x6-4-left", "7x7-5-clockwise", "20x20-8-random"])
def test_the_network_kept_move_by_move_equals_one_worked_out_afresh(searcher, name):
    format = Format.parse(name)
    model, work = noisy(format), searcher.work
    for position in list(islice(random_game(format, Random(1)), 40))[3:-1:6]:
        if not winning_moves(position):
            moves = dict.fromkeys(position.landings(), 0)
            searcher.best(position, moves, model, Limits(nodes=500))  # it must leave no trace
        phase = searcher.load(position, model)
        kept = estimate(work, phase), work["pooled"][position.ply].copy()
        settle(work)
        refresh(work)
        assert kept[0] == pytest.approx(estimate(work, phase), abs=2)
        assert kept[1] == pytest.approx(work["pooled"][position.ply], abs=0.01)


@pytest.mark.parametrize("gravity", GRAVITIES)
def test_whatever_it_reports_as_proved_is_true_however_poor_the_model(searcher, gravity):
    format, rng, proofs = format_of(6, 5, 4, gravity), Random(2), 0
    model = noisy(format)
    for _ in range(25):
        position = endgame(
            format, rng.randint(8, 14 if format.gravity.cycle else 12), rng
        ).as_seen()
        if position.result or winning_moves(position):
            continue
        moves = position.landings()
        found = searcher.rate(position, moves, model, Limits(depth=rng.randint(1, 6)))
        found.append(searcher.best(position, dict.fromkeys(moves, 0), model, Limits(nodes=2000)))
        for each in found:
            if each.is_win or each.is_loss:
                truth = exact.solve(position.play(each.move))
                assert truth.outcome is (Outcome.LOSS if each.is_win else Outcome.WIN)
                assert position.ply + 1 + truth.plies <= each.final_ply
                proofs += 1
    assert proofs > 10


def test_it_hurries_a_win_and_delays_a_loss_as_the_solver_does(searcher):
    format, rng, decided = Format.parse("6x5-4-clockwise"), Random(4), 0
    model = noisy(format)
    for _ in range(40):
        position = endgame(format, 18, rng)
        truth = exact.solve(position)
        if truth.outcome is not Outcome.DRAW and 2 < truth.plies < 8:
            moves = dict.fromkeys(position.landings(), 0)
            move = searcher.best(position, moves, model, Limits(nodes=50_000)).move
            assert exact.solve(position.play(move)).plies == truth.plies - 1
            decided += 1
    assert decided > 5


def test_two_open_threes_are_seen_to_win_at_a_glance(searcher):
    position = Position.after(GOMOKU, ["f8", "a1", "g8", "o1", "h7", "a15", "h6"])
    [found] = searcher.rate(position, ["o15"], noisy(GOMOKU), Limits(depth=1))
    assert (found.is_loss, found.final_ply) == (True, position.ply + 6)


def test_a_search_limited_by_nodes_repeats_whatever_came_before(searcher):
    position = Position.after(GOMOKU, ["h8", "g7", "h6"])
    question = position, dict.fromkeys(position.landings(), 0), starting_model(GOMOKU)
    first = searcher.best(*question, Limits(nodes=3000))
    searcher.best(*question, Limits(depth=8))
    assert searcher.best(*question, Limits(nodes=3000)) == first


@pytest.mark.parametrize("moves", [[], ["a1"]])
@pytest.mark.parametrize("seed", range(5))
def test_the_first_piece_goes_well_away_from_the_edges(searcher, moves, seed):
    position, rng = Position.after(GOMOKU, moves), Random(seed)
    nudges = {square: round(rng.gauss(0, 250)) for square in position.landings()}
    best = searcher.best(position, nudges, starting_model(GOMOKU), Limits(nodes=5000))
    assert all(3 <= line <= 11 for line in COORDINATES[best.move])
