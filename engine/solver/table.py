"""The transposition table. An entry is one word:

     63              22 21   16 15   10 9      0
    | rest of the hash | upper | lower | effort |

The hash is a bijection of the position's key, and the bucket number holds its
other 22 bits, so two different positions never match.
"""

from engine.compiled.jit import Record, inline
from engine.compiled.machine import prefetch
from engine.compiled.vectors import Lanes, where
from engine.solver.bitboards import line_squares, line_starts, mirrored, starts_touching
from engine.solver.workspace import DEAD_PIECES, TABLE_BITS

_ODD_MULTIPLIER = 0x5851F42D4C957F2D
_FIELD = 63
_EFFORT = 1023
_BIAS = 32
_BUCKETS = (1 << TABLE_BITS) - 1
NO_BOUND = 31
MISSING = (NO_BOUND + _BIAS) << 16 | (_BIAS - NO_BOUND) << 10


@inline
def _open_squares(allowed: Lanes, empty: Lanes, step: int) -> Lanes:
    return line_squares(line_starts(allowed, step) & starts_touching(empty, step), step)


@inline
def _on_open_lines(work: Record, pieces: Lanes, empty: Lanes) -> Lanes:
    """The squares of every unfinished line that holds only `pieces`."""
    allowed = pieces | empty
    return (
        _open_squares(allowed, empty, 1)
        | _open_squares(allowed, empty, work.height)
        | _open_squares(allowed, empty, work.height + 1)
        | _open_squares(allowed, empty, work.height + 2)
    )


@inline
def hash_of(work: Record, mover: Lanes, waiter: Lanes, empty: Lanes, mirror: bool) -> Lanes:
    """Equal for positions that differ only in pieces that no longer matter."""
    if work.rules & DEAD_PIECES:
        useless = waiter & ~_on_open_lines(work, waiter, empty)
        mover |= useless & ~_on_open_lines(work, mover | useless, empty)
    key = mover + (work.board ^ empty) + work.floor
    if mirror:
        image = mirrored(work, key)
        key = where(key - image, image, key)
    return key * _ODD_MULTIPLIER


@inline
def _bucket(hashed: int) -> int:
    return (hashed >> (64 - TABLE_BITS) & _BUCKETS) * 2


@inline
def _matches(entry: int, hashed: int) -> bool:
    return (entry ^ (hashed << TABLE_BITS)) >> TABLE_BITS == 0 and entry != 0


@inline
def expect(work: Record, hashed: int) -> None:
    prefetch(work.table, _bucket(hashed))


@inline
def look_up(work: Record, hashed: int) -> int:
    bucket = _bucket(hashed)
    costly, recent = work.table[bucket], work.table[bucket + 1]
    found = where(_matches(recent, hashed), recent, MISSING)
    return where(_matches(costly, hashed), costly, found)


@inline
def remember(work: Record, hashed: int, lower: int, upper: int, effort: int) -> None:
    """A bucket keeps its costliest result, and its latest."""
    bucket = _bucket(hashed)
    costly = work.table[bucket]
    entry = hashed << TABLE_BITS | (upper + _BIAS) << 16 | (lower + _BIAS) << 10 | effort
    if _matches(costly, hashed):
        work.table[bucket] = entry
    elif effort >= costly & _EFFORT:
        work.table[bucket] = entry
        work.table[bucket + 1] = costly
    else:
        work.table[bucket + 1] = entry


@inline
def lower_bound(entry: int) -> int:
    return (entry >> 10 & _FIELD) - _BIAS


@inline
def upper_bound(entry: int) -> int:
    return (entry >> 16 & _FIELD) - _BIAS
