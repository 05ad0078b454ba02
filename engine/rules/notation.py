"""Reading moves and positions as people and programs write them."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from common.quoting import quoted
from engine.rules.errors import IllegalMove, RulesError
from engine.rules.formats import Format
from engine.rules.gravity import Direction, Gravity, possible_after
from engine.rules.position import Position
from engine.rules.squares import square_at

MAX_TEXT = 20_000  # characters; a full 20×20 round with move numbers needs about 3,000
MAX_DIGIT_COLUMNS = 9

# "12." and "12)" number a move; "12..." numbers one of Black's.
_MOVE_NUMBER = re.compile(r"(?<![a-z0-9])[0-9]{1,3}(?:\.+|\))(?=\s*[a-z0-9])")
_DOTTED_COLUMNS = re.compile(r"[2-9](?:\.[0-9])+|1(?:\.[0-9]){2,}")  # these dots number nothing
_SEPARATORS = re.compile(r"[\s,;:|.\-–\"'\[\]]+")
_RUN_OF_SQUARES = re.compile(r"(?:[a-z][0-9]{1,2})+")
_SQUARE = re.compile(r"[a-z][0-9]{1,2}")
_DIGITS = re.compile(r"[0-9]+")


def tidy(text: str) -> str:
    """Text without the differences that keyboards and editors add."""
    if len(text) > MAX_TEXT:
        raise RulesError(f"That is too long: the limit is {MAX_TEXT:,} characters.")
    visible = (letter for letter in text if unicodedata.category(letter) != "Cf")
    return unicodedata.normalize("NFKC", "".join(visible)).lower().strip()


def split_moves(text: str) -> list[str]:
    """One word for each move: a square, a column digit, or something to refuse later."""
    if _DOTTED_COLUMNS.fullmatch(text := tidy(text)):
        return text.split(".")
    words: list[str] = []
    for word in _without_bare_numbers(_SEPARATORS.split(_MOVE_NUMBER.sub(" ", text))):
        if _DIGITS.fullmatch(word):
            words += word
        elif _RUN_OF_SQUARES.fullmatch(word):
            words += _SQUARE.findall(word)
        else:
            words.append(word)
    return words


def read_position(
    format: Format,
    moves: str | Sequence[object],
    directions: str | Sequence[object] = (),
    rng: Random | None = None,
) -> Position:
    """Replay written moves. The position keeps only the directions that play has reached.

    With `rng`, a direction that is missing is drawn.
    """
    words = split_moves(moves) if isinstance(moves, str) else moves
    if isinstance(directions, str):
        directions = [word for word in _SEPARATORS.split(tidy(directions)) if word]
    position = _with_direction(Position(format), directions, rng)
    for word in words:
        position = play_written(position, word, directions, rng)
    return position


def play_written(
    position: Position, word: object, directions: Sequence[object], rng: Random | None = None
) -> Position:
    """One step of `read_position`. `directions` are the whole game's."""
    return _with_direction(position.play(_pick(position, word)), directions, rng)


def position_from_json(data: object) -> Position:
    """Read `{"format": …, "moves": …, "directions": …}`. Unknown keys are ignored."""
    if not isinstance(data, Mapping):
        raise RulesError('Expected an object such as {"format": "7x6-4-down", "moves": "4453"}.')
    name, moves, directions = (data.get(key) for key in ("format", "moves", "directions"))
    if not isinstance(name, str):
        raise RulesError('"format" must be text such as "7x6-4-down".')
    format = Format.parse(name)
    if not isinstance(moves, str | list | None):
        raise RulesError('"moves" must be a list of squares, or text such as "4453".')
    if format.gravity is not Gravity.RANDOM:
        directions = None
    if not isinstance(directions, str | list | None):
        raise RulesError('"directions" must be a list such as ["up", "left"].')
    return read_position(format, moves or [], directions or [])


def _without_bare_numbers(words: list[str]) -> list[str]:
    """Drop the 1, 2, 3 of "1 d1 d2 2 e1 e2 3 c1", which would otherwise be read as columns."""
    words = [word for word in words if word]
    others = [word for word in words if not _DIGITS.fullmatch(word)]
    numbers = [word for word in words if _DIGITS.fullmatch(word)]
    counts_up = numbers == [str(number + 1) for number in range(len(numbers))]
    return others if others and counts_up and words[0] == "1" else words


def _pick(position: Position, word: object) -> str:
    ply = position.ply + 1
    if not isinstance(word, str | int) or isinstance(word, bool):
        raise IllegalMove(f"{quoted(word)} is not a square.", ply)
    text = tidy(str(word))
    if not _DIGITS.fullmatch(text):
        return text
    format = position.format
    if format.gravity is not Gravity.DOWN or format.width > MAX_DIGIT_COLUMNS:
        message = "Column digits are only for down games at most nine wide. Write squares, like c3."
        raise IllegalMove(message, ply)
    if len(text) > 1 or not 1 <= int(text) <= format.width:
        raise IllegalMove(f"There is no column {quoted(text)}: use 1 to {format.width}.", ply)
    return square_at(int(text) - 1, 0)


def _with_direction(position: Position, written: Sequence[object], rng: Random | None) -> Position:
    pair = position.ply // 2
    if position.format.gravity is not Gravity.RANDOM or position.result or position.ply % 2:
        return position
    if pair >= len(written):
        if rng:
            return position.with_next_direction(rng)
        raise RulesError(f"Random gravity needs a direction for pair {pair + 1}.")
    name = tidy(str(written[pair]))
    if name not in set(Direction):
        raise RulesError(f"{quoted(name)} is not a direction. Use up, down, left or right.")
    possible = possible_after(position.directions)
    if name not in possible:
        raise RulesError(
            f"Pair {pair + 1} cannot be {name}: the cycle allows {' or '.join(possible)} there."
        )
    return replace(position, directions=(*position.directions, Direction(name)))
