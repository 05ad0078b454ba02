"""A position that came without its moves, however it was written, made into a game."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from engine.rules.arranging.order import Marks, arrange, starters
from engine.rules.codes import Code
from engine.rules.errors import Doubt, FormatError
from engine.rules.formats import Format
from engine.rules.gravity import Gravity
from engine.rules.position import Position
from engine.rules.records.context import WELL_KNOWN, Context
from engine.rules.records.game import Game
from engine.rules.records.tree import Tree


def in_some_order(
    format: Format, marks: Marks, context: Context, *, starter: str = "", to_move: str = ""
) -> Position:
    """`starter` is who usually starts, and `to_move` is whose turn the text says that it is."""
    possible = starters(marks)
    if len(possible) == 1:
        if marks and to_move == possible[0]:
            raise Doubt(Code.WRONG_TURN, mark=to_move)
        return arrange(format, marks, possible[0], context.effort)
    if known := [mark for mark in (to_move, starter) if mark in possible]:
        return arrange(format, marks, known[0], context.effort)
    orders, doubts = {}, []
    for mark in possible:
        try:
            orders[mark] = arrange(format, marks, mark, context.effort)
        except Doubt as doubt:
            doubts.append(doubt)
    # A search that gave up has not ruled its starter out.
    if gave_up := [doubt for doubt in doubts if doubt.code is Code.GAVE_UP]:
        raise gave_up[0]
    if not orders:
        raise doubts[0]
    return orders[context.ask(Code.WHO_STARTED, orders, starters=len(orders))]


def guessed(position: Position, **facts: object) -> Game:
    return Game.described(Tree.of(position), {**facts, "guessed": position.ply})


def formats_of_size(width: int, height: int, chosen: Format) -> Iterable[Format]:
    """The games that a board of this size is likely to be of."""
    known = [format for format in WELL_KNOWN if (format.width, format.height) == (width, height)]
    yield from known
    with suppress(FormatError):
        yield replace(chosen, width=width, height=height)
    if not known:
        yield Format(width, height, min(5, max(width, height)), Gravity.OFF)
