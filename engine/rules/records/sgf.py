"""Gomoku in the Smart Game Format.

SGF counts rows from the top, and its Black moves first. So its Black is our White.
"""

import re
from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise, takewhile
from string import ascii_lowercase
from typing import TypeAlias

from sgfmill import sgf_grammar

from engine.rules.codes import Code
from engine.rules.errors import Doubt, IllegalMove, RulesError
from engine.rules.formats import Format
from engine.rules.gravity import Gravity
from engine.rules.position import Position, Result
from engine.rules.records import headers, other_rules, positions, titles
from engine.rules.records.context import Context
from engine.rules.records.game import Game, Rule
from engine.rules.records.tree import Tree, check_line_count, without_repeats
from engine.rules.squares import COORDINATES, all_squares

Node = dict[str, list[bytes]]
Branch: TypeAlias = sgf_grammar.Coarse_game_tree

CONTENT_TYPE = "application/x-go-sgf; charset=utf-8"

_GO, _GOMOKU = "1", "4"  # SGF's numbers for the games
_OF_GO = {"KM", "HA"}  # komi and handicap
_TARGET = 5
_RESULTS: dict[str, str] = {Result.WHITE: "B+", Result.BLACK: "W+", Result.DRAW: "0"}
_OF_A_ROOT = {b"FF", b"GM", b"SZ", b"PB"}
_SET_UP = {"AB", "AW", "AE"}
_COUNTS = re.compile(r"(Given|Guessed) moves: ([0-9]+)")  # as our own comment has them
# A value that runs on into the next property, since a letter's last byte was taken for a backslash.
_SWALLOWED = re.compile(rb"[\x80-\xff?]\\\][\s;()]*[A-Z]{1,2}\[[^\]]*$")


def suits(format: Format) -> bool:
    return format.gravity is Gravity.OFF and format.target == _TARGET


def write(
    tree: Tree, *, white: str = "", black: str = "", result: str = "", comment: str = ""
) -> str:
    format = tree.line.format
    if not suits(format):
        raise RulesError(Code.SGF_ONLY_GOMOKU)
    size = f"{format.width}" if format.width == format.height else f"{format.width}:{format.height}"
    facts = {"FF": "4", "GM": _GOMOKU, "CA": "UTF-8", "SZ": size, "PB": white, "PW": black}
    facts["RE"] = _RESULTS.get(result or tree.lines[0].result or "", "")
    facts["GC"] = comment
    root, points = sgf_grammar.Coarse_game_tree(), _points(format)
    root.sequence.append(_node(facts))
    for line in tree.lines:
        branch = root
        for ply, square in enumerate(line.landed):
            node = _node({"BW"[ply % 2]: points[square]})
            known = [child for child in branch.children if child.sequence == [node]]
            if not known:
                known.append(sgf_grammar.Coarse_game_tree())
                known[0].sequence.append(node)
                branch.children += known
            branch = known[0]
    _join_single_moves(root)
    return str(sgf_grammar.serialise_game_tree(root).decode())


def comment_on(*, given: int, guessed: int) -> str:
    counts = {"Given": given, "Guessed": guessed}
    return ". ".join(f"{name} moves: {count}" for name, count in counts.items() if count)


def split(text: str) -> list[str]:
    """The games of a collection. Empty if the text holds no SGF."""
    data, end = text.encode(errors="replace"), 0
    starts: list[int] = []
    while (found := sgf_grammar.tokenise(data, end))[0]:
        # After a broken game, a bracket may open one of its variations and not a new game.
        if not starts or _OF_A_ROOT & {it for kind, it in found[0] if kind == "I"}:
            starts.append(end)
        end = found[1]
    return [data[start:stop].decode() for start, stop in pairwise([*starts, len(data)])]


def read(text: str, context: Context) -> tuple[Game, str]:
    """The first game in the text, and whatever follows it."""
    data = text.encode(errors="replace")
    tokens, end = sgf_grammar.tokenise(data)
    if any(kind == "V" and _SWALLOWED.search(value) for kind, value in tokens):
        raise Doubt(Code.GARBLED)
    try:
        root = sgf_grammar.parse_sgf_game(data)
    except ValueError as error:
        raise RulesError(Code.BROKEN_SGF, is_cut_short="end of" in str(error)) from None
    rest, first = data[end:].decode(), root.sequence[0]
    if ";" in rest and "[" in rest:
        raise RulesError(Code.SGF_GOES_ON)
    format, rule = _format_of(first, context.format), other_rules.named(_text(first, "RU"))
    titles.require_our_rules(_text(first, "RU"))
    start, starter = _set_up(root, format, context)
    lines = _lines(root, start, starter, rule)
    tree = Tree.of(*without_repeats([line for line in lines if line.ply > start.ply] or lines))
    facts = {"white": _text(first, "PB"), "black": _text(first, "PW"), "result": _result(first)}
    counts = {name.lower(): count for name, count in _COUNTS.findall(_text(first, "GC"))}
    facts = {**(headers.swapped(facts) if starter == "W" else facts), **counts}
    return Game.described(tree, {"guessed": start.ply, **facts, "rule": rule}), rest


