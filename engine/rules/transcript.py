"""A whole round written as text or JSON. `records.reading` reads both back."""

import hashlib
from collections.abc import Mapping, Sequence
from typing import Any

from engine.rules.codes import Code
from engine.rules.errors import RulesError
from engine.rules.position import Position

VERSION = 1
VERSION_KEY = "plumbline_round"


def to_json(format: str, moves: Sequence[str], directions: Sequence[str]) -> dict[str, Any]:
    return {VERSION_KEY: VERSION, "format": format, "moves": moves, "directions": directions}


def to_text(position: Position, details: Mapping[str, str]) -> str:
    headers = {"Plumbline round": VERSION, "Format": position.format, **details}
    if position.revealed:
        headers["Directions"] = " ".join(position.revealed)
    lines = [f"{name}: {value}" for name, value in headers.items() if value]
    # Any square of a lane names it, so this is the same version as when the pick was written.
    squares = position.landed if position.format.gravity.is_fixed else position.moves
    pairs = [squares[ply : ply + 2] for ply in range(0, position.ply, 2)]
    moves = [f"{number}. {' '.join(pair)}" for number, pair in enumerate(pairs, 1)]
    return "\n".join([*lines, "", *moves, ""])


def fingerprint(position: Position) -> str:
    """The same for any two games in which the players have seen the same things."""
    words = [str(position.format), *position.landed, *position.revealed]
    return hashlib.sha256(" ".join(words).encode()).hexdigest()


def check_version(version: object) -> None:
    if str(version) != str(VERSION):
        raise RulesError(Code.OTHER_VERSION, word=version, version=VERSION)
