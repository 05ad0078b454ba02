"""Positions for tests."""

import json
from pathlib import Path

from engine.rules.formats import Format
from engine.rules.gravity import Direction, Gravity
from engine.rules.position import Position, Side
from engine.rules.squares import square_at

LAST_SQUARE_WIN = "211131416572345677654327654322345677654321"
GRAVITIES = [*Gravity, "clockwise-3", "anticlockwise-3", "random-3"]


def format_of(width, height, target, gravity):
    return Format.parse(f"{width}x{height}-{target}-{gravity}")


def cases(name):
    return [json.loads(line) for line in case_file(name).read_text().splitlines()]


def case_file(name):
    return Path(__file__).parent.parent / "data" / f"{name}.jsonl"


def diagram(picture, gravity="down", target=4, directions=""):
    """A position from a picture of W, B and dots. The piece counts say who is to move."""
    rows = [line.split() for line in picture.strip().splitlines()][::-1]
    format = format_of(len(rows[0]), len(rows), target, gravity)
    places = [(square_at(x, y), mark) for y, row in enumerate(rows) for x, mark in enumerate(row)]
    white, black = ([square for square, mark in places if mark == side] for side in "WB")
    assert len(white) - len(black) in (0, 1)
    order = tuple((white, black)[ply % 2][ply // 2] for ply in range(len(white) + len(black)))
    pieces = {square: Side.to_move_after(ply) for ply, square in enumerate(order)}
    return Position(format, tuple(map(Direction, directions.split())), order, order, pieces)


def random_game(format, rng):
    """Every position of one random game, the last included."""
    position = Position(format).with_next_direction(rng)
    yield position
    while not position.result:
        position = position.play(rng.choice(position.empty_squares())).with_next_direction(rng)
        yield position


def endgame(format, empty, rng):
    """An unfinished position with about this many empty squares, and no win in one."""
    while True:
        position = Position(format).with_next_direction(rng)
        while format.area - position.ply > empty:
            moves = [m for m in position.landings() if not position.line_through(m, position.turn)]
            if not moves:
                break
            position = position.play(rng.choice(moves)).with_next_direction(rng)
        else:
            if not any(position.line_through(m, position.turn) for m in position.landings()):
                return position
            empty += rng.random() < 0.02
