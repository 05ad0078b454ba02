"""Finding the rows of a drawn board among its borders, coordinates and other text."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from engine.rules.codes import Code
from engine.rules.errors import Doubt
from engine.rules.formats import MAX_SIDE, MIN_SIDE

Row = list[str]

BLANK = " "
BLANKS = frozenset(" .·•∙⋅・_-+*□▢┼╋➕➖⬜⬛◻◼◽◾▫▪🔲🔳")
PIECES = frozenset("xowbry@#×✕✖❌⭕●○◯◉🔴🟡🔵🟢🟠🟣🟤⚪⚫🟥🟨🟦🟩🟧🟪🟫")

_BAR = re.compile(r"[|│┃║¦]")
_BORDER = re.compile(r"[-+=_~:|\\/ ─-╿]+")  # or an empty row, if dashes stand for blanks
_CROSSINGS = str.maketrans(dict.fromkeys("┌┬┐├┤└┴┘┏┯┓┠┨┗┷┛", "┼"))
_LABEL = re.compile(r"[0-9]{1,2}|[a-t]")
_NUMBERS = re.compile(r"(?:(?:-1|[0-9]{1,2})\.?(?: +|$))+")
_SQUARE = re.compile(r"[a-np-wyz][0-9]")
# Such as "wow" or "sorry", which no row is: it has two kinds of piece at most.
_WORD = re.compile(r"\W?(?!(?:[xo]+|[wb]+|[ry]+|[rb]+|[yb]+)\b)[a-z]{3,}\W?")
_COLOURS = ("red", "yellow", "blue", "green", "orange", "purple", "white", "black")
_DISCS = dict(zip(_COLOURS, "🔴🟡🔵🟢🟠🟣⚪⚫", strict=True))
_SHORTCODE = re.compile(rf":(?:large_)?({'|'.join(_COLOURS)})_(?:circle|large_square):")
_FRAME = "🟦"
_LONGEST_LINE = 12 * MAX_SIDE
_MOST_LINES = 10 * MAX_SIDE


@dataclass(frozen=True)
class Grid:
    rows: list[Row]  # from the top, with one symbol for each square
    rest: str  # the lines that are no part of the drawing


def find(text: str, width: int) -> Grid | None:
    """None if nothing is drawn. `width` is the chosen game's, for a drawing that leaves it open."""
    lines = [line for line in _lines(text) if line.strip(" ")]
    if len(lines) > _MOST_LINES:
        return None
    drawn = {at: row for at, line in enumerate(lines) if (row := _row(line))}
    headings = _headings(drawn)
    drawn = _without_borders({at: drawn[at] for at in drawn if at not in headings}, lines)
    if not drawn or not _is_a_board(list(drawn.values()), width):
        return None
    others = {
        at: line
        for at, line in enumerate(lines)
        if at not in drawn and at not in headings and not _BORDER.fullmatch(line)
    }
    [(usual, _)] = Counter(map(len, drawn.values())).most_common(1)
    for at in range(min(drawn) - 1, max(drawn) + 2):
        is_astray = at in others and (min(drawn) < at < max(drawn) or _is_mistyped(others[at]))
        if is_astray or (at in drawn and len(drawn[at]) != usual):
            raise Doubt(Code.RAGGED, line=lines[at].strip())
    width = next(map(len, headings.values()), width)
    return Grid(_without_margins(list(drawn.values()), width), "\n".join(others.values()))


def is_drawn(text: str) -> bool:
    """Whether this holds a whole board's rows, even if one of them is damaged."""
    rows = [row for line in _lines(text) if (row := _row(line)) and not _counts(row)]
    return len(rows) >= MIN_SIDE and _is_a_board(rows, 0)


def _lines(text: str) -> list[str]:
    """One row a line, also where a program printed a list of lists."""
    text = _SHORTCODE.sub(lambda code: _DISCS[code[1]], text)
    return re.sub(r"\], ?\[", "]\n[", text).splitlines()


def _row(line: str) -> Row | None:
    """A line's symbols, with any label at either end. None if it cannot be a row or a heading."""
    if not 2 <= len(line) <= _LONGEST_LINE or _SQUARE.search(line):
        return None
    fields = [field.strip() for field in _BAR.split(_barred(line))]
    cells = [_symbols(field.strip("_") if len(field) <= 3 else field) for field in fields]
    if len(cells) >= MIN_SIDE and max(map(len, cells)) <= 1:
        row = [cell[0] if cell else BLANK for cell in cells]
    else:
        row = [symbol for field in fields for symbol in _symbols(field)]
    if len(row) < MIN_SIDE:
        return None
    inner = row[_is_label(row[0]) : len(row) - _is_label(row[-1])]
    is_drawn = all(each in BLANKS or each in PIECES or each.isdecimal() for each in inner)
    return row if (is_drawn and not _WORD.fullmatch(line.strip())) or _counts(row) else None


