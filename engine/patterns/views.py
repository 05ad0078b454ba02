"""What one side sees from an empty square along one line, and what that is worth knowing.

A *view* has a half for each way along the line, of `target` bits each. A half has a bit for each
square, nearest first, set where the side has a piece. A last set bit marks where sight ends: at a
wall, an enemy piece, or the furthest square that could share a winning line.

    O X . * . X X .     seen by X from *, with a target of five
    back: 0 0 1 1 0     an empty square, a piece, and the end
    ahead: 1 0 1 1 0    an empty square, two pieces, an empty square, and the end

Views that differ in nothing that matters share a *pattern*, which is an input of the network.
"""

from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

Integers = NDArray[np.int64]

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


@dataclass(frozen=True)
class Patterns:
    facts: Integers  # by view: | its empty squares: 32 bits | pattern: 16 bits | traits: 16 bits |
    grades: Integers  # by pattern: equal where the open lines are as many and as full
    shapes: Integers  # by pattern: equal for mirror images


@lru_cache(maxsize=4)
def patterns_of(target: int) -> Patterns:
    """Stored models rely on the patterns' numbers."""
    halves = np.arange(1, 1 << target)
    back, ahead = (each.ravel() for each in np.meshgrid(halves, halves))
    in_sight = _ends(back) - 1, _ends(ahead) - 1
    pieces = back & in_sight[0], ahead & in_sight[1]
    gaps = _gaps(_in_line(*in_sight, target), _in_line(*pieces, target), target)
    lacking = np.where(gaps < 0, 0, np.bitwise_count(gaps) + 1).clip(max=len(_MOST_LINES))

    grade = np.zeros(len(back), np.int64)
    for lack, most in enumerate(_MOST_LINES, 1):
        grade = grade * 4 + (lacking == lack).sum(axis=0).clip(max=most)
    left, right = (_nearest(half) * (grade > 0) for half in (back, ahead))
    _, first, pattern = np.unique(grade << 6 | left << 3 | right, True, True)
    shape = grade << 6 | np.minimum(left, right) << 3 | np.maximum(left, right)

    traits = _traits(gaps, lacking) + _NEAR * ((pieces[0] | pieces[1]) % (1 << _NEAREST) > 0)
    empty = in_sight[0] ^ pieces[0] | (in_sight[1] ^ pieces[1]) << target
    facts = np.zeros(1 << 2 * target, np.int64)
    facts[back | ahead << target] = empty << 32 | pattern << TRAIT_BITS | traits
    return Patterns(facts, grade[first], shape[first])


def _ends(halves: Integers) -> Integers:
    return np.asarray(1 << np.log2(halves).astype(np.int64))


def _nearest(halves: Integers) -> Integers:
    end = 1 << _NEAREST
    return np.where(halves >= end, halves % end | end, halves)


def _in_line(back: Integers, ahead: Integers, target: int) -> Integers:
    """Two halves as one row of bits, with a 0 for the square itself in the middle."""
    turned = sum((back >> far & 1) << target - 2 - far for far in range(target - 1))
    return np.asarray(turned | ahead << target)


def _gaps(in_sight: Integers, pieces: Integers, target: int) -> Integers:
    """For each line through the square, its other empty squares, or -1 if it is blocked."""
    others = (((1 << target) - 1) << np.arange(target)[:, None]) ^ 1 << target - 1
    return np.where(in_sight & others == others, others & ~pieces, -1)


def _traits(gaps: Integers, lacking: Integers) -> Integers:
    threats = np.bitwise_count(np.bitwise_or.reduce(gaps * (lacking == 2))).astype(np.int64)
    is_open_three = np.zeros(gaps.shape[1], bool)
    for one, other in combinations(gaps * (lacking == 3), 2):
        is_open_three |= (one & other != 0) & (one != other)
    wins, builds = (lacking == 1).any(axis=0), (lacking == 3).any(axis=0) & (threats == 0)
    counted = _THREAT * threats.clip(max=2) + _OPEN_THREE * is_open_three
    return np.asarray(_WIN * wins + counted + _BUILD * builds)
