"""Reasons in English. Sides are named by colour, so the words are true for any reader."""

from collections.abc import Sequence
from enum import Enum

from engine.coaching.reasons.codes import WITHIN_SIGHT, Code, Reason
from engine.rules.formats import Format
from engine.rules.gravity import Gravity
from engine.rules.squares import COORDINATES

_NUMBERS = "zero one two three four five six seven eight nine ten".split()  # noqa: SIM905
_FLOORS = {Gravity.UP: "the top", Gravity.LEFT: "the left", Gravity.RIGHT: "the right"}


class Voice(Enum):
    """How the first of several reasons is tied to the move that they explain."""

    OWN = "It"  # the move does it
    LETS = "This lets {side}"  # the move allows it
    THEN = "{side} can then"  # it follows what has just been said


def sentences(reasons: Sequence[Reason], format: Format, voice: Voice = Voice.OWN) -> list[str]:
    said: list[str] = []
    for index, reason in enumerate(reasons):
        side, before = reason.side.title(), reasons[index - 1] if index else None
        if not reason.moves:
            said.append(_statement(reason, format))
        elif reason.code is Code.BUILD_UP:
            continue  # the next reason tells of it
        elif before and before.code is Code.BUILD_UP:
            deed = _deed(reason, format, is_named=reason.code is not Code.THREAT)
            how = "with best play" if before.counts[0] <= WITHIN_SIGHT else "in a long fight"
            if voice is Voice.OWN:
                said.append(f"{how.capitalize()}, {side} can go on to {deed}.")
            else:
                opening = f"{voice.value.format(side=side)} take {before.moves[0]}"
                said.append(f"{opening} and, {how}, go on to {deed}.")
        elif before and before.code in (Code.FORCING_SEQUENCE, Code.THREAT):
            when = "Then" if before.code is Code.FORCING_SEQUENCE else "Later, with best play,"
            said.append(f"{when} {side} {_does(_deed(reason, format))}.")
        elif voice is Voice.OWN:
            said.append(f"It {_does(_deed(reason, format, is_named=False))}.")
        else:
            said.append(f"{voice.value.format(side=side)} {_deed(reason, format)}.")
    return said


def in_brief(reason: Reason, format: Format) -> str:
    """For a move that has just been tried, where the board shows the rest."""
    side, square, ways = reason.side.title(), reason.squares[0], _any(reason.directions)
    chance = f" if gravity turns {ways}" if reason.is_chance else ""
    return {
        Code.MISSED_WIN: f"{square} would have won at once.",
        Code.MISSED_BLOCK: f"A missed block: {side} threatened to win on {square}{chance}.",
        Code.SUPPORTS: f"It supports {square}, where {side} can now land and win{chance}.",
        Code.DOUBLE_THREAT: f"It makes a double threat, on {_all(reason.squares)}.",
        Code.NEXT_DIRECTION: (
            f"It makes a threat on {square} that {reason.side.other.title()} cannot reach, "
            f"but that the next direction, {ways}, makes reachable."
        ),
    }.get(reason.code) or sentences([reason], format)[0]


def _deed(reason: Reason, format: Format, *, is_named: bool = True) -> str:
    """What the reason's moves do. It starts with a verb that is regular."""
    first, *rest = reason.moves
    other, by = reason.side.other.title(), f" with {first}" if is_named else ""
    match reason.code:
        case Code.THREAT:
            made = f"{_nearly(reason, format)}, with {reason.squares[0]} open"
            return f"play {first}, making {made}" if is_named else f"make {made}"
        case Code.FORCING_SEQUENCE if not rest:
            block = f"{other} to block {reason.squares[0]}"
            return f"play {first}, forcing {block}" if is_named else f"force {block}"
        case Code.FORCING_SEQUENCE:
            return f"make threat after threat with {_all(reason.moves)}, each forcing a block"
        case Code.FORK:
            return (
                f"make a fork{by}: next, either {_any(reason.squares)} makes a double threat, "
                f"and one move cannot stop both"
            )
    return f"make {_blow(reason, by)}"


def _blow(reason: Reason, by: str = "") -> str:
    side, other, square = reason.side.title(), reason.side.other.title(), reason.squares[0]
    if reason.code is Code.DOUBLE_THREAT:
        return (
            f"a double threat{by}: {_all(reason.squares)} both win, and {other} can block only one"
        )
    if reason.code is Code.STACKED_THREATS:
        return (
            f"stacked threats{by}: {other} must block {square}, "
            f"and that lets {side} land on {reason.squares[1]} and win"
        )
    return (
        f"a threat{by} that cannot be blocked: {other} cannot reach {square}, "
        f"but {side} can once gravity turns {_any(reason.directions)}"
    )


