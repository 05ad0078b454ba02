"""Games from elsewhere, for tests."""

from engine.rules.formats import Format
from engine.rules.notation import read_position
from engine.rules.position import Side
from engine.rules.records.game import Game
from engine.rules.records.tree import Tree
from studies.imports import keeping


def game_of(moves, format="7x6-4-down", **facts):
    return Game(Tree.of(read_position(Format.parse(format), moves)), **facts)


def imported(player, moves, format="7x6-4-down", side=Side.WHITE, **facts):
    choice = keeping.Choice(game_of(moves, format, **facts), side)
    return keeping.keep(player=player, choices=[choice])[0]
