"""Simulated players for “My level”, from weakest to strongest. None of them is on the ladder."""

from collections.abc import Callable
from functools import partial
from random import Random

from engine.opponent.computer import Computer
from engine.opponent.levels import Level
from engine.opponent.sparring import Player
from engine.rules.position import Position
from engine.rules.squares import COORDINATES, Square
from engine.rules.threats import blocking_moves, winning_moves


def beginner(rng: Random) -> Player:
    """Takes a win, blocks, and otherwise plays anywhere."""
    return lambda position: rng.choice(_urgent(position) or position.landings())


def sensible(rng: Random) -> Player:
    """Also hands over no win, and likes the middle."""

    def move(position: Position) -> Square:
        if urgent := _urgent(position):
            return rng.choice(urgent)
        moves, width = position.landings(), position.format.width
        moves = [each for each in moves if not winning_moves(position.play(each))] or moves
        columns = (COORDINATES[each][0] for each in moves)
        return rng.choices(moves, [min(column + 1, width - column) for column in columns])[0]

    return move


def _searching(level: Level, rng: Random) -> Player:
    return Computer(level, rng=rng).move


def _urgent(position: Position) -> list[Square]:
    return winning_moves(position) or blocking_moves(position)


PUPILS: dict[str, Callable[[Random], Player]] = {
    "beginner": beginner,
    "sensible": sensible,
    "two plies": partial(_searching, Level(0, depth=2, noise=900)),
    "six plies": partial(_searching, Level(0, depth=6, noise=200)),
    "often perfect": partial(_searching, Level(0, depth=4, noise=200, recalls=0.7)),
}
