"""A whole round as text or JSON, written and read back, and games pasted from elsewhere."""

import hashlib
import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

from common.quoting import quoted
from engine.rules import movetext
from engine.rules.errors import RulesError
from engine.rules.formats import Format
from engine.rules.gravity import Gravity
from engine.rules.notation import position_from_json, read_position, tidy
from engine.rules.position import Position
from engine.rules.records import links, piskvork, prose, sgf
from engine.rules.records.tree import Tree

VERSION = 1
_VERSION_KEY = "plumbline_round"
_CODE_FENCE = re.compile(r"`{3}(?:[a-z]+\s)?|`")  # as a chat message may have
_EXPORT = re.compile(r"^[ \t>]*plumbline\s+round *:", re.MULTILINE)
_JSON_OR_SGF = re.compile(r"\{\s*[\"'“]|\(\s*;")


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


def read_tree(text: str, format: Format) -> Tree:
    """The game that the text holds, or a refusal that names the doubt. Never another game.

    `format` applies when the text names none.
    """
    typed, text = text, _plain(text)
    if not text:
        raise RulesError("There is nothing to import. Paste some moves, such as 4453 or d1 d2 e1.")
    if _EXPORT.search(text):  # first, as a player's name may look like any of the others
        return _read_moves(prose.read(text, format))
    if start := _JSON_OR_SGF.search(typed):
        # From the text as it was typed, since tidying could turn a letter of a name into a quote.
        record = typed[start.start() :].replace("\xa0", " ")
        tree, rest = (sgf.read if record[0] == "(" else _read_json)(record, format)
        return _alone(tree, f"{typed[: start.start()]}\n{rest}")
    if heading := piskvork.HEADING.search(text):
        return _alone(Tree.of(piskvork.read(text[heading.start() :])), text[: heading.start()])
    rest, found = links.without_links(text)
    trees = list(filter(None, map(links.read, found)))
    if len(trees) > 1:
        raise RulesError("There are links to several games here. Paste one at a time.")
    return _alone(trees[0], rest) if trees else _read_moves(prose.read(rest, format))


def _plain(text: str) -> str:
    return _CODE_FENCE.sub("", tidy(text)).strip()


def _alone(tree: Tree, surroundings: str) -> Tree:
    if moves := prose.read(_plain(surroundings), tree.line.format).moves:
        raise RulesError(
            f"Is {quoted(moves)} part of the game? Paste the link or the record alone."
        )
    return tree


def _read_moves(sheet: prose.Sheet) -> Tree:
    _check_version(sheet.facts.get(prose.EXPORT_LABEL, VERSION))
    format, directions = sheet.format, sheet.facts.get("directions", "")
    if directions and format.gravity is not Gravity.RANDOM and "format" not in sheet.facts:
        raise RulesError(f"Directions are for random gravity. Is the format really {format}?")
    moves = movetext.read(sheet.moves, format)
    if not moves and not sheet.is_export and (sheet.moves or "format" not in sheet.facts):
        raise RulesError("No moves were found in that. Write them like 4453 or d1 d2 e1.")
    return Tree.of(read_position(format, moves, directions))


def _read_json(text: str, format: Format) -> tuple[Tree, str]:
    """The game, and whatever follows it."""
    end = text.rfind("}") + 1
    try:
        data = {key.lower(): value for key, value in json.loads(text[:end]).items()}
    except (ValueError, RecursionError) as error:
        where = f" near line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise RulesError(f"That looks like JSON, but it is broken{where}.") from None
    _check_version(data.get(_VERSION_KEY, VERSION))
    if "moves" not in data and data.keys() - {"format", "directions", _VERSION_KEY}:
        raise RulesError('That JSON has no "moves". Which part of it is the game?')
    if data.keys() == {"moves"}:
        data["format"] = str(format)
    return Tree.of(position_from_json(data)), text[end:]


def _check_version(version: object) -> None:
    if str(version) != str(VERSION):
        raise RulesError(f"This export has version {quoted(version)}; this site reads {VERSION}.")
