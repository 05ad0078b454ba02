"""Boards drawn in letters, digits or emoji."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace

from engine.rules import movetext
from engine.rules.codes import Code
from engine.rules.errors import Doubt, RulesError
from engine.rules.formats import MAX_SIDE, MIN_SIDE, Format
from engine.rules.gravity import Gravity
from engine.rules.notation import read_position
from engine.rules.position import Position, Side
from engine.rules.records import positions, prose, titles
from engine.rules.records.context import Context
from engine.rules.records.game import Game
from engine.rules.records.grids import BLANKS, Grid, Row
from engine.rules.records.tree import Tree
from engine.rules.squares import Square, square_at

_OFTEN_BLANK = "⚪⚫○◯🔵🟦🟫#b"  # where nothing else is, the likeliest first
_CALLED = {
    "red": "r🔴🟥",
    "yellow": "y🟡🟨",
    "blue": "b🔵🟦",
    "white": "w⚪○◯",
    "black": "b⚫●",
    "x": "x×✕✖❌",
    "o": "o0⭕",
}
_SIDE = r"(?:player ?)?(?P<side>red|yellow|blue|white|black|[^\s:.,'’])"
_TO_MOVE = [
    re.compile(rf"(?<!\w){_SIDE}(?: is)?(?: to (?:move|play|go)|['’]s (?:turn|move|go)|s turn)\b"),
    re.compile(rf"\b(?:turn|to move|to play|next|(?:next|current) player) ?: ?{_SIDE}(?!\w)"),
]
_STARTED = re.compile(rf"(?<!\w){_SIDE} (?:started|starts|(?:went|goes|moved|moves) first)\b")


def read(grid: Grid, context: Context) -> Game:
    if max(len(grid.rows), len(grid.rows[0])) > MAX_SIDE:
        raise _no_such_size(grid.rows)
    marks = _marks(grid.rows)
    to_move = _named(_TO_MOVE, grid.rest, marks)
    starter = _named([_STARTED], grid.rest, marks) or "1"
    rest = grid.rest.splitlines()
    remarks = [line for line in rest if not any(s.search(line) for s in (*_TO_MOVE, _STARTED))]
    sheet = prose.read("\n".join(remarks), context.format)
    format = _format(grid.rows, sheet, context)
    titles.require_suited(sheet.titles, format)
    rule = sheet.rule_in(format)
    if played := _moves_beside(sheet, format, marks):
        return Game.described(Tree.of(played), {"rule": rule})
    position = positions.in_some_order(format, marks, context, starter=starter, to_move=to_move)
    sides = {str(position.pieces[square]): mark for square, mark in marks.items()}
    are_colours = {*sides.values()} <= {"W", "B", "⚪", "⚫", "○", "●"}
    return positions.guessed(position, rule=rule, **({} if are_colours else sides))


def _marks(rows: list[Row]) -> dict[Square, str]:
    counts = Counter(each for row in rows for each in row if each not in BLANKS)
    has_blanks = counts.total() < len(rows) * len(rows[0])
    if counts.keys() & set("xo"):  # some programs number the free squares
        is_a_nought = has_blanks and "o" not in counts
        free = [each for each in counts if each.isdecimal() and not (each == "0" and is_a_nought)]
    else:
        free = ["0"]
    counts = Counter({each: count for each, count in counts.items() if each not in free})
    has_blanks = counts.total() < len(rows) * len(rows[0])
    blanks = [each for each in _OFTEN_BLANK if each in counts]
    readings = [
        {each: count for each, count in counts.items() if each != blank}
        for blank in [*([] if has_blanks else blanks), ""]
    ]
    readings = [pieces for pieces in readings if len(pieces) <= 2]
    if not readings:
        raise Doubt(Code.MARKS, marks=[each.upper() for each in counts])
    pieces = next(filter(_is_even, readings), readings[0])
    return {
        square_at(column, row): each.upper()
        for row, symbols in enumerate(reversed(rows))
        for column, each in enumerate(symbols)
        if each in pieces
    }


def _is_even(counts: dict[str, int]) -> bool:
    one, other = [*counts.values(), 0, 0][:2]
    return abs(one - other) <= 1


def _named(sayings: list[re.Pattern[str]], text: str, marks: dict[Square, str]) -> str:
    """The mark that a remark such as "Red to play" names."""
    for saying in sayings:
        if found := saying.search(text):
            symbols = _CALLED.get(found["side"], found["side"]).upper()
            return next((mark for mark in marks.values() if mark in symbols), "")
    return ""


def _format(rows: list[Row], sheet: prose.Sheet, context: Context) -> Format:
    width, height, format = len(rows[0]), len(rows), sheet.format
    if (width, height) == (format.width, format.height):
        return format
    may_be_cropped = format.gravity is Gravity.DOWN and width == format.width
    formats = [format] if may_be_cropped and height < format.height else []
    if height >= MIN_SIDE:
        formats += positions.formats_of_size(width, height, format)
    if not formats:
        raise _no_such_size(rows)
    return replace(context, format=format).ask_format(
        Code.OTHER_SIZE, formats, width=width, height=height
    )


def _no_such_size(rows: list[Row]) -> Doubt:
    size = {"width": len(rows[0]), "height": len(rows)}
    return Doubt(Code.NO_SUCH_SIZE, (), **size, least=MIN_SIDE, most=MAX_SIDE)


def _moves_beside(sheet: prose.Sheet, format: Format, marks: dict[Square, str]) -> Position | None:
    """The real order, where the moves are written beside the drawing."""
    played = None
    with suppress(RulesError):  # then they are only remarks
        moves = movetext.read(prose.moves_in(sheet), format)
        played = read_position(format, moves, sheet.facts.get("directions", ""))
    if not played or not played.ply:
        return None
    whites = {marks.get(square) for square, side in played.pieces.items() if side is Side.WHITE}
    blacks = {marks.get(square) for square, side in played.pieces.items() if side is Side.BLACK}
    if played.pieces.keys() != marks.keys() or whites & blacks:
        raise Doubt(Code.OTHER_MOVES, moves=" ".join(moves))
    return played
