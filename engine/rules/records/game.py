"""What reading a record gives: a game, and what the record says about it."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from engine.rules.position import Position, Result
from engine.rules.records.tree import Tree

LONGEST_NAME = 40


class Rule(StrEnum):
    """Ways to play five in a row other than this site's, which is called freestyle."""

    RENJU = "renju"
    EXACT_FIVE = "exact-five"
    CARO = "caro"


@dataclass(frozen=True, slots=True)
class Game:
    """White is whoever moved first, whatever the record calls them."""

    tree: Tree
    white: str = ""
    black: str = ""
    result: Result | None = None  # of the main line, perhaps by resignation
    guessed: int = 0  # the first moves, whose order was worked out from a position
    given: int = 0  # the first moves, which the record says that neither player made
    rule: Rule | None = None

    @classmethod
    def described(cls, tree: Tree, facts: Mapping[str, object]) -> Self:
        """From facts as anybody may have written them. One that makes no sense is left out."""
        longest = max(line.ply for line in tree.lines)
        result, rule = str(facts.get("result")), str(facts.get("rule"))
        return cls(
            tree,
            white=_name(facts.get("white")),
            black=_name(facts.get("black")),
            result=tree.lines[0].result or (Result(result) if result in set(Result) else None),
            guessed=min(_count(facts.get("guessed")), longest),
            given=min(_count(facts.get("given")), longest),
            rule=Rule(rule) if rule in set(Rule) else None,
        )

    @property
    def facts(self) -> dict[str, str]:
        """What `described` needs beside the moves."""
        facts = {
            "white": self.white,
            "black": self.black,
            "result": None if self.line.result else self.result,
            "guessed": self.guessed,
            "given": self.given,
            "rule": self.rule,
        }
        return {name: str(fact) for name, fact in facts.items() if fact}

    @property
    def line(self) -> Position:
        """The main line."""
        return self.tree.lines[0]

    @property
    def unplayed(self) -> int:
        """How many of the first moves nobody is known to have played, and so to answer for."""
        return max(self.guessed, self.given)


def _name(written: object) -> str:
    words = written[: 10 * LONGEST_NAME].split() if isinstance(written, str) else []
    return "".join(filter(str.isprintable, " ".join(words)))[:LONGEST_NAME].strip()


def _count(written: object) -> int:
    return int(text) if (text := str(written)).isdecimal() and len(text) < 4 else 0
