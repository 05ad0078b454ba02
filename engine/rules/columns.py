"""Moves written in digits alone, where a score or a move's number looks just like a column."""

import re
from collections import Counter

from common.quoting import quoted
from engine.rules.errors import IllegalMove, RulesError
from engine.rules.formats import Format

_HIGHEST_SCORE = 21  # in a solver's benchmark, where a line is a game and then its score
_DIGITS = re.compile(r"[0-9]+")


def is_digits(word: str) -> bool:
    return bool(_DIGITS.fullmatch(word))


def read(text: str, format: Format) -> list[str]:
    runs = _DIGITS.findall(text)
    if len(runs) == 2 and len(runs[0]) > 1 and len(runs[1]) < 3 and int(runs[1]) <= _HIGHEST_SCORE:
        if all(1 <= int(digit) <= format.width for digit in runs[1]):
            raise doubt(f"Is {quoted(runs[1])} at the end a solver's score, or is it played?")
        runs, text = runs[:1], runs[0]
    digits, lines = "".join(runs), [*filter(None, map(_DIGITS.findall, text.splitlines()))]
    if "0" in digits:
        message = "There is no column 0. Are these counted from 0? Here the first is 1."
        raise IllegalMove(message, digits.index("0") + 1)
    if _may_be_numbered(runs, lines):
        raise doubt("Are 1, 2 and so on the moves' numbers, or columns?")
    sizes = [len(run) for run in runs]
    is_even = len(set(sizes[:-1])) <= 1 and sizes[-1] <= sizes[0]
    if not is_even or (len(lines) > 1 and sizes[0] > 2):
        raise doubt("Are these groups of digits all moves of one game?")
    if _may_be_coordinates(digits, text):
        raise doubt("Is each pair of digits two moves, or one move's column and row?")
    return list(digits)


def doubt(question: str) -> RulesError:
    return RulesError(f"{question} Write the columns alone, with nothing between them, like 4453.")


def _may_be_numbered(runs: list[str], lines: list[list[str]]) -> bool:
    firsts = [line[0] for line in lines]
    if len(lines) > 1 and len(lines[0]) > 1:
        return _counts(firsts, start=1 if len(lines[0]) == 2 else int(firsts[0][:3]))
    by_pair, by_move = runs[::3], runs[::2]
    return len(runs) > 4 and (_counts(by_pair, start=1) or _counts(by_move, start=1))


def _counts(runs: list[str], *, start: int) -> bool:
    return runs == [str(start + index) for index in range(len(runs))]


def _may_be_coordinates(digits: str, text: str) -> bool:
    """Whether the digits come in twos that, as a column and a row, stack up as pieces do."""
    gaps = re.split("[0-9]", text)[1:-1]
    if len(digits) < 4 or len(digits) % 2 or set(gaps[::2]) & set(gaps[1::2]):
        return False
    return _stacks(digits[::2], digits[1::2]) or _stacks(digits[1::2], digits[::2])


def _stacks(columns: str, rows: str) -> bool:
    heights: Counter[str] = Counter()
    for column, row in zip(columns, rows, strict=True):
        heights[column] += 1
        if heights[column] != int(row):
            return False
    return True
