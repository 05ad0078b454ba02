"""What the rules refuse, in the reader's language. `engine.rules.sentences` has the English."""

from collections.abc import Sequence

from django.utils.formats import number_format
from django.utils.translation import gettext, ngettext

from common.wording import listed_or
from engine.rules.errors import RulesError
from engine.rules.sentences.filling import Language


class ReadersLanguage(Language):
    def sentence(self, english: str) -> str:
        return gettext(english)

    def plural(self, one: str, many: str, count: int) -> str:
        return ngettext(one, many, count)

    def number(self, number: int) -> str:
        return number_format(number, force_grouping=True)

    def either(self, words: Sequence[str]) -> str:
        return listed_or(words)


def worded(error: RulesError) -> str:
    return error.worded_in(ReadersLanguage())


def explained(error: RulesError) -> str:
    """For someone who gave many moves at once."""
    return error.explained_in(ReadersLanguage())
