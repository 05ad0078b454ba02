"""Room codes: easy to read out, and slow to guess."""

import secrets
import unicodedata

from common.limits import RateLimit

# None of 0 O Q D, 1 I L J, 2 Z, 5 S, 8 B, 6 G, U V.
ALPHABET = "ACEFHKMNPRTWXY3479"
LENGTH = 6

WRONG_CODES = RateLimit(
    "wrong_codes_per_10min", 600, "Too many wrong codes came from your network. Wait ten minutes."
)


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def tidy(typed: str) -> str:
    """A code from what someone typed or pasted, even a whole link."""
    text = unicodedata.normalize("NFKC", typed[:200]).upper().rpartition("/R/")[2].partition("?")[0]
    return "".join(filter(str.isalnum, text))
