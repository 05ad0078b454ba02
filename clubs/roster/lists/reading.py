"""Finding the names in a list, or the question that must be answered first."""

import csv
import io
import math
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise

from charset_normalizer import from_bytes
from django.utils.translation import gettext

from clubs.roster.lists.headings import Columns, Heading, heading_of, name_columns
from common.refusals import Refusal

_SEPARATORS = "\t;,，、"
_MOST_TITLE_ROWS = 12
_MOST_COLUMNS_OFFERED = 5
_EVERY_CELL, _WHOLE_LINES = "cells", "lines"
_UNICODE = ("utf_8", "utf_16")
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_BULLET = re.compile(r"^(?:\d{1,3}[.)]|[-*•·–])\s+|^\d{1,3}[.．](?=[^\W\d])")
_HAN = "[\u3400-\u9fff\U00020000-\U0003ffff]"
_PADDED_NAME = re.compile(
    f"^({_HAN}) ({_HAN})$"
)  # spaced to line up with those of three characters
# Two Chinese characters in GBK. No Western name has four accented letters in a row.
_GBK_WORD = re.compile(rb"[\xa1-\xfe]{4}")


@dataclass(frozen=True)
class Row:
    line: int
    cells: list[str]

    def __str__(self) -> str:
        return ", ".join(self.filled)

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True)
class Entry:
    line: int
    text: str
    overflows: bool = False  # its row is longer than the header, so its cells may have shifted
    lacks_a_part: bool = False


@dataclass(frozen=True)
class Reading:
    entries: list[Entry]
    left_out: list[Row]


class Doubt(Refusal):
    """The list can be read in several ways. `read` takes the key of the one that is meant."""

    def __init__(self, cause: str, readings: dict[str, Reading]) -> None:
        super().__init__(cause)
        self.readings = readings


def decode(data: bytes) -> tuple[str, bool]:
    """A file's text, and whether it was Unicode. Excel's plain CSV is not, except in China."""
    # A list of names looks like no language, so the order of preference is ours.
    possible = from_bytes(
        data, cp_isolation=[*_UNICODE, "cp1252"], threshold=math.inf, preemptive_behaviour=False
    )
    found = min(possible, key=lambda each: each.encoding not in _UNICODE, default=None)
    text, is_unicode = (
        (str(found), found.encoding in _UNICODE) if found is not None else ("", False)
    )
    if not is_unicode and _GBK_WORD.search(data):
        with suppress(UnicodeDecodeError):
            text, is_unicode = data.decode("gb18030"), True  # Unicode's superset of GBK
    if (found is None and not text) or data.startswith(_WORKBOOKS) or "\0" in text:
        raise Refusal(
            gettext("That file is not plain text. Save it from your spreadsheet as “CSV UTF-8”.")
        )
    return text, is_unicode


def read(text: str, choice: str = "") -> Reading:
    splits = _splits(text.lstrip("\ufeff"))
    rows, place = max(((rows, _header_place(rows)) for rows in splits), key=_likelihood)
    if place is None:
        readings = _without_header(rows)
        cause = gettext(
            "Some lines have several parts, and no heading such as “Name” says which is the name."
        )
    else:
        readings = _with_header(rows, place)
        cause = gettext("The headings on line %(line)d leave open which columns make the name.")
        cause %= {"line": rows[place].line}
    if len(readings) == 1:
        return next(iter(readings.values()))
    if choice not in readings:
        raise Doubt(cause, readings)
    return readings[choice]


def _splits(text: str) -> list[list[Row]]:
    """The rows under each separator with which the quotation marks make sense."""
    found, problems = [], []
    for separator in _SEPARATORS:
        lines = io.StringIO(text, newline=None)
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
        rows, line = [], 1
        try:
            for cells in reader:
                rows.append(Row(line, [" ".join(cell.split()) for cell in cells]))
                line = reader.line_num + 1
        except csv.Error:
            problems.append(line)
        else:
            found.append(([row for row in rows if row.filled], separator))
    # A separator that the text lacks leaves each line whole, which would hide another's problem.
    if problems and not any(separator in text for _, separator in found):
        problem = gettext(
            "Line %(line)d has a quotation mark that is not closed where it should be."
        )
        raise Refusal(problem % {"line": max(problems)})
    return [rows for rows, _ in found]


