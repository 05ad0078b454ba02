"""The 12-ply opening book for Four in a Row, from Markus Thill's `bitbully-databases` (MIT).

The file is a sorted list of five-byte entries: a big-endian position code, then a
value. The code walks up each column, writing 10 for White, 11 for Black and 0
to end the column. The value is 0 for a draw, and otherwise 100 minus the moves
left, negative when White loses. Only one of two mirror images is listed.
"""

from functools import cache

import numpy as np
from bitbully_databases import BitBullyDatabases
from numpy.typing import NDArray

from engine.compiled.jit import inline

Book = NDArray[np.uint8]

BOOK_EMPTY_SQUARES = 30
NOT_IN_BOOK = 99
_ENTRY_BYTES = 5
_SIGN = 1 << 31


@cache
def opening_book() -> Book:
    path = BitBullyDatabases.get_database_path("12-ply-dist")
    return np.asarray(np.memmap(path, np.uint8, mode="r"))


@inline
def _code(black: int, empty: int, flip: bool) -> int:
    code = 0
    for column in range(7):
        start = (6 - column if flip else column) * 7
        for bit in range(start, start + 6):
            if empty >> bit & 1:
                break
            code = code << 2 | 2 | black >> bit & 1
        code <<= 1
    return code << 1


@inline
def _find(book: Book, code: int) -> int:
    wanted = code ^ _SIGN  # the file is sorted as signed numbers
    low, high = 0, len(book) // _ENTRY_BYTES
    while low < high:
        middle = (low + high) // 2
        listed = 0
        for byte in range(4):
            listed = listed << 8 | book[middle * _ENTRY_BYTES + byte]
        listed ^= _SIGN
        if listed == wanted:
            return middle
        if listed < wanted:
            low = middle + 1
        else:
            high = middle
    return -1


@inline
def book_score(book: Book, black: int, empty: int) -> int:
    """White's score in a position of twelve pieces."""
    entry = _find(book, _code(black, empty, False))
    if entry < 0:
        entry = _find(book, _code(black, empty, True))
    if entry < 0:
        return NOT_IN_BOOK
    value = int(np.int8(book[entry * _ENTRY_BYTES + 4]))
    if value == 0:
        return 0
    moves_left = 100 - abs(value)
    score = (BOOK_EMPTY_SQUARES - moves_left) // 2 + 1
    return score if value > 0 else -score
