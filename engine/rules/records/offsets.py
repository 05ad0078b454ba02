"""Openings as c-gomoku-cli and Gomocup list them: `x,y` from the centre, y growing downwards."""

import re
from dataclasses import replace

from engine.rules.codes import Code
from engine.rules.errors import IllegalMove
from engine.rules.formats import MAX_SIDE, Format
from engine.rules.gravity import Gravity
from engine.rules.position import Position
from engine.rules.records.context import GOMOKU, Context
from engine.rules.squares import square_at

Pair = tuple[int, int]

CENTRE, FROM_0, FROM_1 = "centre", "0", "1"  # the last two are from the top left corner

_PAIR = r"(-?[0-9]{1,2}), ?(-?[0-9]{1,2})"
_PAIRS = re.compile(rf"{_PAIR}(?:(?:[,;]\s*|\s+){_PAIR})*[,;]?")
_GOMOCUP = replace(GOMOKU, width=MAX_SIDE, height=MAX_SIDE)


def pairs_in(text: str, format: Format) -> list[Pair]:
    """Empty unless the text is such a list. Under gravity, only a minus tells it from columns."""
    text = text.replace("−", "-").replace('"', "").strip()
    pairs = [(int(x), int(y)) for x, y in re.findall(_PAIR, text)] if _PAIRS.fullmatch(text) else []
    is_signed = any(min(pair) < 0 for pair in pairs[:-1]) or (
        len(pairs) > 1 and min(pairs[-1]) < 0 and bool(re.search(r"[0-9],-?[0-9]+, ", text))
    )
    return pairs if format.gravity is Gravity.OFF or is_signed else []


def read(pairs: list[Pair], context: Context) -> Position:
    format, origin = context.format, CENTRE
    if format.gravity is not Gravity.OFF or not _origins(pairs, format):
        boards = [board for board in (GOMOKU, _GOMOCUP) if _origins(pairs, board)]
        format = context.ask_format(Code.WHICH_BOARD, boards) if boards else _GOMOCUP
    origins = _origins(pairs, format)
    if origins and origins != [CENTRE] and (pairs[0] != (0, 0) or CENTRE not in origins):
        origin = context.ask(Code.COUNTED_FROM, origins)
    position = Position(format)
    for pair in pairs:
        column, row = _place(pair, format, origin)
        if not format.contains(column, row):
            raise IllegalMove(Code.OFF_THE_BOARD, position.ply + 1, word=f"{pair[0]},{pair[1]}")
        position = position.play(square_at(column, row))
    return position


def _origins(pairs: list[Pair], format: Format) -> list[str]:
    return [
        origin
        for origin in (CENTRE, FROM_0, FROM_1)
        if all(format.contains(*_place(pair, format, origin)) for pair in pairs)
    ]


def _place(pair: Pair, format: Format, origin: str) -> Pair:
    left, top = (format.width // 2, format.height // 2) if origin == CENTRE else [-int(origin)] * 2
    return pair[0] + left, format.height - 1 - (pair[1] + top)
