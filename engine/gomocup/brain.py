"""The protocol's commands. A point is "x,y", counted from zero."""

import re
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, takewhile, zip_longest
from random import Random

from common.quoting import quoted
from engine.gomocup import swap2
from engine.gomocup.terms import Terms
from engine.models import AnyModel
from engine.opponent.computer import Computer
from engine.opponent.strengths import Strength
from engine.rules.errors import RulesError
from engine.rules.formats import Format
from engine.rules.gravity import Gravity
from engine.rules.position import Position
from engine.rules.squares import COORDINATES, Square, square_at

_TARGET = 5
_OURS, _THEIRS = 1, 2


class Brain:
    def __init__(self, model_for: Callable[[Format], AnyModel | None]) -> None:
        self._model_for = model_for
        self._position: Position | None = None
        self._model: AnyModel | None = None
        self._terms = Terms()

    def answers(self, lines: Iterable[str]) -> Iterator[str]:
        commands = filter(None, (line.strip() for line in lines))
        for line in commands:
            word, *rest = line.split(maxsplit=1)
            if word.upper() == "END":
                return
            started = time.monotonic()
            try:
                answer = self._obey(word.upper(), "".join(rest), commands)
            except RulesError as error:
                answer = f"ERROR {error}"
            self._terms.left -= time.monotonic() - started  # unless the manager says otherwise
            if answer:
                yield answer

    def _obey(self, command: str, text: str, later_lines: Iterator[str]) -> str | None:
        match command:
            case "START":
                return self._start(*_numbers(text, 1) * 2)
            case "RECTSTART":
                return self._start(*_numbers(text, 2))
            case "RESTART":
                return self._start(self._game.format.width, self._game.format.height)
            case "INFO":
                self._terms.note(text)
                return None
            case "BEGIN":
                return self._reply(Position(self._game.format))
            case "TURN":
                return self._reply(self._game.play(self._square(*_numbers(text, 2))))
            case "BOARD":
                return self._reply(self._set_up(_until_done(later_lines)))
            case "SWAP2BOARD":
                return self._swap2(_until_done(later_lines))
            case "TAKEBACK":
                return self._take_back(self._square(*_numbers(text, 2)))
            case "ABOUT":
                return 'name="Plumbline"'
        return f"UNKNOWN There is no command {quoted(command)}."

    @property
    def _game(self) -> Position:
        if self._position is None:
            raise RulesError("Send START first.")
        return self._position

    def _start(self, width: int, height: int) -> str:
        self._position = Position(Format(width, height, _TARGET, Gravity.OFF))
        self._model = self._model_for(self._position.format)
        self._terms.start_again()
        # The first search of a format sets its tables up, which must not cost a turn's time.
        Computer(Strength.STRATEGIC, 0.001, self._model).move(self._position)
        return "OK"

    def _square(self, column: int, row: int) -> Square:
        if not self._game.format.contains(column, row):
            raise RulesError(f"{column},{row} is off the board.")
        return square_at(column, row)

    def _set_up(self, stones: list[str]) -> Position:
        points = [_numbers(line, 3) for line in stones]
        ours, theirs = (
            [self._square(x, y) for x, y, owner in points if owner == side]
            for side in (_OURS, _THEIRS)
        )
        if len(ours) + len(theirs) < len(points):
            raise RulesError("A stone is ours (1) or theirs (2). Continuous games are not played.")
        if len(theirs) - len(ours) not in (0, 1):
            raise RulesError("The opponent (2) must have as many stones as we (1) do, or one more.")
        turns = zip_longest(theirs, ours) if len(theirs) > len(ours) else zip_longest(ours, theirs)
        return Position.after(self._game.format, list(filter(None, chain(*turns))))

    def _take_back(self, square: Square) -> str:
        """BOARD gives its stones in any order, so any stone of the last mover may be the last."""
        moves = list(self._game.landed)
        if square not in moves[::-2]:
            raise RulesError("Only the last move can be taken back.")
        moves[moves.index(square)] = moves[-1]
        self._position = Position.after(self._game.format, moves[:-1])
        return "OK"

    def _swap2(self, stones: list[str]) -> str:
        self._terms.require_playable()
        format, seconds = self._game.format, self._terms.seconds
        if not stones:
            self._position = swap2.propose(format, self._model, seconds, Random())
            return _points(self._position.landed)
        if len(stones) not in (swap2.FIRST_STONES, swap2.FIRST_STONES + 2):
            raise RulesError(f"SWAP2BOARD takes no stones, three or five, and not {len(stones)}.")
        position = Position.after(format, [self._square(*_numbers(each, 2)) for each in stones])
        best = swap2.judge(position, self._model, seconds)
        self._position = position if best.score < 0 else position.play(best.move)
        return "SWAP" if best.score < 0 else _points([best.move])

    def _reply(self, position: Position) -> str:
        self._terms.require_playable()
        if position.result:
            raise RulesError("The game is already over.")
        move = Computer(Strength.STRATEGIC, self._terms.seconds, self._model).move(position)
        self._position = position.play(move)
        return _points([move])


def _until_done(lines: Iterator[str]) -> list[str]:
    return list(takewhile(lambda line: line.upper() != "DONE", lines))


def _points(squares: Sequence[Square]) -> str:
    return " ".join("{},{}".format(*COORDINATES[square]) for square in squares)


def _numbers(text: str, count: int) -> list[int]:
    parts = [part.strip() for part in text.split(",")]
    if len(parts) != count or not all(re.fullmatch(r"[0-9]{1,9}", part) for part in parts):
        wanted = "a number" if count == 1 else f"{count} numbers with commas between them"
        raise RulesError(f"{quoted(text)} is not {wanted}.")
    return [int(part) for part in parts]
