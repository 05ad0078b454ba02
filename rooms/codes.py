"""Codes for rooms and events: easy to read out, and slow to guess."""

import re
import secrets
import unicodedata
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

# None of 0 O Q D, 1 I L J, 2 Z, 5 S, 8 B, 6 G, U V.
ALPHABET = "ACEFHKMNPRTWXY3479"
LENGTH = 6
LONGEST_TEXT = 200  # that is searched for a code

_IN_A_LINK = re.compile(r"/[RE]/([^/?#]*)")

# One for each kind of thing that has a code. It gives that thing's page, or None.
FINDERS: list[Callable[[str], str | None]] = []
# For a code that is a secret, and so has no page. Each gets the posted text before the finders do.
# It answers, raises a `Refusal` to show beside the field, or gives None for another kind of text.
CODE_TAKERS: list[Callable[[HttpRequest, str], HttpResponse | None]] = []


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def unused_code() -> str:
    while page_for(code := new_code()):
        pass
    return code


def page_for(code: str) -> str | None:
    return next(filter(None, (find(code) for find in FINDERS)), None)


def tidy(typed: str) -> str:
    """A code from what someone typed or pasted, even a whole link."""
    text = unicodedata.normalize("NFKC", typed[:LONGEST_TEXT]).upper()
    linked = _IN_A_LINK.search(text)
    return "".join(filter(str.isalnum, linked[1] if linked else text.partition("?")[0]))