def _set_up(root: Branch, format: Format, context: Context) -> tuple[Position, str]:
    """The stones that stand before the first move, which leave their nodes; and who started."""
    marks: dict[str, str] = {}
    to_move, branch = "", root
    while branch.children and len(branch.sequence) == len(_before_a_move(branch)):
        branch = branch.children[0]
    for node in _before_a_move(root):
        for colour in "EBW":
            for square in _area(node.pop(f"A{colour}", []), format):
                marks[square] = colour
        to_move = _text(node, "PL").upper() or to_move
    moves = [colour for node in branch.sequence for colour in "BW" if colour in node]
    to_move = moves[0] if moves else to_move
    marks = {square: colour for square, colour in marks.items() if colour != "E"}
    position = positions.in_some_order(format, marks, context, starter="B", to_move=to_move)
    return position, marks[position.landed[0]] if marks else to_move or "B"


def _before_a_move(branch: Branch) -> list[Node]:
    nodes = list(takewhile(lambda node: not node.keys() & {"B", "W"}, branch.sequence))
    # Some programs put the first move in the same node as the stones.
    shared = [node for node in branch.sequence[len(nodes) :][:1] if node.keys() & _SET_UP]
    return nodes + shared


def _area(values: list[bytes], format: Format) -> list[str]:
    """Each value is a point, or two corners such as `aa:cc`."""
    squares, found = _squares(format), []
    for value in filter(None, values):
        first, _, last = value.decode().lower().partition(":")
        for point in (first, last or first):
            if point not in squares:
                raise RulesError(Code.OFF_THE_BOARD, word=point)
        found += [
            square
            for point, square in (squares.items() if last else [(first, squares[first])])
            if all(first[at] <= point[at] <= (last or first)[at] for at in (0, 1))
        ]
    return found


def _lines(root: Branch, start: Position, starter: str, rule: Rule | None) -> list[Position]:
    squares = _squares(start.format)
    lines: list[Position] = []
    before = starter if start.ply % 2 else "BW".replace(starter, "") if start.ply else ""
    branches = [(root, start, before)]
    while branches:
        branch, position, last_colour = branches.pop()
        for node in branch.sequence:
            if colour := _mover(node, last_colour, position.ply + 1):
                point = _text(node, colour).lower()
                if point not in squares:
                    code = Code.SGF_OFF_THE_BOARD if point else Code.SGF_PASS
                    raise IllegalMove(code, position.ply + 1, word=point)
                position, last_colour = other_rules.play_on(position, squares[point], rule), colour
        branches += [(child, position, last_colour) for child in reversed(branch.children)]
        if not branch.children:
            lines.append(position)
            check_line_count(len(lines))
    return lines


def _result(root: Node) -> str:
    said = _text(root, "RE").upper().replace("DRAW", "0")
    return next((result for result, start in _RESULTS.items() if said.startswith(start)), "")


def _format_of(root: Node, chosen: Format) -> Format:
    unsaid = _GO if root.keys() & _OF_GO else _GOMOKU
    if (game := _text(root, "GM") or unsaid) != _GOMOKU:
        raise RulesError(Code.SGF_OTHER_GAME, word=game)
    if "SZ" not in root and suits(chosen):
        return chosen
    width, _, height = _text(root, "SZ").partition(":")
    if not width.isdecimal():
        raise RulesError(Code.SGF_WITHOUT_SIZE)
    return Format.parse(f"{width}x{height or width}-{_TARGET}-{Gravity.OFF}")


def _mover(node: Node, last_colour: str, ply: int) -> str:
    """B or W, or nothing for a node without a move."""
    if "" in node:  # what the parser leaves of a name in small letters
        raise RulesError(Code.SGF_SMALL_LETTERS)
    if node.keys() & _SET_UP:
        raise Doubt(Code.LATE_SET_UP)
    movers = [colour for colour in "BW" for _ in node.get(colour, [])]
    if len(movers) > 1 or movers == [last_colour]:
        raise IllegalMove(Code.SGF_OUT_OF_TURN, ply)
    return "".join(movers)


@lru_cache(maxsize=8)
def _squares(format: Format) -> dict[str, str]:
    return {point: square for square, point in _points(format).items()}


def _points(format: Format) -> dict[str, str]:
    places = {square: COORDINATES[square] for square in all_squares(format)}
    return {
        square: ascii_lowercase[column] + ascii_lowercase[format.height - 1 - row]
        for square, (column, row) in places.items()
    }


def _text(node: Node, name: str) -> str:
    return str(sgf_grammar.simpletext_value(b"".join(node.get(name, []))).decode().strip())


def _node(facts: Mapping[str, str]) -> Node:
    return {name: [sgf_grammar.escape_text(fact.encode())] for name, fact in facts.items() if fact}


def _join_single_moves(branch: Branch) -> None:
    while len(branch.children) == 1:
        branch.sequence += branch.children[0].sequence
        branch.children = branch.children[0].children
    for child in branch.children:
        _join_single_moves(child)
