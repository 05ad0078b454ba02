"""Why a move is good or bad, in plain words that follow from the position alone."""

from collections.abc import Sequence

from engine.rules.gravity import Direction
from engine.rules.position import Position
from engine.rules.squares import Square, neighbour
from engine.rules.threats import blocking_moves, directions_ahead, winning_moves, winning_squares


def describe(position: Position, move: Square) -> list[str]:
    """What the move does at once, for better or worse."""
    if position.line_through(move, position.turn):
        return ["It completes the line."]
    found = [f"{square} would have won at once." for square in winning_moves(position)[:1]]
    if danger := _danger(position, move):
        return [*found, danger]
    if move in blocking_moves(position):
        found.append(f"It blocks {position.turn.other.title()}’s winning square.")
    if blow := _blow(position, move):
        found.append(f"It makes {blow}.")
    return found


def of_mistake(position: Position, move: Square, better: Square, reply: Square | None) -> list[str]:
    """`reply` is the opponent's best answer to `move`, where that can be known."""
    found = [f"{square} would have won at once." for square in winning_moves(position)[:1]]
    if not found and (blow := _blow(position, better)):
        found.append(f"{better} would have made {blow}.")
    if danger := _danger(position, move):
        found.append(danger)
    elif reply and (blow := _blow(position.play(move), reply)):
        found.append(f"It lets {position.turn.other.title()} play {reply}, making {blow}.")
    return found


def _danger(position: Position, move: Square) -> str | None:
    """How the move leaves the opponent a win in one."""
    after, replies = position.play(move), directions_ahead(position, 1)
    opponent = position.turn.other.title()
    for square in winning_squares(after, after.turn):
        ways = [way for way in replies if after.is_supported(square, way)]
        if not ways:
            continue
        chance = f" if gravity turns {_either(ways)}" if len(ways) < len(replies) else ""
        if not any(position.is_supported(square, way) for way in ways):
            return f"It supports {square}, where {opponent} can now land and win{chance}."
        if not position.is_supported(square, position.direction):
            verb = "may turn" if chance else "turns"
            return (
                f"Gravity {verb} {_either(ways)} next, which brings {opponent}’s "
                f"winning square {square} within reach."
            )
        if move in blocking_moves(position):
            return f"{opponent} has a double threat: it blocks {move}, but {square} remains."
        return f"A missed block: {opponent} threatened to win on {square}{chance}."
    return None


def _blow(position: Position, move: Square) -> str | None:
    """The threat that the move makes, if no single reply can stop it."""
    after, replies = position.play(move), directions_ahead(position, 1)
    if after.result or _danger(position, move):
        return None
    mine, then = winning_squares(after, position.turn), directions_ahead(position, 2)
    ready = [square for square in mine if all(after.is_supported(square, way) for way in then)]
    if len(ready) > 1:
        return f"a double threat, on {ready[0]} and {ready[1]}"
    for square in ready:
        if not any(after.is_supported(square, way) for way in replies):
            return (
                f"a threat on {square} that {after.turn.title()} cannot reach, but that "
                f"the next direction, {_either(then)}, makes reachable"
            )
        for other in mine:
            if all(way and neighbour(after.format, other, way.step) == square for way in then):
                return f"stacked threats: blocking {square} supports {other}"
    return None


def _either(directions: Sequence[Direction | None]) -> str:
    return " or ".join(map(str, directions))