def _statement(reason: Reason, format: Format) -> str:
    """A reason that needs no move to bring it about."""
    side, other = reason.side.title(), reason.side.other.title()
    square, ways = next(iter(reason.squares), ""), _any(reason.directions)
    chance = f" if gravity turns {ways}" if reason.is_chance else ""
    match reason.code:
        case Code.COMPLETES_LINE:
            return "It completes the line."
        case Code.BLOCKS:
            return f"It blocks {other}’s winning square."
        case Code.MISSED_WIN:
            return f"{square} would have won at once: {side} has {_nearly(reason, format)}."
        case Code.MISSED_BLOCK:
            made = _nearly(reason, format)
            return f"A missed block: {side} has {made}, and wins on {square}{chance}."
        case Code.ONE_OF_TWO:
            return (
                f"{side} has a double threat: it blocks {square}, but {reason.squares[1]} remains."
            )
        case Code.SUPPORTS:
            line = f"{_NUMBERS[format.target]} {_along(reason.run)}"
            return f"It supports {square}: {side} can now land there and make {line}{chance}."
        case Code.GRAVITY_TURNS:
            return (
                f"Gravity {'may turn' if chance else 'turns'} {ways} next, which brings {side}’s "
                f"winning square {square} within reach."
            )
        case Code.SPOILS_THREAT:
            return f"This gives up {side}’s own threat on {square}: {other} can now land there."
        case Code.THREAT:
            made = _nearly(reason, format)
            return f"{side} already has {made}, with {square} open, and that now decides the game."
        case Code.ODD_THREAT | Code.EVEN_THREAT | Code.ZUGZWANG:
            return _squeeze(reason, format)
        case Code.AS_GRAVITY_FALLS:
            turns = f"gravity turns {_all(reason.directions, 'then')}"
            if reason.is_chance:
                return f"That is if {turns}, as it may."
            return f"That is if {turns}, but {side} can win however it turns."
        case Code.TAKES_FIRST:
            return f"It takes a square that {other} needs."
        case Code.OPEN_LINES:
            lines = f"{reason.counts[0]} line{'s' * (reason.counts[0] != 1)}"
            compared = [f", and {reason.squares[1]} on {n or 'none'}" for n in reason.counts[1:]]
            return f"It lies on {lines} that {side} can still complete{''.join(compared)}."
    return f"In the end {side} has {_blow(reason)}."


def _squeeze(reason: Reason, format: Format) -> str:
    other, (square, beneath) = reason.side.other.title(), reason.squares
    gravity, is_upright = format.gravity, format.gravity in (Gravity.DOWN, Gravity.UP)
    beneath += " beneath it" if gravity is Gravity.DOWN else f", which supports {square}"
    outcome = f"{other} runs out of safe moves first, and ends up playing {beneath}"
    if reason.counts == (0,):
        lanes = "columns" if is_upright else "rows"
        outcome = f"once the other {lanes} fill, {other} must play {beneath}"
    if reason.code is Code.ZUGZWANG:
        return f"Nobody may pass, so {outcome}."
    parity = "odd" if reason.code is Code.ODD_THREAT else "even"
    counted = f", counting from {_FLOORS[gravity]}" if gravity in _FLOORS else ""
    place = f"on an {parity} row" if is_upright else f"in an {parity} column"
    return f"{square} is {place}{counted}, so {outcome}."


def _nearly(reason: Reason, format: Format) -> str:
    return f"{_NUMBERS[format.target - 1]} {_along(reason.run)}"


def _along(run: Sequence[str]) -> str:
    (column, row), (last_column, last_row) = COORDINATES[run[0]], COORDINATES[run[-1]]
    if row == last_row:
        return f"in row {row + 1}"
    return (
        f"in column {run[0][0]}" if column == last_column else f"on the diagonal {run[0]}–{run[-1]}"
    )


def _does(deed: str) -> str:
    return deed.replace(" ", "s ", 1)


def _all(words: Sequence[str], last: str = "and") -> str:
    *most, final = words
    joint = f", {last} " if last == "then" else f" {last} "
    return f"{', '.join(most)}{joint}{final}" if most else str(final)


def _any(words: Sequence[str]) -> str:
    return " or ".join(words)
