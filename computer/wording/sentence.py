"""A sentence that names a side is written for each of them, since other languages inflect."""

from enum import Enum, auto
from typing import NamedTuple

from django_stubs_ext import StrOrPromise

from engine.coaching.reasons.codes import Code
from engine.rules.position import Side


class Sided(NamedTuple):
    """By whom the remark is about, which is not always the side that it names."""

    white: StrOrPromise
    black: StrOrPromise


class Shape(Enum):
    """What tells apart the sentences for one code."""

    ROW = auto()
    COLUMN = auto()
    DIAGONAL = auto()
    SINGLE = auto()  # a forcing sequence of one move
    CHANCE = auto()  # random gravity may turn another way


Sentence = StrOrPromise | Sided
Key = tuple[Code, Shape | None]


def say(sentence: Sentence, side: Side | None, **facts: object) -> str:
    if isinstance(sentence, Sided):
        sentence = sentence.white if side is Side.WHITE else sentence.black
    return str(sentence) % facts
