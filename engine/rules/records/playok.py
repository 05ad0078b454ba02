"""PlayOK's Gomoku records.

Its two seats take turns to write. During the opening a seat may write the colour that it takes, or
`--` for nothing, in place of a stone. The stones alternate whoever puts them down, and the tags and
the result are the seats': "Black" is the one that wrote first.
"""

import re
from collections.abc import Mapping

from engine.rules import movetext
from engine.rules.codes import Code
from engine.rules.errors import RulesError
from engine.rules.formats import Format
from engine.rules.records import headers, other_rules, sgf
from engine.rules.records.context import GOMOKU
from engine.rules.records.game import Game, Rule
from engine.rules.records.tree import Tree

_GAME_TYPE = re.compile(r"\[gametype\W+61(?:,([0-9]{1,2}))?\b")
_TAG = re.compile(r"\[[a-z]+\s+[\"“][^\n]{0,200}?[\"”]\]")
_OPENING = re.compile(
    r"(?<!\S)1\.\s*[a-z][0-9].{0,70}?(?<!\S)(?:white|black)\s+(?:[2-6]\.|--)", re.S
)
_MARKER = re.compile(r"(?<![^\s.])(?:(?:white|black)(?! (?:wins|won|resign))|--|[–—])(?!\S)")
_STAND_IN = "z0"  # takes a marker's place, so that the moves' numbers can be checked
_LONGEST_OPENING = 12


def is_record(text: str) -> bool:
    return bool(_GAME_TYPE.search(text) or _OPENING.search(text))


def split(text: str, chosen: Format) -> tuple[str, Format]:
    """The text without its tags, and with a square for each marker; and the board."""
    found = _GAME_TYPE.search(text)
    usual = chosen if sgf.suits(chosen) else GOMOKU
    format = Format.parse(f"{found[1]}x{found[1]}-5-off") if found and found[1] else usual
    return _MARKER.sub(_STAND_IN, _TAG.sub("", text)), format


def read(written: str, format: Format, labels: Mapping[str, str]) -> Game:
    """`written` is the moves, out of what `split` gave."""
    words = movetext.read(written, format)
    opening = [word for word in words[:_LONGEST_OPENING] if word != _STAND_IN]
    later = ["--" if word == _STAND_IN else word for word in words[_LONGEST_OPENING:]]
    if not opening:
        raise RulesError(Code.NO_MOVES)
    position = other_rules.replayed(format, opening + later, Rule.EXACT_FIVE)
    facts = headers.facts_in(labels, is_black_first=True)
    if (len(words) - len(opening + later)) % 2:
        facts = headers.swapped(facts)
    return Game.described(Tree.of(position), {**facts, "rule": Rule.EXACT_FIVE})
