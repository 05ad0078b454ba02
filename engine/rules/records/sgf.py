"""Gomoku in the Smart Game Format.

SGF counts rows from the top, and its Black moves first. So its Black is our White.
"""

from collections.abc import Mapping
from string import ascii_lowercase

from sgfmill import sgf_grammar

from common.quoting import quoted
from engine.rules.errors import IllegalMove, RulesError
from engine.rules.formats import Format
from engine.rules.gravity import Gravity
from engine.rules.position import Position, Result
from engine.rules.records.tree import Tree, check_line_count, without_repeats
from engine.rules.squares import COORDINATES, all_squares

Node = dict[str, list[bytes]]

CONTENT_TYPE = "application/x-go-sgf; charset=utf-8"

_GOMOKU = "4"  # SGF's number for the game
_TARGET = 5
_RESULTS: dict[str, str] = {Result.WHITE: "B+", Result.BLACK: "W+", Result.DRAW: "0"}


def suits(format: Format) -> bool:
    return format.gravity is Gravity.OFF and format.target == _TARGET


def write(
    tree: Tree, *, white: str = "", black: str = "", result: str = "", comment: str = ""
) -> str:
    format = tree.line.format
    if not suits(format):
        raise RulesError("SGF is only for Gomoku: five in a row, with gravity off.")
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


def read(text: str, format: Format) -> tuple[Tree, str]:
    """The first game in the text, and whatever follows it. `format` may supply a missing size."""
    data = text.encode(errors="replace")
    try:
        root = sgf_grammar.parse_sgf_game(data)
    except ValueError as error:
        raise RulesError(f"That looks like SGF, but it is broken: {error}.") from None
    format = _format_of(root.sequence[0], format)
    squares = {point: square for square, point in _points(format).items()}
    lines: list[Position] = []
    branches = [(root, Position(format), "")]
    while branches:
        branch, position, last_colour = branches.pop()
        for node in branch.sequence:
            if colour := _mover(node, last_colour, position.ply + 1):
                point = _text(node, colour).lower()
                if point not in squares:
                    fault = f"{quoted(point)} is not on the board" if point else "That is a pass"
                    raise IllegalMove(f"{fault}, and every move places a piece.", position.ply + 1)
                position, last_colour = position.play(squares[point]), colour
        branches += [(child, position, last_colour) for child in reversed(branch.children)]
        if not branch.children:
            lines.append(position)
            check_line_count(len(lines))
    rest = data[sgf_grammar.tokenise(data)[1] :].decode()
    if ";" in rest and "[" in rest:
        raise RulesError("More SGF follows the end of the first game. Paste one game at a time.")
    return Tree.of(*without_repeats([line for line in lines if line.ply] or lines)), rest


def _format_of(root: Node, chosen: Format) -> Format:
    if (game := _text(root, "GM") or _GOMOKU) != _GOMOKU:
        raise RulesError(f"This SGF is of game {quoted(game)}, and Gomoku is GM[{_GOMOKU}].")
    if "SZ" not in root and suits(chosen):
        return chosen
    width, _, height = _text(root, "SZ").partition(":")
    if not width.isdecimal():
        raise RulesError("This SGF does not give the board's size, such as SZ[15].")
    return Format.parse(f"{width}x{height or width}-{_TARGET}-{Gravity.OFF}")


def _mover(node: Node, last_colour: str, ply: int) -> str:
    """B or W, or nothing for a node without a move."""
    if "" in node:  # what the parser leaves of a name in small letters
        raise RulesError("That looks like SGF, but names such as B and SZ must be in capitals.")
    if node.keys() & {"AB", "AW", "AE"}:
        raise RulesError("This SGF sets up pieces without saying in what order they were played.")
    movers = [colour for colour in "BW" for _ in node.get(colour, [])]
    if len(movers) > 1 or movers == [last_colour]:
        raise IllegalMove("The sides do not take turns here.", ply)
    return "".join(movers)


def _points(format: Format) -> dict[str, str]:
    places = {square: COORDINATES[square] for square in all_squares(format)}
    return {
        square: ascii_lowercase[column] + ascii_lowercase[format.height - 1 - row]
        for square, (column, row) in places.items()
    }


def _text(node: Node, name: str) -> str:
    return b"".join(node.get(name, [])).decode().strip()


def _node(facts: Mapping[str, str]) -> Node:
    return {name: [sgf_grammar.escape_text(fact.encode())] for name, fact in facts.items() if fact}


def _join_single_moves(branch: sgf_grammar.Coarse_game_tree) -> None:
    while len(branch.children) == 1:
        branch.sequence += branch.children[0].sequence
        branch.children = branch.children[0].children
    for child in branch.children:
        _join_single_moves(child)
