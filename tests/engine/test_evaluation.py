import pytest

from engine.lines.crossings import NO_CROSSING
from engine.lines.evaluation import _crossing
from engine.lines.zugzwang import zugzwang_winner
from engine.rules.formats import Format
from engine.rules.position import Position
from engine.search.constants import BLACK, WHITE
from engine.search.limits import Limits
from engine.search.zugzwang import NOBODY
from engine.searcher import Searcher


@pytest.mark.parametrize(
    ("format", "white", "black", "winner"),
    [
        ("7x6-4-down", "", "", NOBODY),
        ("7x6-4-down", "a3", "", WHITE),
        ("7x6-4-down", "a4", "", NOBODY),
        ("7x6-4-down", "a4 a5", "", WHITE),
        ("7x6-4-down", "", "a2", BLACK),
        ("7x6-4-down", "", "a3", NOBODY),
        ("7x6-4-down", "", "a3 g5", BLACK),
        ("7x6-4-down", "a3", "g2", WHITE),
        ("7x6-4-down", "a3", "a2", BLACK),
        ("7x6-4-down", "a3", "g3", NOBODY),
        ("7x6-4-up", "a4", "", WHITE),
        ("6x7-4-left", "c1", "", WHITE),
        ("6x7-4-right", "c1", "", NOBODY),
        ("8x7-4-down", "a3", "", NOBODY),  # the other lanes hold an odd number of squares
        ("8x7-4-down", "a4", "", WHITE),
    ],
)
def test_waiting_threats_follow_the_rules_of_odd_and_even(format, white, black, winner):
    searcher = Searcher()
    searcher.load(Position(Format.parse(format)), None, Limits())
    for side, squares in ((WHITE, white.split()), (BLACK, black.split())):
        searcher.work["threat_count"][side] = len(squares)
        searcher.work["threats"][side, : len(squares)] = [searcher.layout.cells[s] for s in squares]
    assert zugzwang_winner(searcher.work) == winner


def crossing(white):
    """At the centre of a gomoku board."""
    searcher = Searcher()
    corners = ["a1", "k1", "a11", "k11", "a2", "k2"]
    moves = [move for pair in zip(white.split(), corners, strict=False) for move in pair]
    searcher.load(Position.after(Format.parse("11x11-5-off"), moves), None, Limits())
    shape = searcher.work["shapes"][searcher.layout.cells["f6"]] & 0xFFFFFFFF
    return _crossing(searcher.work, shape)


def test_a_crossing_tells_the_strength_of_its_lines_but_not_their_slants():
    assert crossing("g6") == NO_CROSSING
    assert crossing("g6 h6 f7 f8") == crossing("g7 h8 e7 d8")
    stronger = ["g6", "g6 f7", "g6 h6", "g6 h6 f7", "g6 h6 f7 f8", "g6 h6 f7 f8 g7", "g6 h6 i6"]
    numbers = [crossing(white) for white in stronger]
    assert numbers == sorted(set(numbers))
