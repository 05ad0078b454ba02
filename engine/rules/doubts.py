"""Why a text or a position gives no game yet: a code with facts, for the site to put in words."""

from collections.abc import Iterable
from enum import StrEnum, auto

from engine.rules.errors import RulesError


class Code(StrEnum):
    # Questions, each with the answers that it takes.
    LANDS_ELSEWHERE = auto()
    DOES_NOT_FIT = auto()
    OTHER_SIZE = auto()
    WHICH_BOARD = auto()
    COUNTED_FROM = auto()
    DIGITS = auto()
    LINES = auto()
    WHO_STARTED = auto()
    OTHER_RULE = auto()
    # A position that no order of moves gives.
    FLOATING = auto()
    UNEVEN = auto()
    WRONG_TURN = auto()
    TWO_WINNERS = auto()
    PLAYED_ON = auto()
    NO_ORDER = auto()
    GAVE_UP = auto()
    # A record that cannot be read.
    RAGGED = auto()
    NO_SUCH_SIZE = auto()
    MARKS = auto()
    BOARD_LENGTH = auto()
    BOARD_VALUE = auto()
    HEADER = auto()
    OTHER_MOVES = auto()
    OTHER_TITLE = auto()
    OTHER_GAME = auto()
    LATE_SET_UP = auto()
    CHARSET = auto()
    GARBLED = auto()
    NOT_TEXT = auto()
    TOO_LONG = auto()
    TOO_MANY = auto()


class Doubt(RulesError):
    """With `answers` it is a question, and reading again with one of them settles it."""

    def __init__(self, code: Code, answers: Iterable[str] = (), **facts: object) -> None:
        super().__init__(code)
        self.code, self.answers, self.facts = code, tuple(dict.fromkeys(answers)), facts
