"""Words and sentences, joined as the reader's language joins them."""

from collections.abc import Iterable
from functools import reduce

from django.utils.translation import gettext, pgettext


def listed(items: Iterable[object]) -> str:
    """As in "a, b and c"."""
    # Translators: The end of a list. "others" is one item, or several with commas between them.
    return _joined(items, gettext("%(others)s and %(last)s"))


def listed_or(items: Iterable[object]) -> str:
    """As in "a, b or c"."""
    # Translators: The end of a list. "others" is one item, or several with commas between them.
    return _joined(items, gettext("%(others)s or %(last)s"))


def as_paragraph(*sentences: object) -> str:
    """Whole sentences, one after another. Empty ones are left out."""
    # Translators: Leave out the space if your language puts none between sentences.
    pair = pgettext("two whole sentences", "%(sentence)s %(next)s")
    said = [str(sentence) for sentence in sentences if sentence] or [""]
    return reduce(lambda before, each: pair % {"sentence": before, "next": each}, said)


def aside(words: object) -> str:
    """In brackets, to go straight after a name."""
    # Translators: As in "Computer (casual)". With the space before it, if your language has one.
    return pgettext("after a name", " (%(aside)s)") % {"aside": words}


def _joined(items: Iterable[object], ending: str) -> str:
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    # Translators: With the space after it, if your language has one.
    comma = pgettext("between the items of a list", ", ")
    return ending % {"others": comma.join(words[:-1]), "last": words[-1]}
