"""A whole round as text or JSON, written and read back."""

import hashlib
import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

from common.quoting import quoted
from engine.rules.errors import FormatError, RulesError
from engine.rules.formats import Format
from engine.rules.gravity import Gravity
from engine.rules.notation import position_from_json, read_position, tidy
from engine.rules.position import Position

VERSION = 1
_VERSION_KEY = "plumbline_round"
_CODE_FENCE = re.compile(r"`{3}(?:[a-z]+\s)?|`")  # as a chat message may have
_HEADER = re.compile(r"([a-z][a-z ]{2,20}?) *:(.*)")


def to_json(format: str, moves: Sequence[str], directions: Sequence[str]) -> dict[str, Any]:
    return {_VERSION_KEY: VERSION, "format": format, "moves": moves, "directions": directions}


def to_text(position: Position, details: Mapping[str, str]) -> str:
    headers = {"Plumbline round": VERSION, "Format": position.format, **details}
    if position.revealed:
        headers["Directions"] = " ".join(position.revealed)
    lines = [f"{name}: {value}" for name, value in headers.items() if value]
    pairs = [position.moves[ply : ply + 2] for ply in range(0, position.ply, 2)]
    moves = [f"{number}. {' '.join(pair)}" for number, pair in enumerate(pairs, 1)]
    return "\n".join([*lines, "", *moves, ""])


def fingerprint(position: Position) -> str:
    """The same for any two games in which the players have seen the same things."""
    words = [str(position.format), *position.landed, *position.revealed]
    return hashlib.sha256(" ".join(words).encode()).hexdigest()


def read(text: str, format: Format) -> Position:
    """Read either kind of export, or bare moves. `format` applies when the text names none."""
    typed, text = text, _CODE_FENCE.sub("", tidy(text)).strip()
    if not text:
        raise RulesError("There is nothing to import. Paste some moves, such as 4453 or d1 d2 e1.")
    if text.startswith("{"):
        return _read_json(typed[typed.find("{") : typed.rfind("}") + 1])
    headers, moves = {}, []
    for line in map(str.strip, text.splitlines()):
        if header := _HEADER.fullmatch(line):
            headers[" ".join(header[1].split())] = header[2].strip()
        elif _is_a_format(line):
            headers["format"] = line
        else:
            moves.append(line)
    _check_version(headers.get("plumbline round", VERSION))
    format = Format.parse(headers["format"]) if "format" in headers else format
    directions = headers.get("directions", "") if format.gravity is Gravity.RANDOM else ""
    return read_position(format, "\n".join([headers.get("moves", ""), *moves]), directions)


def _read_json(text: str) -> Position:
    """From the text as it was typed, since tidying could turn a letter of a name into a quote."""
    try:
        data = {key.lower(): value for key, value in json.loads(text.replace("\xa0", " ")).items()}
    except (ValueError, RecursionError) as error:
        where = f" near line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise RulesError(f"That looks like JSON, but it is broken{where}.") from None
    _check_version(data.get(_VERSION_KEY, VERSION))
    return position_from_json(data)


def _check_version(version: object) -> None:
    if str(version) != str(VERSION):
        raise RulesError(f"This export has version {quoted(version)}; this site reads {VERSION}.")


def _is_a_format(line: str) -> bool:
    try:
        Format.parse(line)
    except FormatError as error:
        return error.field is not None  # a format, though an impossible one
    return True
