"""The one reader of a list of moves. Whatever could be read in two ways is refused."""

import re
from dataclasses import dataclass

from engine.rules import columns
from engine.rules.codes import Code
from engine.rules.errors import RulesError
from engine.rules.formats import Format
from engine.rules.gravity import Gravity

SQUARES = re.compile(r"(?:[a-z][0-9]{1,2})+")

_DASHES = str.maketrans("‐‑‒–—−⁄", "------/")
_COMMENT = re.compile(
    r"\{(?![ ,0-9]*(?:[a-z][0-9][ ,0-9]*)*\})[^{}]*\}"  # braces, unless they hold only moves
    r"|\((?=[a-z ',!?]*\))[^)]*?[a-z]{3}[^)]*\)"  # a remark in words
    r"|(?<=[a-z0-9])[!?]+"
)
_RESULT = re.compile(
    r"(?:[\s,;]+\(?(?:1 ?[-:] ?0|0 ?[-:] ?1|1/2 ?- ?1/2|0\.5 ?- ?0\.5|draw|resigns?"
    r"|(?:white|black|red|yellow) (?:wins|won|resigns|resigned))[).]*){1,2}$"
)
_SIGNED = re.compile(r"(?<![^\s,;:])[-+][0-9]+")
_JOINED_BY_DOTS = re.compile(r"[2-9](?:[.:][0-9])+\.?|1(?:[.:][0-9])+")
_TOKEN = re.compile(
    r"(?:(?:move|turn|ply|round) ?)?(?P<number>[0-9]{1,3})(?P<mark> ?\.[. ]*|\)|:)(?=\W*\w)"
    r"|(?P<gap>\.\.+|(?<=\s)--(?=\s))"
    r"|(?P<word>[^\s,;:|.\-_/>→=*•#+\"'“”‘’\[\]]+)"
)


@dataclass(frozen=True)
class _Number:
    value: int
    after: int  # how many moves stand before it
    is_blacks: bool = False  # as in "3..."


def read(text: str, format: Format) -> list[str]:
    """One word for each move: a square, a column digit, or something for the referee to refuse."""
    text = _bare(text)
    if _JOINED_BY_DOTS.fullmatch(text):
        if text.startswith("1"):
            raise columns.Ambiguous(
                Code.NUMBER_OR_COLUMN_ONE,
                {columns.Reading.ALL_PLAYED: re.sub("[.:]", "", text)},
                word=text,
            )
        text = re.sub("[.:]", " ", text)
    tokens = list(_TOKEN.finditer(text))
    words = [token["word"] for token in tokens if token["word"]]
    is_numbered = any(token["number"] for token in tokens)
    if any(token["gap"] for token in tokens):
        raise RulesError(Code.MOVES_LEFT_OUT)
    if words and all(map(columns.is_digits, words)) and not is_numbered:
        return columns.read(text, format)
    others = [word for word in words if not columns.is_digits(word)]
    are_letters = bool(others) and are_column_letters(others, format)
    has_bare_numbers = are_letters or any(map(SQUARES.fullmatch, others))
    moves: list[str] = []
    numbers = []
    for token in tokens:
        word = token["word"]
        if not word:
            numbers.append(_Number(int(token["number"]), len(moves), token["mark"].count(".") > 1))
        elif not columns.is_digits(word):
            moves += [f"{letter}1" for letter in word] if are_letters else _squares_in(word)
        elif not has_bare_numbers:
            moves += word
        elif is_numbered or len(word) > 3:
            raise _stray(word)
        else:
            numbers.append(_Number(int(word), len(moves)))
    if all(SQUARES.fullmatch(move) or columns.is_digits(move) for move in moves):
        _check_numbers(numbers, moves, is_one_word=len(words) == 1)
    return moves


def are_column_letters(words: list[str], format: Format) -> bool:
    """Whether these are moves such as "d d e c" or "ddec"."""
    last = chr(ord("a") + format.width - 1)
    has_columns = format.gravity in (Gravity.DOWN, Gravity.UP)
    is_listed = len(words) == 1 or all(len(word) <= 2 for word in words)
    return has_columns and is_listed and all("a" <= letter <= last for letter in "".join(words))


def _bare(text: str) -> str:
    """Without comments, marks such as "!", the result, and a score that has a sign."""
    text = _COMMENT.sub(" ", text.translate(_DASHES))
    text = re.sub(r"\s+", lambda gap: "\n" if "\n" in gap[0] else " ", text).strip(" \n,;*")
    if re.fullmatch(r"\([^()]*\)", text):
        text = text[1:-1]
    text = _RESULT.sub("", re.sub(r"[\s,;]{9,}", "\n", text))
    if signed := _SIGNED.search(text):
        if signed.end() < len(text) or "-" in text[: signed.start()]:
            raise RulesError(Code.SCORE_OR_MOVE, word=signed[0])
        text = text[: signed.start()]
    if "(" in text:
        raise RulesError(Code.IN_BRACKETS, word=text[text.index("(") :])
    return text.strip()


def _squares_in(word: str) -> list[str]:
    return re.findall(r"[a-z][0-9]+", word) if SQUARES.fullmatch(word) else [word]


def _check_numbers(numbers: list[_Number], moves: list[str], *, is_one_word: bool) -> None:
    """Numbers must count every move, or every pair of moves, from the first."""
    if not numbers:
        return
    if (numbers[0].value, numbers[0].after, numbers[0].is_blacks) != (1, 0, False):
        raise _stray(str(numbers[0].value))
    counts_pairs = not any(number.value == 2 and number.after == 1 for number in numbers)
    step, earlier = 1 + counts_pairs, -1
    for number in numbers:
        is_in_place = number.after // step + 1 == number.value and number.after > earlier
        is_whites = number.after % 2 == 0
        is_half_way = counts_pairs and not is_whites and number.after != earlier + 1
        if not is_in_place or is_half_way or (number.is_blacks and is_whites):
            raise RulesError(Code.NUMBER_OUT_OF_PLACE, number=number.value)
        earlier = number.after
    unnumbered = moves[numbers[-1].value * step :]
    if unnumbered and columns.is_digits(unnumbered[0]) and not is_one_word:
        raise _stray(unnumbered[0])


def _stray(number: str) -> RulesError:
    return RulesError(Code.STRAY_NUMBER, word=number)
