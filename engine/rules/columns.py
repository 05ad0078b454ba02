"""Moves written in digits alone, where a score or a move's number looks just like a column."""

import re
from collections import Counter
from collections.abc import Mapping
from enum import StrEnum, auto

from engine.rules.codes import Code
from engine.rules.errors import IllegalMove, RulesError
from engine.rules.formats import Format

_HIGHEST_SCORE = 21  # in a solver's benchmark, where a line is a game and then its score
_DIGITS = re.compile(r"[0-9]+")


class Reading(StrEnum):
    ALL_PLAYED = auto()
    LAST_IS_A_SCORE = auto()
    FROM_ZERO = auto()
    NUMBERED = auto()
    COLUMN_AND_ROW = auto()


class Ambiguous(RulesError):
    """`readings` has the columns that each way of taking the digits would give."""

    def __init__(self, code: Code, readings: Mapping[Reading, str], **facts: object) -> None:
        super().__init__(code, **facts)
        self.readings = {str(way): it for way, it in readings.items()}


class NoColumnZero(IllegalMove, Ambiguous):
    def __init__(self, digits: str) -> None:
        RulesError.__init__(self, Code.COLUMN_ZERO)
        self.ply = digits.index("0") + 1
        shifted = "".join(str(int(digit) + 1) for digit in digits)
        self.readings = {Reading.FROM_ZERO: shifted}


def is_digits(word: str) -> bool:
    return bool(_DIGITS.fullmatch(word))


def read(text: str, format: Format) -> list[str]:
    runs = _DIGITS.findall(text)
    if len(runs) == 2 and len(runs[0]) > 1 and len(runs[1]) < 3 and int(runs[1]) <= _HIGHEST_SCORE:
        if all(1 <= int(digit) <= format.width for digit in runs[1]):
            raise Ambiguous(
                Code.SCORE_AT_THE_END,
                {Reading.LAST_IS_A_SCORE: runs[0], Reading.ALL_PLAYED: "".join(runs)},
                word=runs[1],
            )
        runs, text = runs[:1], runs[0]
    digits, lines = "".join(runs), [*filter(None, map(_DIGITS.findall, text.splitlines()))]
    if "0" in digits:
        raise NoColumnZero(digits)
    played = {Reading.ALL_PLAYED: digits}
    if unnumbered := _without_numbers(runs, lines):
        numbered = {Reading.NUMBERED: unnumbered} if runs[0] == "1" else {}
        raise Ambiguous(Code.NUMBERS_OR_COLUMNS, numbered | played)
    sizes = [len(run) for run in runs]
    is_even = len(set(sizes[:-1])) <= 1 and sizes[-1] <= sizes[0]
    if not is_even or (len(lines) > 1 and sizes[0] > 2):
        raise Ambiguous(Code.GROUPS_OF_DIGITS, played)
    if stacked := _as_coordinates(digits, text):
        raise Ambiguous(Code.PAIRS_OF_DIGITS, {Reading.COLUMN_AND_ROW: stacked} | played)
    return list(digits)


def _without_numbers(runs: list[str], lines: list[list[str]]) -> str:
    """The other digits, if some of them count as the moves' numbers would."""
    firsts = [line[0] for line in lines]
    if len(lines) > 1 and len(lines[0]) > 1:
        is_numbered = _counts(firsts, start=1 if len(lines[0]) == 2 else int(firsts[0][:3]))
        return "".join(run for line in lines for run in line[1:]) if is_numbered else ""
    for step in (3, 2):
        if len(runs) > 4 and _counts(runs[::step], start=1):
            return "".join(run for at, run in enumerate(runs) if at % step)
    return ""


def _counts(runs: list[str], *, start: int) -> bool:
    return runs == [str(start + index) for index in range(len(runs))]


def _as_coordinates(digits: str, text: str) -> str:
    """The columns, if the digits come in twos that stack up as pieces' columns and rows do."""
    gaps = re.split("[0-9]", text)[1:-1]
    if len(digits) < 4 or len(digits) % 2 or set(gaps[::2]) & set(gaps[1::2]):
        return ""
    firsts, seconds = digits[::2], digits[1::2]
    return firsts if _stacks(firsts, seconds) else seconds if _stacks(seconds, firsts) else ""


def _stacks(columns: str, rows: str) -> bool:
    heights: Counter[str] = Counter()
    for column, row in zip(columns, rows, strict=True):
        heights[column] += 1
        if heights[column] != int(row):
            return False
    return True