def _header_place(rows: Sequence[Row]) -> int | None:
    near_the_top = range(min(len(rows), _MOST_TITLE_ROWS + 1))
    places = (place for place in near_the_top if _may_be_header(rows, place))
    return max(places, key=lambda place: _weight(rows[place]), default=None)


def _may_be_header(rows: Sequence[Row], place: int) -> bool:
    """A word such as "Child" may also be a surname, in a row like those above it."""
    headings = set(map(heading_of, rows[place].filled)) - {None}
    if headings != {Heading.PERSON}:
        return bool(headings)
    width = len(rows[place].filled)
    alike_above = sum(len(row.filled) == width for row in rows[:place])
    return alike_above <= (1 if width == 1 else 0)  # a title has one cell too


def _weight(row: Row) -> tuple[int, int]:
    return sum(heading_of(cell) is not None for cell in row.filled), len(row.filled)


def _likelihood(split: tuple[list[Row], int | None]) -> tuple[int, ...]:
    rows, place = split
    if place is None:
        return 0, sum(len(row.cells) > 1 for row in rows)
    return *_weight(rows[place]), len(rows[place].cells)


def _with_header(rows: list[Row], place: int) -> dict[str, Reading]:
    header, titles = rows[place], rows[:place]
    body: list[Row] = []
    for row in rows[place + 1 :]:  # a report may have its header again on each page
        is_heading = row.filled == header.filled or all(map(heading_of, row.filled))
        (titles if is_heading else body).append(row)
    headed = name_columns(header.cells)
    ways = headed or _pairings(_wordy_columns(body)) or [(0,)]
    return {
        _key(way): _take(body, way, titles, len(header.cells), is_given_first=bool(headed))
        for way in ways
    }


def _without_header(rows: list[Row]) -> dict[str, Reading]:
    columns = _wordy_columns(rows) or [0]
    if len(columns) == 1:
        return {_key((columns[0],)): _take(rows, (columns[0],))}
    by_column = {_key(way): _take(rows, way) for way in _pairings(columns)}
    cells = [Row(row.line, [cell]) for row in rows for cell in row.filled]
    lines = [Row(row.line, [str(row)]) for row in rows]
    by_line = {_EVERY_CELL: _take(cells, (0,)), _WHOLE_LINES: _take(lines, (0,))}
    is_table = len(rows) > 1 and len({len(row.filled) for row in rows}) == 1
    return by_column | by_line if is_table else by_line | by_column


def _wordy_columns(rows: Iterable[Row]) -> list[int]:
    """Those that do not mostly hold numbers, dates or email addresses."""
    balance: dict[int, int] = {}
    for row in rows:
        for column, cell in enumerate(row.cells):
            if cell:
                is_wordy = _has_letters(cell) and "@" not in cell
                balance[column] = balance.get(column, 0) + (1 if is_wordy else -1)
    return sorted(column for column, lead in balance.items() if lead > 0)[:_MOST_COLUMNS_OFFERED]


def _pairings(columns: Sequence[int]) -> list[Columns]:
    pairs = [way for pair in pairwise(columns) for way in (pair, pair[::-1])]
    return [*pairs, *((column,) for column in columns)]


def _key(way: Columns) -> str:
    return "+".join(map(str, way))


def _take(
    rows: Iterable[Row],
    way: Columns,
    titles: Iterable[Row] = (),
    width: int | None = None,
    *,
    is_given_first: bool = False,
) -> Reading:
    reading = Reading([], list(titles))
    for row in rows:
        parts = [row.at(column) for column in way]
        text = _PADDED_NAME.sub(r"\1\2", _BULLET.sub("", _joined(parts, is_given_first)))
        if _has_letters(text):
            overflows = width is not None and any(row.cells[width:])
            lacks_a_part = not all(parts[:2])  # many have no second surname
            reading.entries.append(Entry(row.line, text, overflows, lacks_a_part))
        else:
            reading.left_out.append(row)
    return reading


def _joined(parts: list[str], is_given_first: bool) -> str:
    """A column may hold the whole name although the other repeats a part of it."""
    if len(parts) == 2 and all(re.fullmatch(f"{_HAN}+", part) for part in parts):
        family, given = parts[::-1] if is_given_first else parts
        return given if given != family and given.startswith(family) else family + given
    longest = max(parts, key=len)
    others = [set(part.split()) for part in parts if part != longest]
    if others and all(words < set(longest.replace(",", " ").split()) for words in others):
        return longest
    return " ".join(filter(None, parts))


def _has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))
