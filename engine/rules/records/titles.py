"""What a title says of a game beside its name: a size, a target, or rules that are not ours."""

import re
from contextlib import suppress
from dataclasses import replace

from engine.rules.codes import Code
from engine.rules.errors import Doubt, FormatError
from engine.rules.formats import Format

_TARGETS = {"three": 3, "four": 4, "five": 5, "six": 6, "seven": 7}
_NUMBER = "|".join(["[3-9]", *_TARGETS])
_SIDE = "([3-9]|[12][0-9])"

SIZE = re.compile(rf"\b{_SIDE} ?[x×] ?{_SIDE}\b")
# Not inside a remark, such as "I had three in a row".
TARGET = re.compile(rf"^\W*(?:connect[ -]?({_NUMBER})\b|({_NUMBER})[ -]in[ -]a[ -]row\W*$)", re.M)

_OTHER_GAME = re.compile(
    r"\b(?:pente|ninuki|keryo|connect6|pop-?out|pop out(?=\W*$)|pop ?(?:10|ten)|mis[eè]re"
    r"|ultimate(?= tic)|notakto|reversi)\b",
    re.MULTILINE,
)


def sized(format: Format, titles: str) -> Format:
    """On the board that a title gives, if it is square. Otherwise either side may be the width."""
    if (size := SIZE.search(titles)) and size[1] == size[2]:
        with suppress(FormatError):
            return replace(format, width=int(size[1]), height=int(size[2]))
    return format


def require_suited(titles: str, format: Format) -> None:
    require_our_rules(titles)
    for size in SIZE.finditer(titles):
        if sorted(map(int, size.groups())) != sorted((format.width, format.height)):
            raise Doubt(Code.OTHER_TITLE, title=size[0], chosen=format)
    for target in TARGET.finditer(titles):
        number = target[1] or target[2]
        if int(_TARGETS.get(number, number)) != format.target:
            raise Doubt(Code.OTHER_TITLE, title=target[0].strip(), chosen=format)


def require_our_rules(titles: str) -> None:
    if name := _OTHER_GAME.search(titles.lower()):
        raise Doubt(Code.OTHER_GAME, title=name[0])
