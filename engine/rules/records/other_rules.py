"""Whether five in a row would have gone otherwise under the rule that its record names."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from engine.rules.codes import Code
from engine.rules.formats import Format
from engine.rules.position import Position, Side
from engine.rules.records.context import Context
from engine.rules.records.game import Game, Rule
from engine.rules.squares import COORDINATES, LINE_STEPS, Square, square_at

AGREED, LEFT_OUT = "freestyle", "leave-out"

_NAMES = {
    Rule.RENJU: re.compile(r"renju|rif\b|yamaguchi|soosyrv|taraguchi|4$"),
    Rule.CARO: re.compile(r"caro|[89]$"),
    Rule.EXACT_FIVE: re.compile(r"standard|exact|no overline|1$"),
}
_REACH = 5  # squares to each side of a piece, which is enough to tell a five from a six
_OWN, _OTHER, _FREE, _EDGE = "xo.#"


def named(text: str) -> Rule | None:
    """From its name, or its number in the Gomocup protocol."""
    return next((rule for rule, name in _NAMES.items() if name.match(text.lower().strip())), None)


def play_on(position: Position, square: Square, rule: Rule | None) -> Position:
    """Under another rule, play goes on past a line that ends it here. Those moves are dropped."""
    return position if rule and _is_void(position, rule) else position.play(square)


def replayed(format: Format, moves: Iterable[str], rule: Rule | None) -> Position:
    position = Position(format)
    for move in moves:
        position = play_on(position, move, rule)
    return position


def agreed(game: Game, context: Context) -> Game:
    """The game, if its rule makes no difference or the person accepts that it does."""
    if not (rule := game.rule):
        return game
    if not (
        plies := [ply for line in game.tree.lines if (ply := _parting(line, rule, game.guessed))]
    ):
        return game
    context.ask(Code.OTHER_RULE, [AGREED], rule=rule, ply=min(plies))
    return replace(game, result=game.line.result)


def _parting(line: Position, rule: Rule, guessed: int) -> int | None:
    """The first move, from 1, at which the two rules differ."""
    if rule is Rule.RENJU:
        pieces: dict[Square, Side] = {}
        for ply, square in enumerate(line.landed):
            is_first = ply % 2 == 0
            is_winning = ply + 1 == line.ply and bool(line.winning_line)
            # The second player can also win on a square where the first was not allowed to block.
            is_judged = (is_first and ply >= guessed) or is_winning
            if is_judged and _is_forbidden(_lines(line.format, pieces, square, Side.WHITE)):
                return ply + 1
            pieces[square] = line.pieces[square]
    return line.ply if _is_void(line, rule) else None


def _is_void(position: Position, rule: Rule) -> bool:
    """Whether it ends with a line that wins here, and not under the rule."""
    if not position.winning_line:
        return False
    last, side = position.landed[-1], position.turn.other
    lines = _lines(position.format, position.pieces, last, side)
    if rule is Rule.RENJU and side is Side.BLACK:
        return False
    fives = [line for line in lines if len(_run(line)) == 5]
    return not any(rule is not Rule.CARO or "oxxxxxo" not in line for line in fives)


def _is_forbidden(lines: Sequence[str]) -> bool:
    """Renju bars the first player from six in a row, two fours at once and two open threes.

    A three counts here even if its fourth stone would itself be forbidden, so the worst that can
    happen is a needless question.
    """
    lengths = [len(_run(line)) for line in lines]
    if 5 in lengths:
        return False
    fours = [1 if _is_open_four(line) else len(_fifths(line)) for line in lines]
    threes = [
        line
        for line, count in zip(lines, fours, strict=True)
        if not count and line.count(_OWN) > 2 and any(map(_is_open_four, _with_one_more(line)))
    ]
    return max(lengths) > 5 or sum(fours) > 1 or len(threes) > 1


def _lines(format: Format, pieces: Mapping[Square, Side], square: Square, side: Side) -> list[str]:
    """The four lines through a square, as they are with the side's piece on it."""
    column, row = COORDINATES[square]

    def seen(across: int, up: int) -> str:
        if not format.contains(column + across, row + up):
            return _EDGE
        owner = pieces.get(square_at(column + across, row + up)) if across or up else side
        return _FREE if owner is None else _OWN if owner is side else _OTHER

    reach = range(-_REACH, _REACH + 1)
    return ["".join(seen(far * across, far * up) for far in reach) for across, up in LINE_STEPS]


def _run(line: str) -> range:
    """The unbroken pieces through the middle."""
    before, after = line[:_REACH].rstrip(_OWN), line[_REACH:].lstrip(_OWN)
    return range(len(before), len(line) - len(after))


def _with_one_more(line: str) -> Iterable[str]:
    return (line[:at] + _OWN + line[at + 1 :] for at, each in enumerate(line) if each == _FREE)


def _fifths(line: str) -> list[str]:
    fuller = _with_one_more(line) if line.count(_OWN) > 3 else ()
    return [each for each in fuller if len(_run(each)) == 5]


def _is_open_four(line: str) -> bool:
    return len(_run(line)) == 4 and len(_fifths(line)) == 2
