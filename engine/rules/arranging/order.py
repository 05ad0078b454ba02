"""A legal order for a position, or the plainest reason why there is none."""

from collections import Counter
from collections.abc import Mapping
from itertools import chain
from random import Random

from engine.rules.arranging.search import Effort, find_order
from engine.rules.codes import Code
from engine.rules.errors import Doubt
from engine.rules.formats import Format
from engine.rules.gravity import Direction, Gravity
from engine.rules.position import Position, Side
from engine.rules.squares import Square, all_lines, all_squares, neighbour

Marks = Mapping[Square, str]  # each piece as it was drawn, such as "X"


def starters(marks: Marks) -> list[str]:
    """The marks that the counts allow to have moved first."""
    counts = Counter(marks.values()).most_common()
    (most, more), (other, fewer) = [*counts, ("", 0), ("", 0)][:2]
    if more - fewer > 1:
        raise Doubt(Code.UNEVEN, mark=most, more=more, fewer=fewer)
    return [most] if more > fewer or not marks else sorted([most, other])


def arrange(format: Format, marks: Marks, starter: str, effort: Effort) -> Position:
    """The starter's pieces become White's. Nobody has a line before the last move."""
    pieces = {
        square: Side.WHITE if marks[square] == starter else Side.BLACK
        for square in all_squares(format)
        if square in marks
    }
    if floating := _floating(format, pieces):
        raise Doubt(Code.FLOATING, squares=floating)
    finishers = _finishers(format, pieces)
    if format.gravity is Gravity.OFF:
        return _in_turns(format, pieces, finishers[:1])
    if found := find_order(format, pieces, finishers, effort):
        return Position.after(format, *found).with_next_direction(Random(len(pieces)))
    if finishers and find_order(format, pieces, [], effort):
        raise Doubt(Code.PLAYED_ON, squares=finishers)
    raise Doubt(Code.NO_ORDER)


def _floating(format: Format, pieces: Mapping[Square, Side]) -> list[Square]:
    """The pieces that no chain of others joins to an edge that gravity pulls towards."""
    if format.gravity is Gravity.OFF:
        return []
    steps = [way.step for way in format.gravity.cycle or Direction]
    held = [
        square
        for square in pieces
        if any(neighbour(format, square, step) is None for step in steps)
    ]
    loose = set(pieces).difference(held)
    for square in held:  # which grows as we go
        for across, up in steps:
            if (behind := neighbour(format, square, (-across, -up))) in loose:
                loose.remove(behind)
                held.append(behind)
    return [square for square in pieces if square in loose]


def _finishers(format: Format, pieces: Mapping[Square, Side]) -> list[Square]:
    """The pieces that could have made every line at once. Empty if there is no line."""
    lines = [
        line
        for line in all_lines(format)
        if line[0] in pieces and all(pieces.get(square) is pieces[line[0]] for square in line)
    ]
    if not lines:
        return []
    squares, winners = sorted(set(chain(*lines))), {pieces[line[0]] for line in lines}
    if len(winners) > 1:
        raise Doubt(Code.TWO_WINNERS, squares=squares)
    finishers = [square for square in squares if all(square in line for line in lines)]
    if not finishers or Side.to_move_after(len(pieces)) in winners:
        raise Doubt(Code.PLAYED_ON, squares=squares)
    return finishers


def _in_turns(format: Format, pieces: Mapping[Square, Side], last: list[Square]) -> Position:
    ordered = sorted(pieces, key=last.__contains__)
    own = {side: [square for square in ordered if pieces[square] is side] for side in Side}
    moves = (own[Side.to_move_after(ply)][ply // 2] for ply in range(len(pieces)))
    return Position.after(format, moves)
