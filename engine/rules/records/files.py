"""A file's bytes as text."""

import math
import re
from contextlib import suppress

from charset_normalizer import from_bytes
from sgfmill import sgf_grammar

from engine.rules.codes import Code
from engine.rules.errors import Doubt

_USUAL = ["utf_8", "utf_16", "cp1252"]
_CHARSET = re.compile(rb"(?<![A-Z])CA\s*\[\s*([\w-]{1,20})\s*\]")
# What programs mean by these names.
_SUPERSETS = {"shiftjis": "cp932", "sjis": "cp932", "gb2312": "gb18030", "euckr": "cp949"}


def text_of(data: bytes) -> str:
    if re.search(rb"\(\s*;", data) and (declared := _CHARSET.search(data)):
        return _sgf_text(data, declared[1].decode())
    # A board of emoji looks like no language, so the order of preference is ours.
    possible = from_bytes(data, cp_isolation=_USUAL, threshold=math.inf, preemptive_behaviour=False)
    found = min(possible, key=lambda each: each.encoding not in _USUAL[:2], default="\0")
    if "\0" in (text := str(found)):
        raise Doubt(Code.NOT_TEXT)
    return text


def _sgf_text(data: bytes, charset: str) -> str:
    """In Shift_JIS, Big5 and GBK, the second byte of a letter may be that of `\\` or `]`.

    Some programs escape that byte and some do not. The wrong assumption runs two properties
    together and so loses a move, which is why the reading that has more of them is the right one.
    An editor may also have saved the file as UTF-8 and left its `CA` as it was.
    """
    encoding = _SUPERSETS.get(re.sub(r"[-_]", "", charset.lower()), charset)
    try:
        readings = [data.decode(each, "replace") for each in ("utf-8-sig", encoding)]
    except (LookupError, UnicodeError):
        raise Doubt(Code.CHARSET, charset=charset) from None
    with suppress(ValueError):
        games = sgf_grammar.parse_sgf_collection(data)
        branches = list(games)
        for branch in branches:  # which grows as we go
            branches += branch.children
            for values in (values for node in branch.sequence for values in node.values()):
                texts = [sgf_grammar.text_value(raw).decode(encoding, "replace") for raw in values]
                values[:] = [sgf_grammar.escape_text(text.encode()) for text in texts]
        readings.append(b"".join(map(sgf_grammar.serialise_game_tree, games)).decode())
    return min(readings, key=lambda text: (-_property_count(text), text.count("\ufffd")))


def _property_count(text: str) -> int:
    data, count, at = text.encode(errors="replace"), 0, 0
    while (found := sgf_grammar.tokenise(data, at))[0]:
        count, at = count + sum(kind == "I" for kind, _ in found[0]), found[1]
    return count
