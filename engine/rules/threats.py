"""Winning squares, found with the plain rules."""

from engine.rules.gravity import Direction, Gravity, possible_after
from engine.rules.position import Position, Side
from engine.rules.squares import Square


def winning_squares(position: Position, side: Side) -> list[Square]:
    """The empty squares that would complete a line for `side`, within reach or not."""
    return [square for square in position.empty_squares() if position.line_through(square, side)]


def winning_moves(position: Position) -> list[Square]:
    return [move for move in position.landings() if position.line_through(move, position.turn)]


def directions_ahead(position: Position, plies: int) -> tuple[Direction | None, ...]:
    """The directions possible one or two moves after the next, as far as anyone can know."""
    format, ply = position.format, position.ply + plies
    if format.gravity is Gravity.RANDOM and format.spell_of(ply) >= len(position.revealed):
        return possible_after(position.revealed)
    return (position.direction_at(ply),)


def blocking_moves(position: Position) -> list[Square]:
    """The moves that fill a square on which the opponent might win next."""
    directions = directions_ahead(position, 1)
    return [
        move
        for move in position.landings()
        if position.line_through(move, position.turn.other)
        and any(position.is_supported(move, direction) for direction in directions)
    ]
