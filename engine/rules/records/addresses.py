"""A game and its variations in an address, as `static/js/analysis/query.js` also writes them.

`format`, `moves` and `directions` are the position on the board. If there is more, `lines` has it:

    lines=d1-d1-e1-e1_0.3.c1-f1&line=1

That is the main line, and a variation that follows line 0 for 3 moves. Under random gravity each
ends with the initials of its own directions, as in `c3-d4.ul`. `line` is the one being looked at.
What a record said of the game, such as `white` and `guessed`, stands beside these.
"""

import re
from collections.abc import Mapping
from random import Random
from urllib.parse import urlencode

from engine.rules.codes import Code
from engine.rules.errors import RulesError
from engine.rules.formats import FOUR_IN_A_ROW, Format
from engine.rules.gravity import Direction
from engine.rules.notation import play_written, read_position
from engine.rules.position import Position
from engine.rules.records.game import Game
from engine.rules.records.tree import Tree, check_line_count, shared_moves, without_repeats

MOST_CHARACTERS = 4000  # in `lines`, so that the whole address stays within a proxy's usual 8 KB

_LINE = re.compile(r"(?:([0-9]{1,2})\.([0-9]{1,3})\.)?([a-z][a-z0-9-]+)(?:\.([udlr]+))?")
_BY_INITIAL = {direction[0]: direction for direction in Direction}


def position_in(query: Mapping[str, str], rng: Random | None = None) -> Position:
    """With `rng`, a direction that is missing is drawn."""
    format = Format.parse(query.get("format") or str(FOUR_IN_A_ROW))
    return read_position(format, query.get("moves", ""), query.get("directions", ""), rng)


def tree_in(query: Mapping[str, str], rng: Random | None = None) -> Tree:
    shown = position_in(query, rng)
    lines = _read_lines(query.get("lines", "").lower(), shown)
    through = [index for index, line in enumerate(lines) if shared_moves(line, shown) == shown.ply]
    if not through:
        return Tree((*lines, shown), len(lines), shown.ply)
    current = next((index for index in through if str(index) == query.get("line")), through[0])
    return Tree(tuple(lines), current, shown.ply)


def game_in(query: Mapping[str, str], rng: Random | None = None) -> Game:
    return Game.described(tree_in(query, rng), query)


def query_of_game(game: Game) -> str:
    return "&".join(filter(None, [query_of(game.tree), urlencode(game.facts)]))


def query_of(tree: Tree) -> str:
    shown = tree.shown
    is_all_shown = len(tree.lines) == 1 and tree.ply == tree.line.ply
    lines = "" if is_all_shown else "_".join(_written(tree, at) for at in range(len(tree.lines)))
    _check_length(lines)
    parts = {
        "format": shown.format,
        "lines": lines,
        "line": tree.current,
        "moves": "-".join(shown.moves),
        "directions": "-".join(shown.revealed),
    }
    return urlencode({key: part for key, part in parts.items() if part})


def _written(tree: Tree, index: int) -> str:
    line, fork, ply, shared = tree.lines[index], [], 0, 0
    if index:
        parent, ply = tree.fork(index)
        fork, shared = [str(parent), str(ply)], line.format.spells_shown(ply)
    initials = "".join(direction[0] for direction in line.revealed[shared:])
    return ".".join(filter(None, [*fork, "-".join(line.moves[ply:]), initials]))


def _read_lines(text: str, shown: Position) -> list[Position]:
    _check_length(text)
    written = text.split("_") if text else []
    check_line_count(len(written))
    courses: list[list[Position]] = []  # each line's positions, so that no move is played twice
    for line in written:
        found = _LINE.fullmatch(line)
        if not found or bool(found[1]) != bool(courses):
            raise _damaged(line)
        directions = [_BY_INITIAL[initial] for initial in found[4] or ""]
        if courses:
            parent, ply = int(found[1]), int(found[2])
            if parent >= len(courses) or ply >= len(courses[parent]):
                raise _damaged(line)
            course = courses[parent][: ply + 1]
            directions = [*course[-1].directions, *directions]
        else:
            course = [read_position(shown.format, [], directions)]
        for move in found[3].split("-"):
            course.append(play_written(course[-1], move, directions))
        courses.append(course)
    return without_repeats(course[-1] for course in courses)


def _check_length(lines: str) -> None:
    if len(lines) > MOST_CHARACTERS:
        raise RulesError(Code.VARIATIONS_TOO_LONG, limit=MOST_CHARACTERS)


def _damaged(line: str) -> RulesError:
    return RulesError(Code.DAMAGED_ADDRESS, word=line)
