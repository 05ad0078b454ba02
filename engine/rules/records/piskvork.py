"""Piskvork's and Gomocup's .psq records: a heading, then `column,row,time` from the top left."""

import re

from common.quoting import quoted
from engine.rules.errors import IllegalMove, RulesError
from engine.rules.formats import Format
from engine.rules.position import Position
from engine.rules.squares import square_at

HEADING = re.compile(r"piskvorky\W+([0-9]{1,3}) ?x ?([0-9]{1,3}).*")

_MOVE = re.compile(r"([0-9]{1,3})[\s,;]+([0-9]{1,3})[\s,;]+[0-9]+")
# The programs' names, a lone number, and the rule, as in "1,freestyle".
_FOOTER = re.compile(r"-?[0-9]|(?:[0-9],)?[a-z][^,;]+")


def read(text: str) -> Position:
    """The text is tidy, and starts with the heading."""
    heading, *lines = filter(
        None, (line.strip(" \t,;") for line in text.replace('"', "").splitlines())
    )
    size = HEADING.match(heading)
    if not size or re.search(r"[0-9],[0-9]+,[0-9]", heading):
        raise RulesError("A Piskvork record needs its heading and each move on a line of its own.")
    position, footer = Position(Format.parse(f"{size[1]}x{size[2]}-5-off")), ""
    for line in lines:
        move, ply = _MOVE.fullmatch(line), position.ply + 1
        if not move and _FOOTER.fullmatch(line):
            footer = footer or line
            continue
        if footer or not move:
            raise IllegalMove(f"{quoted(footer or line)} is not a column, a row and a time.", ply)
        column, row = int(move[1]) - 1, position.format.height - int(move[2])
        if not position.format.contains(column, row):
            raise IllegalMove(f"{quoted(line)} is not on the board.", ply)
        position = position.play(square_at(column, row))
    if not position.ply:
        raise RulesError("This Piskvork record has no moves.")
    return position
