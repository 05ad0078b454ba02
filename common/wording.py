"""Lists of words, joined as the reader's language joins them."""

from collections.abc import Iterable

from django.utils.translation import gettext, pgettext


def listed(items: Iterable[object]) -> str:
    """As in "a, b and c"."""
    # Translators: The end of a list. "others" is one item, or several with commas between them.
    return _joined(items, gettext("%(others)s and %(last)s"))


def listed_or(items: Iterable[object]) -> str:
    """As in "a, b or c"."""
    # Translators: The end of a list. "others" is one item, or several with commas between them.
    return _joined(items, gettext("%(others)s or %(last)s"))


def _joined(items: Iterable[object], ending: str) -> str:
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    # Translators: With the space after it, if your language has one.
    comma = pgettext("between the items of a list", ", ")
    return ending % {"others": comma.join(words[:-1]), "last": words[-1]}
