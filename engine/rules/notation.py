"""Reading moves and positions as people and programs write them."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from engine.rules import columns, movetext
from engine.rules.codes import Code
from engine.rules.errors import IllegalMove, RulesError
from engine.rules.formats import Format
from engine.rules.gravity import Direction, Gravity, possible_after
from engine.rules.position import Position
from engine.rules.squares import square_at

MAX_TEXT = 20_000  # characters; a full 20×20 round with move numbers needs about 3,000
MAX_DIGIT_COLUMNS = 9

_INVISIBLE = ("Cf", "Mn", "Mc", "Me")  # a run of combining marks is very slow to normalise
_IDEOGRAPHIC = str.maketrans("、。【】", ",.[]")  # the punctuation that NFKC leaves as it is
_WORD = re.compile(r"[^\s,;:|.\-–\"'\[\]]+")


def tidy(text: str) -> str:
    """Text without the differences that keyboards and editors add."""
    return fold(text).strip()


def fold(text: str) -> str:
    """Tidy, but with the space at its ends."""
    if _measured(text).isascii():
        return text.lower()
    visible = (each for each in text if unicodedata.category(each) not in _INVISIBLE)
    plain = unicodedata.normalize("NFKC", "".join(visible)).translate(_IDEOGRAPHIC)
    return _measured(plain).lower()


def split_moves(text: str, format: Format) -> list[str]:
    return movetext.read(tidy(text), format)


def read_position(
    format: Format,
    moves: str | Sequence[object],
    directions: str | Sequence[object] = (),
    rng: Random | None = None,
) -> Position:
    """Replay written moves. The position keeps only the directions that play has reached.

    With `rng`, a direction that is missing is drawn.
    """
    words = split_moves(moves, format) if isinstance(moves, str) else moves
    if isinstance(directions, str):
        directions = _WORD.findall(tidy(directions))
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
        raise RulesError(Code.JSON_NOT_AN_OBJECT)
    name, moves, directions = (data.get(key) for key in ("format", "moves", "directions"))
    if not isinstance(name, str):
        raise RulesError(Code.JSON_FORMAT)
    format = Format.parse(name)
    if not isinstance(moves, str | list | None):
        raise RulesError(Code.JSON_MOVES)
    if format.gravity is not Gravity.RANDOM:
        directions = None
    if not isinstance(directions, str | list | None):
        raise RulesError(Code.JSON_DIRECTIONS)
    return read_position(format, moves or [], directions or [])


def _measured(text: str) -> str:
    if len(text) > MAX_TEXT:
        raise RulesError(Code.TEXT_TOO_LONG, limit=MAX_TEXT)
    return text


def _pick(position: Position, word: object) -> str:
    ply = position.ply + 1
    if not isinstance(word, str | int) or isinstance(word, bool):
        raise IllegalMove(Code.NOT_A_SQUARE, ply, word=word)
    text = tidy(str(word))
    if not columns.is_digits(text):
        return text
    format = position.format
    if format.gravity is not Gravity.DOWN or format.width > MAX_DIGIT_COLUMNS:
        raise IllegalMove(Code.NO_COLUMN_DIGITS, ply)
    if len(text) > 1 or not 1 <= int(text) <= format.width:
        raise IllegalMove(Code.NO_SUCH_COLUMN, ply, word=text, width=format.width)
    return square_at(int(text) - 1, 0)


def _with_direction(position: Position, written: Sequence[object], rng: Random | None) -> Position:
    spell = position.format.spell_of(position.ply)
    if not position.needs_direction:
        return position
    if spell >= len(written):
        if rng:
            return position.with_next_direction(rng)
        raise RulesError(Code.NO_DIRECTION, spell=spell + 1)
    name = tidy(str(written[spell]))
    if name not in set(Direction):
        raise RulesError(Code.NOT_A_DIRECTION, word=name)
    possible = possible_after(position.directions)
    if name not in possible:
        raise RulesError(Code.DIRECTION_BARRED, spell=spell + 1, direction=name, possible=possible)
    return replace(position, directions=(*position.directions, Direction(name)))
