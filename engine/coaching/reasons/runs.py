"""Runs: the straight stretches of squares, as long as the target, on which a line can be made."""

from functools import lru_cache

from engine.rules.formats import Format
from engine.rules.position import Position, Side
from engine.rules.squares import COORDINATES, LINE_STEPS, Square, square_at

Run = tuple[Square, ...]


@lru_cache(maxsize=4096)
def runs_through(format: Format, square: Square) -> tuple[Run, ...]:
    column, row = COORDINATES[square]
    stretches = (
        [(column + across * step, row + up * step) for step in range(first, first + format.target)]
        for across, up in LINE_STEPS
        for first in range(1 - format.target, 1)
    )
    return tuple(
        tuple(square_at(*place) for place in places)
        for places in stretches
        if format.contains(*places[0]) and format.contains(*places[-1])
    )


def open_runs(position: Position, square: Square, side: Side) -> list[Run]:
    """The runs through the square that the other side has not spoiled."""
    other = side.other
    return [
        run
        for run in runs_through(position.format, square)
        if all(position.pieces.get(each) is not other for each in run)
    ]


def gaps(position: Position, run: Run, filled: Square) -> list[Square]:
    return [square for square in run if square != filled and square not in position.pieces]


def winning_run(position: Position, square: Square, side: Side) -> Run:
    """The run that a piece on this winning square would complete."""
    return next(run for run in open_runs(position, square, side) if not gaps(position, run, square))


def threats_made(position: Position, move: Square, side: Side) -> list[Square]:
    """The squares that a piece on `move` would turn into winning squares."""
    missing = (gaps(position, run, move) for run in open_runs(position, move, side))
    made = dict.fromkeys(squares[0] for squares in missing if len(squares) == 1)
    return [square for square in made if not position.line_through(square, side)]
