"""What one side sees from an empty square along one line, and what that is worth knowing.

A *view* has a half for each way along the line, of `target` bits each. A half has a bit for each
square, nearest first, set where the side has a piece. A last set bit marks where sight ends: at a
wall, an enemy piece, or the furthest square that could share a winning line.

    O X . * . X X .     seen by X from *, with a target of five
    back: 0 0 1 1 0     an empty square, a piece, and the end
    ahead: 1 0 1 1 0    an empty square, two pieces, an empty square, and the end

Views that differ in nothing that matters share a *pattern*, which is an input of the network.
"""

from functools import cached_property, lru_cache
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray

Integers = NDArray[np.integer[Any]]

# A view's *traits* say what a piece on the square would do. A square adds up those of its four
# lines, so each is a small counter:  | near | builds | open threes | threats | wins |
_WIN, _THREAT, _OPEN_THREE, _BUILD, _NEAR = (1 << shift for shift in (0, 3, 7, 10, 13))
WINS = 7 * _WIN
THREATS, TWO_THREATS = 15 * _THREAT, 14 * _THREAT  # new winning squares
OPEN_THREES, TWO_OPEN_THREES = 7 * _OPEN_THREE, 6 * _OPEN_THREE  # a move short of two threats
BUILDS = 7 * _BUILD  # a move short of a threat
NEAR = 7 * _NEAR  # within two squares of a piece
TRAIT_BITS = 16
ANY_TRAIT = (1 << TRAIT_BITS) - 1

_NEAREST = 2  # squares each way that a pattern keeps exactly
# Open lines are counted by the pieces that they lack, from one to "five or more", up to these.
_MOST_LINES = (1, 2, 3, 3, 3)


class Patterns:
    """Stored models rely on the patterns' numbers.

    A target of ten has a million views, so this works on tables of small numbers, with a row for
    each half ahead and a column for each half behind.
    """

    def __init__(self, target: int) -> None:
        halves = np.arange(1, 1 << target, dtype=np.int32)
        self._target, self._in_sight = target, _ends(halves) - 1
        self._pieces = halves & self._in_sight
        self._lacking = _lacking(self._in_sight, self._pieces, target)

        grade = np.zeros(self._lacking.shape[1:], np.uint16)
        for lack, most in enumerate(_MOST_LINES, 1):
            lines = (self._lacking == lack).sum(axis=0, dtype=np.uint8)
            grade = grade * 4 + np.minimum(lines, most)
        nearest = _nearest(halves).astype(np.uint16)
        self._grade, self._codes = grade, code(grade, nearest, nearest[:, None]) * (grade > 0)
        self._found = found = np.flatnonzero(np.bincount(self._codes.ravel()))

        # By pattern. These mean the same whatever the target.
        self.grades: Integers = found >> 6  # equal where the open lines are as many and as full
        self.back: Integers = found >> 3 & 7  # the nearest squares of that half
        self.ahead: Integers = found & 7

    @property
    def shapes(self) -> Integers:
        """Equal for mirror images."""
        return code(self.grades, *np.sort((self.back, self.ahead), axis=0))

    @cached_property
    def facts(self) -> Integers:
        """By view: | its empty squares: 32 bits | pattern: 16 bits | traits: 16 bits |"""
        target, pieces = self._target, self._pieces
        pattern = np.searchsorted(self._found, np.arange(1 << 16))[self._codes]
        near = _NEAR * (pieces % (1 << _NEAREST) > 0)
        half_facts = (self._in_sight ^ pieces).astype(np.int64) << 32
        facts = np.zeros((1 << target, 1 << target), np.int64)
        facts[1:, 1:] = pattern << TRAIT_BITS | half_facts + near | (half_facts << target)[:, None]
        facts[1:, 1:] |= near[:, None]
        lacks_three_or_fewer = self._grade >= 4 ** (len(_MOST_LINES) - 3)
        ahead, back = np.nonzero(lacks_three_or_fewer)
        gaps = _gaps(_in_line(pieces[back], pieces[ahead], target), target)
        facts[ahead + 1, back + 1] |= _traits(gaps, self._lacking[:, ahead, back])
        return facts.ravel()


def code(grade: Integers, one_half: Integers, other_half: Integers) -> Integers:
    return grade << 6 | one_half << 3 | other_half


@lru_cache(maxsize=4)
def patterns_of(target: int) -> Patterns:
    return Patterns(target)


def _lacking(in_sight: Integers, pieces: Integers, target: int) -> NDArray[np.uint8]:
    """For each line through the square, the pieces that it lacks, or 0 if it is blocked."""
    spans = (1 << np.arange(target)[:, None]) - 1
    empty, is_open = np.bitwise_count(spans & ~pieces), in_sight >= spans
    lacking = np.minimum(empty[:, :, None] + (empty[::-1, None] + 1), len(_MOST_LINES))
    return np.asarray(lacking * (is_open[:, :, None] & is_open[::-1, None]))


def _ends(halves: Integers) -> Integers:
    return np.asarray(1 << np.log2(halves).astype(halves.dtype))


def _nearest(halves: Integers) -> Integers:
    end = 1 << _NEAREST
    return np.where(halves >= end, halves % end | end, halves)


def _in_line(back: Integers, ahead: Integers, target: int) -> Integers:
    """Two halves as one row of bits, with a 0 for the square itself in the middle."""
    turned = sum((back >> far & 1) << target - 2 - far for far in range(target - 1))
    return np.asarray(turned | ahead << target)


def _gaps(pieces: Integers, target: int) -> Integers:
    """For each line through the square, its other empty squares."""
    lines = ((1 << target) - 1) << np.arange(target, dtype=pieces.dtype)[:, None]
    return np.asarray(lines & ~(pieces | 1 << target - 1))


def _traits(gaps: Integers, lacking: NDArray[np.uint8]) -> Integers:
    threats = np.bitwise_count(np.bitwise_or.reduce(gaps * (lacking == 2))).astype(np.int64)
    is_open_three = np.zeros(gaps.shape[1], bool)
    for one, other in combinations(gaps * (lacking == 3), 2):
        is_open_three |= (one & other != 0) & (one != other)
    wins, builds = (lacking == 1).any(axis=0), (lacking == 3).any(axis=0) & (threats == 0)
    counted = _THREAT * threats.clip(max=2) + _OPEN_THREE * is_open_three
    return np.asarray(_WIN * wins + counted + _BUILD * builds)
