"""Piskvork's and Gomocup's .psq records: a heading, then `column,row,time` from the top left."""

import re

from engine.rules.codes import Code
from engine.rules.errors import IllegalMove, RulesError
from engine.rules.formats import Format
from engine.rules.notation import tidy
from engine.rules.position import Position
from engine.rules.records import other_rules
from engine.rules.records.game import Game
from engine.rules.records.tree import Tree
from engine.rules.squares import square_at

HEADING = re.compile(r"piskvorky\W+([0-9]{1,3}) ?x ?([0-9]{1,3}).*", re.IGNORECASE)

_MOVE = re.compile(r"([0-9]{1,3})[\s,;]+([0-9]{1,3})[\s,;]+[0-9]+")
# The programs' names, a lone number, and the rule, as in "1,freestyle".
_FOOTER = re.compile(r"-?[0-9]|(?:[0-9],)?[^\W\d][^,;]+")
_RULE = re.compile(r"[0-9],(.+)|((?:renju|standard|caro|freestyle)[ _0-9]*)")


def read(typed: str) -> Game:
    """The text starts with the heading."""
    written = [line.strip(" \t,;`") for line in typed.replace('"', "").splitlines()]
    written = [line for line in written if tidy(line)]
    heading, *lines = map(tidy, written)
    rules = [found[1] or found[2] for found in map(_RULE.fullmatch, lines) if found]
    rule = next(
        filter(None, (other_rules.named(name) for name in rules if name[0].isalpha())), None
    )
    size = HEADING.match(heading)
    if not size or re.search(r"[0-9],[0-9]+,[0-9]", heading):
        raise RulesError(Code.PSQ_LAYOUT)
    position, footer = Position(Format.parse(f"{size[1]}x{size[2]}-5-off")), ""
    for line in lines:
        move, ply = _MOVE.fullmatch(line), position.ply + 1
        if not move and _FOOTER.fullmatch(line):
            footer = footer or line
            continue
        if footer or not move:
            raise IllegalMove(Code.PSQ_MOVE, ply, word=footer or line)
        column, row = int(move[1]) - 1, position.format.height - int(move[2])
        if not position.format.contains(column, row):
            raise IllegalMove(Code.OFF_THE_BOARD, ply, word=line)
        position = other_rules.play_on(position, square_at(column, row), rule)
    if not position.ply:
        raise RulesError(Code.PSQ_WITHOUT_MOVES)
    return Game.described(Tree.of(position), {**_names(written[1:]), "rule": rule})


def _names(lines: list[str]) -> dict[str, str]:
    """Gomocup gives the two programs' files after the moves."""
    names = [line for line in lines if line[0].isalpha() and not _RULE.fullmatch(line.lower())]
    bare = [re.sub(r"(?i)\.(?:zip|exe)$", "", name) for name in names]
    return {"white": bare[0], "black": bare[1]} if len(bare) == 2 else {}
