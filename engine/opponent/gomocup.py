"""The Gomocup protocol, by which Gomoku's tournament managers and boards run an engine.

A point is "x,y", counted from zero. Only freestyle is played: five or more in a row win.
"""

import math
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, takewhile, zip_longest

from common.quoting import quoted
from engine.models import AnyModel
from engine.opponent.computer import THINKING_SECONDS, Computer
from engine.opponent.strengths import Strength
from engine.rules.errors import RulesError
from engine.rules.formats import Format
from engine.rules.gravity import Gravity
from engine.rules.position import Position
from engine.rules.squares import COORDINATES, Square, square_at

_TARGET = 5
_MOVES_TO_PLAN_FOR = 20  # of the time that is left for the whole game
_MARGIN = 0.005  # seconds of each turn that are kept for answering
_OURS, _THEIRS = 1, 2


class Brain:
    def __init__(self, model_for: Callable[[Format], AnyModel | None]) -> None:
        self._model_for = model_for
        self._position: Position | None = None
        self._model: AnyModel | None = None
        self._settings: dict[str, int] = {}

    def answers(self, lines: Iterable[str]) -> Iterator[str]:
        commands = filter(None, (line.strip() for line in lines))
        for line in commands:
            word, *rest = line.split(maxsplit=1)
            if word.upper() == "END":
                return
            try:
                if answer := self._obey(word.upper(), "".join(rest), commands):
                    yield answer
            except RulesError as error:
                yield f"ERROR {error}"

    def _obey(self, command: str, text: str, later_lines: Iterator[str]) -> str | None:
        match command:
            case "START":
                return self._start(*_numbers(text, 1) * 2)
            case "RECTSTART":
                return self._start(*_numbers(text, 2))
            case "RESTART":
                return self._start(self._game.format.width, self._game.format.height)
            case "INFO":
                if setting := re.fullmatch(r"(\w+)\s+(\d{1,18})", text):
                    self._settings[setting[1].lower()] = int(setting[2])
                return None
            case "BEGIN":
                return self._reply(Position(self._game.format))
            case "TURN":
                return self._reply(self._game.play(self._square(*_numbers(text, 2))))
            case "BOARD":
                stones = list(takewhile(lambda line: line.upper() != "DONE", later_lines))
                return self._reply(self._set_up(stones))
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

    @property
    def _seconds(self) -> float:
        turn = self._settings.get("timeout_turn", THINKING_SECONDS * 1000)
        left = self._settings.get("time_left", self._settings.get("timeout_match", 0))
        is_untimed = not left or self._settings.get("timeout_match") == 0
        share = math.inf if is_untimed else left / _MOVES_TO_PLAN_FOR
        return max(min(turn, share) / 1000 - _MARGIN, 0.001)

    def _start(self, width: int, height: int) -> str:
        self._position = Position(Format(width, height, _TARGET, Gravity.OFF))
        self._model = self._model_for(self._position.format)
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
        if len(ours) + len(theirs) < len(points) or len(theirs) - len(ours) not in (0, 1):
            raise RulesError("The opponent (2) must have as many stones as we (1) do, or one more.")
        turns = zip_longest(theirs, ours) if len(theirs) > len(ours) else zip_longest(ours, theirs)
        return Position.after(self._game.format, list(filter(None, chain(*turns))))

    def _take_back(self, square: Square) -> str:
        if self._game.landed[-1:] != (square,):
            raise RulesError("Only the last move can be taken back.")
        self._position = self._game.rewound(self._game.ply - 1)
        return "OK"

    def _reply(self, position: Position) -> str:
        if self._settings.get("rule"):
            raise RulesError("Only freestyle, rule 0, is played.")
        if position.result:
            raise RulesError("The game is already over.")
        move = Computer(Strength.STRATEGIC, self._seconds, self._model).move(position)
        self._position = position.play(move)
        return "{},{}".format(*COORDINATES[move])


def _numbers(text: str, count: int) -> list[int]:
    parts = [part.strip() for part in text.split(",")]
    if len(parts) != count or not all(re.fullmatch(r"[0-9]{1,9}", part) for part in parts):
        wanted = "a number" if count == 1 else f"{count} numbers with commas between them"
        raise RulesError(f"{quoted(text)} is not {wanted}.")
    return [int(part) for part in parts]
