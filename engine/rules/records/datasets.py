"""Positions as programs keep them: a Kaggle ConnectX observation, and a row of UCI's Connect-4."""

import re

from engine.rules.codes import Code
from engine.rules.errors import Doubt
from engine.rules.formats import FOUR_IN_A_ROW, Format
from engine.rules.gravity import Gravity
from engine.rules.records import drawings, grids, positions
from engine.rules.records.context import Context
from engine.rules.records.game import Game
from engine.rules.squares import square_at

# As JSON, or as Python prints it.
OBSERVATION = re.compile(r"\bboard[^\w\[]{1,12}\[([^][]{17,9000})\](?![\s,]*\[)")
UCI_ROW = re.compile(r"(?<![^\s\"',;])[xob](?:[\"']? ?[,;\t] ?[\"']?[xob]\b){20,}")

_UCI_COLUMNS = [(letter, row) for letter in "abcdefg" for row in range(1, 7)]
_UCI_CELL = re.compile(r"\b[xob]\b")
_NUMBERED_NAME = re.compile(r"([a-z_. ]*)([0-9]{1,3})")
_ATTRIBUTE = re.compile(r"^@attribute\s+(\S+)", re.MULTILINE)  # a column's name in an ARFF file
_NESTED = re.compile(r"\bboard[^\w\[]{1,12}(\[\s*(?:\[[^][]*\][\s,]*){3,20}\])")
_CELL = re.compile(r"([012])(?:\.0*)?")
_BARE_BOARD = re.compile(r"\[?\s*([012](?:[\s,]+[012])+)[\s,]*\]?")


def read(text: str, context: Context) -> Game | None:
    """None if the text, which is tidy, is neither."""
    if row := UCI_ROW.search(text):
        return _uci(re.findall(r"[xob]", row[0]), context)
    if found := OBSERVATION.search(text):
        return _kaggle(list(map(_cell, re.findall(r"[^\s,\"']+", found[1]))), text, context)
    if (found := _NESTED.search(text)) and (
        grid := grids.find(" ".join(found[1].split()).replace("] [", "],["), context.format.width)
    ):
        return drawings.read(grid, context)
    if (found := _BARE_BOARD.fullmatch(text)) and (text[0] == "[" or "\n" not in text):
        cells = re.findall(r"[012]", found[1])
        is_a_board = len(cells) in (FOUR_IN_A_ROW.area, context.format.area) and len(cells) > 9
        return _kaggle(cells, text, context) if is_a_board and "0" in cells else None
    return None


def uci_rows(text: str) -> list[str]:
    """Each row of the text. Under a header, its cells are put in the data set's own order."""
    text = text.lower()
    if not UCI_ROW.search(text):
        return []
    rows, names = [], _ATTRIBUTE.findall(text)
    order = _order_of(names) if names else []
    for line in text.splitlines():
        cells = _UCI_CELL.findall(line)
        if len(names := re.split(r"[,;\t]", line)) > len(_UCI_COLUMNS) // 2 > len(cells):
            order = _order_of(names)
        elif re.search(r"\b[xob]\W+[xob]\W+[xob]\b", line) and not line.startswith("@"):
            rows.append(",".join(cells[at] for at in order) if len(cells) == len(order) else line)
    return rows


def _order_of(header: list[str]) -> list[int]:
    """Where each square is, from a1 to g6. The names are squares, or numbered as in V1 to V42."""
    found = (_NUMBERED_NAME.fullmatch(name.strip(" \"'`>#")) for name in header)
    names = [(name[1], int(name[2])) for name in found if name]
    stems, numbers = {stem for stem, _ in names}, {number for _, number in names}
    are_numbered = len(stems) == 1 and len(names) == len(numbers) == len(_UCI_COLUMNS)
    if sorted(names) != _UCI_COLUMNS and not are_numbered:
        raise Doubt(Code.HEADER)
    return sorted(range(len(names)), key=names.__getitem__)


def _uci(cells: list[str], context: Context) -> Game:
    """Column by column from the base. The first player is x, and b is blank."""
    format = _holding(FOUR_IN_A_ROW, cells)
    marks = {
        square_at(*divmod(at, format.height)): cell.upper()
        for at, cell in enumerate(cells)
        if cell != "b"
    }
    return positions.guessed(positions.in_some_order(format, marks, context, starter="X"))


def _kaggle(cells: list[str], text: str, context: Context) -> Game:
    """Row by row from the top. The first player is 1, and 0 is blank."""
    is_chosen = context.format.gravity is Gravity.DOWN and context.format.area == len(cells)
    usual = context.format if is_chosen else FOUR_IN_A_ROW
    settings = {"columns": usual.width, "rows": usual.height, "inarow": usual.target}
    for name, number in re.findall(r"\b(columns|rows|inarow)\W{1,4}([0-9]{1,3})\b", text):
        settings[name] = int(number)
    width, height, target = settings.values()
    format = _holding(Format(width, height, target, Gravity.DOWN), cells)
    marks = {
        square_at(at % width, height - 1 - at // width): cell
        for at, cell in enumerate(cells)
        if cell != "0"
    }
    return positions.guessed(positions.in_some_order(format, marks, context, starter="1"))


def _cell(written: str) -> str:
    if not (found := _CELL.fullmatch(written)):
        raise Doubt(Code.BOARD_VALUE, value=written)
    return found[1]


def _holding(format: Format, cells: list[str]) -> Format:
    if len(cells) != format.area:
        raise Doubt(Code.BOARD_LENGTH, count=len(cells), chosen=format)
    return format