def _barred(line: str) -> str:
    """With a bar for whatever parts its cells, and without quotes or a label's colon."""
    line = re.sub(r"^(\s*[0-9]{1,2})[.:)](?=[\s|])", r"\1", line.removeprefix(">"))
    line = re.sub(r"\] ?\[|\) ?\(", "|", re.sub("['\"]", "", line)).translate(_CROSSINGS)
    if "|" in line:
        return re.sub(r"[][()]", "|", line)
    listed = line.rpartition("[")[2].partition("]")[0]
    return re.sub(r"[,;\t]", "|", re.sub("[()]", " ", listed))


def _symbols(text: str) -> Row:
    if _NUMBERS.fullmatch(text):  # where the second side may be -1
        return re.findall("[0-9]+", text.replace("-1", "2"))
    words = text.replace("─", " ").split()
    return [each for word in words for each in ([word] if _is_label(word) else word)]


def _is_label(symbol: str) -> bool:
    return bool(_LABEL.fullmatch(symbol))


def _counts(symbols: Row) -> bool:
    """Whether these run 1, 2, 3 or a, b, c, either way. Go boards leave out the i."""
    labels = [each for each in symbols if each != BLANK]
    if len(labels) < 2 or not all(map(_is_label, labels)):
        return False
    values = [int(label) if label.isdecimal() else ord(label) for label in labels]
    if "i" not in labels:
        values = [value - (value > ord("i")) for value in values]
    return {after - before for before, after in pairwise(values)} in ({1}, {-1})


def _headings(drawn: dict[int, Row]) -> dict[int, Row]:
    """The lines that name the columns. On a 3×3 board, "1 2 3" may be one of the rows."""
    is_smallest = sum(len(row) == MIN_SIDE for row in drawn.values()) == MIN_SIDE
    return {
        at: labels
        for at, row in drawn.items()
        if _counts(row) and not (is_smallest and len(row) == MIN_SIDE)
        if len(labels := [each for each in row if each != BLANK]) >= MIN_SIDE
    }


def _without_borders(drawn: dict[int, Row], lines: list[str]) -> dict[int, Row]:
    """A line of dashes is a row only if it is as wide as the rest, and they stand for blanks."""
    plain = {at: row for at, row in drawn.items() if not _BORDER.fullmatch(lines[at])}
    widths = set(map(len, plain.values()))
    doubtful = {
        at: set(row[1:-1]) for at, row in drawn.items() if at not in plain and len(row) in widths
    }
    blanks = BLANKS & {each for row in plain.values() for each in row[1:-1]}
    if not blanks:  # the rows that have pieces are full, or nearly
        has_spaces = any(BLANK in symbols for symbols in doubtful.values())
        blanks = frozenset(BLANK if has_spaces else "-_+┼" if len(plain) < MIN_SIDE else "")
    return {
        at: row for at, row in drawn.items() if at in plain or doubtful.get(at, {"?"}) <= blanks
    }


def _is_a_board(rows: list[Row], width: int) -> bool:
    """Unlike a list of moves, which may be written in digits or in letters such as b."""
    symbols = {each for row in rows for each in row}
    if symbols & PIECES - {"b"}:
        is_cropped = all(width <= len(row) <= width + 2 for row in rows) and len(symbols) > 1
        return len(rows) >= MIN_SIDE or (is_cropped and bool(symbols & {*BLANKS, "⚪", "⚫"}))
    is_plain = all(set(row[1:-1]) <= {*BLANKS, *"012b"} for row in rows)
    return len(rows) >= MIN_SIDE and is_plain and bool(symbols & set("0._"))


def _is_mistyped(line: str) -> bool:
    """Whether a line next to the board is more likely a row with a slip in it than a remark."""
    symbols = _BAR.sub("", line).replace(" ", "")
    strays = [each for each in symbols if each not in BLANKS and each not in PIECES]
    return len(symbols) > 4 and len(strays) == 1 and not _WORD.fullmatch(symbols)


def _without_margins(rows: list[Row], width: int) -> list[Row]:
    """Without the rows' labels, and the nothing that stands outside a frame."""
    columns = [list(column) for column in zip(*rows, strict=True)]
    ends = {0, len(columns) - 1}
    labels = {at for at in ends if _counts(columns[at]) and BLANK not in columns[at]}
    outside = {at for at in ends if set(columns[at]) in ({BLANK}, {_FRAME})}
    is_framed = labels | outside == ends and len(columns) - len(labels) != width
    dropped = ends if is_framed and len(columns) - 2 >= MIN_SIDE else labels
    if len(columns) - len(dropped) < MIN_SIDE:
        return rows
    kept = [[each for at, each in enumerate(row) if at not in dropped] for row in rows]
    has_a_frame = any(columns[at][0] == _FRAME for at in dropped)
    return [row for row in kept if not (has_a_frame and set(row) == {_FRAME})]
