"""What a table of sentences holds.

The two functions translate nothing. They have Django's names so that their text is extracted.
"""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Plural:
    one: str
    many: str
    counted: str  # the name of a fact, which is a number or a list


@dataclass(frozen=True)
class ByFact:
    """A whole sentence for each value of a fact, since other languages would inflect its word."""

    fact: str
    cases: Mapping[object, str | Plural]  # under None, the sentence for when it is not known
    otherwise: str | Plural = ""


Entry = str | Plural | ByFact


def gettext_noop(sentence: str) -> str:
    return sentence


def ngettext_lazy(one: str, many: str, counted: str) -> Plural:
    return Plural(one, many, counted)
