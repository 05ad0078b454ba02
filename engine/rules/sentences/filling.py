"""A code and its facts as one sentence."""

from collections.abc import Mapping, Sequence
from typing import Any

from common.quoting import quoted
from engine.rules.sentences import moves, records
from engine.rules.sentences.entries import ByFact, Plural

SENTENCES = moves.SENTENCES | records.SENTENCES

_MOST_LISTED = 6
# The facts that repeat what someone typed, and how many of their characters are shown.
_TYPED = {"word": 24} | dict.fromkeys(("line", "link", "moves", "charset", "value", "title"), 40)


class Language:
    """English. The site has a subclass for its reader's language."""

    def sentence(self, english: str) -> str:
        return english

    def plural(self, one: str, many: str, count: int) -> str:
        return one if count == 1 else many

    def number(self, number: int) -> str:
        return f"{number:,}"

    def either(self, words: Sequence[str]) -> str:
        return " or ".join(words)

    def say(self, code: str, facts: Mapping[str, Any]) -> str:
        entry = SENTENCES[code]
        if isinstance(entry, ByFact):
            entry = entry.cases.get(facts.get(entry.fact), entry.otherwise)
        if isinstance(entry, Plural):
            counted = facts[entry.counted]
            count = counted if isinstance(counted, int) else len(counted)
            words = self.plural(entry.one, entry.many, count)
        else:
            words = self.sentence(entry)
        return words % {name: self.shown(name, fact) for name, fact in facts.items()}

    def shown(self, name: str, fact: Any) -> object:
        if name in _TYPED:  # each language has its own quotation marks, in the sentence
            return quoted(fact, _TYPED[name])[1:-1]
        match name:
            case "squares" | "marks":
                return ", ".join([*fact[:_MOST_LISTED], *("…" * (len(fact) > _MOST_LISTED))])
            case "possible":
                return self.either(fact)
            case "limit":
                return self.number(fact)
        return fact
