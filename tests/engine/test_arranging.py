"""A position gets a legal order of moves, or the reason why it has none."""

from itertools import combinations
from random import Random

import pytest

from engine.rules.arranging.order import arrange
from engine.rules.arranging.search import Effort
from engine.rules.codes import Code
from engine.rules.errors import Doubt
from engine.rules.formats import Format
from engine.rules.gravity import possible_after
from engine.rules.position import Position, Side
from engine.rules.squares import all_squares
from tests.support.boards import GRAVITIES, random_game
from tests.support.reading import doubt_about


@pytest.mark.parametrize("gravity", GRAVITIES)
@pytest.mark.parametrize("board", ["7x6-4", "9x9-6"])
def test_a_position_that_was_played_gets_an_order_that_the_referee_accepts(board, gravity):
    format, rng = Format.parse(f"{board}-{gravity}"), Random(5)
    game = list(random_game(format, rng))
    for position in (game[0], game[len(game) // 2], game[-1]):
        found = arrange(format, position.pieces, "white", Effort())
        assert (found.pieces, found.result) == (position.pieces, position.result)
        assert found.rewound(found.ply) == found
        assert not found.needs_direction
        for spell, direction in enumerate(found.directions):
            assert direction in possible_after(found.directions[:spell])


def reachable(position, plies):
    if position.ply == plies:
        return {frozenset(position.pieces.items())}
    if position.needs_direction:
        drawn = position.directions
        nexts = [
            position.after(position.format, position.moves, (*drawn, way))
            for way in possible_after(drawn)
        ]
    else:
        nexts = map(position.play, position.landings())
    return set().union(*(reachable(each, plies) for each in nexts))


@pytest.mark.parametrize(
    ("gravity", "plies"), [("down", 6), ("left", 5), ("clockwise", 5), ("random-3", 4)]
)
def test_on_a_small_board_exactly_the_positions_that_can_be_played_get_an_order(gravity, plies):
    format, found = Format.parse(f"3x3-3-{gravity}"), set()
    for squares in combinations(all_squares(format), plies):
        for blacks in combinations(squares, plies // 2):
            pieces = {each: Side.BLACK if each in blacks else Side.WHITE for each in squares}
            try:
                found.add(frozenset(arrange(format, pieces, "white", Effort()).pieces.items()))
            except Doubt as doubt:
                if doubt.code is Code.GAVE_UP:
                    raise
    assert found == reachable(Position(format), plies)


@pytest.mark.parametrize(
    ("format", "rows", "code", "squares"),
    [
        ("4x3-3-down", ".x.. .... xo..", Code.FLOATING, ["b3"]),
        ("4x3-3-up", "xo.. .... .x..", Code.FLOATING, ["b1"]),
        ("4x4-3-random", "x... .... .xo. ....", Code.FLOATING, ["b2", "c2"]),
        ("4x3-3-down", ".... .... xxox", Code.UNEVEN, None),
        ("4x3-3-off", "x... ooo. xxx.", Code.TWO_WINNERS, ["a1", "a2", "b1", "b2", "c1", "c2"]),
        ("4x3-3-off", "x..x ooo. x.x.", Code.PLAYED_ON, ["a2", "b2", "c2"]),
        ("6x3-3-off", "oo.oo. o..... xxxxxx", Code.PLAYED_ON, ["a1", "b1", "c1", "d1", "e1", "f1"]),
        ("4x3-3-down", ".... oxo. xxxo", Code.PLAYED_ON, ["a1", "b1", "c1"]),
        ("4x3-3-down", "x... x... o...", Code.NO_ORDER, None),
        ("4x4-3-clockwise", "xox. .... .... ....", Code.NO_ORDER, None),
    ],
)
def test_a_position_without_an_order_says_why(format, rows, code, squares):
    doubt = doubt_about(rows.replace(" ", "\n"), format)
    assert (doubt.code, doubt.facts.get("squares"), doubt.answers) == (code, squares, ())


def test_a_wide_board_that_the_last_mover_cannot_have_ended_is_seen_through_at_once():
    rows = ["x" * 9 + ".", "o" * 9 + ".", "xoxoxoxox.", "oxoxoxoxo."]
    assert doubt_about("\n".join([*rows, "X started"]), "10x4-10-down").code is Code.NO_ORDER


def test_the_search_stops_at_its_bound():
    position = list(random_game(Format.parse("9x9-6-random"), Random(5)))[-1]
    effort = Effort(2000)
    with pytest.raises(Doubt, match="reached its limit"):
        arrange(position.format, position.pieces, "white", effort)
    assert -1000 < effort.left < 0
