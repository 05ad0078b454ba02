"""What a move does that can be seen from the position alone, with no search."""

from collections.abc import Sequence

from engine.coaching.reasons.codes import Code, Reason
from engine.coaching.reasons.runs import open_runs, threats_made, winning_run
from engine.rules.position import Position
from engine.rules.squares import Square, neighbour
from engine.rules.threats import blocking_moves, directions_ahead, winning_moves, winning_squares


def at_once(position: Position, move: Square) -> list[Reason]:
    """For better or worse."""
    side = position.turn
    if position.line_through(move, side):
        return [Reason(Code.COMPLETES_LINE, side, (move,))]
    missed = missed_win(position)
    if risk := danger(position, move):
        return [*missed, risk]
    is_block = move in blocking_moves(position)
    block = Reason(Code.BLOCKS, side, (move,)) if is_block else None
    return [*missed, *filter(None, [block, blow(position, move)])]


def missed_win(position: Position) -> list[Reason]:
    side = position.turn
    return [
        Reason(Code.MISSED_WIN, side, (square,), run=winning_run(position, square, side))
        for square in winning_moves(position)[:1]
    ]


def danger(position: Position, move: Square) -> Reason | None:
    """How the move leaves the opponent a win in one. A certain win comes before a possible one."""
    after, replies = position.play(move), directions_ahead(position, 1)
    reach = {
        square: [way for way in replies if after.is_supported(square, way)]
        for square in winning_squares(after, after.turn)
    }
    square = max(reach, key=lambda each: len(reach[each]), default=None)
    if square is None or not (ways := reach[square]):
        return None
    squares: tuple[Square, ...] = (square,)
    if not any(position.is_supported(square, way) for way in ways):
        code = Code.SUPPORTS
    elif not position.is_supported(square, position.direction):
        code = Code.GRAVITY_TURNS
    elif move in blocking_moves(position):
        code, squares = Code.ONE_OF_TWO, (move, square)
    else:
        code = Code.MISSED_BLOCK
    return Reason(
        code,
        after.turn,
        squares,
        run=winning_run(after, square, after.turn),
        directions=tuple(filter(None, ways)),
        is_chance=len(ways) < len(replies),
    )


def blow(position: Position, move: Square) -> Reason | None:
    """The threat that a safe move makes, if no single reply can stop it."""
    after, side = position.play(move), position.turn
    if after.result or after.ply + 1 == position.format.area:
        return None
    replies, then = directions_ahead(position, 1), directions_ahead(position, 2)
    mine = winning_squares(after, side)
    ready = [square for square in mine if all(after.is_supported(square, way) for way in then)]
    if len(ready) > 1:
        return Reason(Code.DOUBLE_THREAT, side, tuple(ready[:2]), (move,))
    for square in ready:
        if not any(after.is_supported(square, way) for way in replies):
            ways = tuple(filter(None, then))
            return Reason(Code.NEXT_DIRECTION, side, (square,), (move,), directions=ways)
        for other in mine:
            if all(way and neighbour(after.format, other, way.step) == square for way in then):
                return Reason(Code.STACKED_THREATS, side, (square, other), (move,))
    return None


def spoiled_threat(position: Position, move: Square, reply: Square) -> Reason | None:
    """The move supports the mover's own winning square, and `reply` fills it."""
    side, after = position.turn, position.play(move)
    if position.line_through(reply, side) and all(
        after.is_supported(reply, way) and not position.is_supported(reply, way)
        for way in directions_ahead(position, 1)
    ):
        return Reason(Code.SPOILS_THREAT, side, (reply,), run=winning_run(position, reply, side))
    return None


def threat(position: Position, move: Square) -> Reason | None:
    """A winning square that the move makes, within reach or not."""
    side = position.turn
    for square in threats_made(position, move, side):
        run = winning_run(position.play(move), square, side)
        return Reason(Code.THREAT, side, (square,), (move,), run)
    return None


def merit(
    position: Position, move: Square, poorer: Square | None, against: Sequence[Reason]
) -> Reason | None:
    """What recommends a move that is not proved to win. `against` is the plan that it avoids."""
    side = position.turn
    if move in blocking_moves(position):
        return Reason(Code.BLOCKS, side, (move,))
    wanted = (each for each in against if each.side is not side)
    if any(move in (*each.moves, *each.squares, *each.run) for each in wanted):
        return Reason(Code.TAKES_FIRST, side, (move,))
    if made := threat(position, move):
        return made
    squares = (move, poorer) if poorer else (move,)
    counts = tuple(len(open_runs(position, square, side)) for square in squares)
    if counts[0] > max(counts[1:], default=0):
        return Reason(Code.OPEN_LINES, side, squares, counts=counts)
    return None
