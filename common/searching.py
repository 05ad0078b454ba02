"""Finding names as people type them."""

import re
import unicodedata

from django.db.models import Q

_LONGEST_TERM = 500  # no name is near it, and normalising a longer one could take seconds


def containing(term: str, *fields: str) -> Q:
    """In any letter case. SQLite's LIKE ignores case in ASCII only, so others use a pattern."""
    if len(term) > _LONGEST_TERM:
        return Q(pk__in=[])
    term = unicodedata.normalize("NFC", " ".join(term.split()))
    lookup, value = ("icontains", term) if term.isascii() else ("iregex", re.escape(term))
    return Q(*((f"{field}__{lookup}", value) for field in fields), _connector=Q.OR)
