"""Placing and lifting pieces, and finding the cells where a piece would do something."""

from numba import types

from engine.compiled.jit import Record, inline, kernel
from engine.compiled.machine import lowest_bit_index
from engine.compiled.spans import any_bits, read_32, set_lanes
from engine.compiled.vectors import Lanes, where
from engine.patterns.views import ANY_TRAIT, TRAIT_BITS, WINS
from engine.patterns.workspace import PATTERN_ROWS, SPAN, WORK
from engine.rules.formats import MAX_TARGET
from engine.search.constants import BLACK, NO_CELL, TOO_MANY, WHITE

EVERY_CELL = 0  # in place of traits to look for
# Masking an index shows the compiler that it is not negative, which saves a test at each use.
_VIEW_MASK = (1 << 2 * MAX_TARGET) - 1

# A *change* is what one move does to one empty cell. Views and rows are White's, then Black's,
# and `CHANGED` is the cell times four, plus the slant.
CHANGED, RESTS, OLD_TRAITS, OLD_VIEWS, _, OLD_ROWS, NEW_ROWS = range(7)


@inline
def pattern_row(facts: int, slant: int, side: int) -> int:
    return PATTERN_ROWS + (facts >> TRAIT_BITS & 0xFFFF) * 8 + slant * 2 + side


@inline
def _seen(work: Record, white: int, black: int) -> tuple[int, int]:
    """Two views' traits, and their patterns. Black's are above White's, so one sum serves both."""
    low, high = work.facts[white & _VIEW_MASK], work.facts[black & _VIEW_MASK]
    traits = low & ANY_TRAIT | (high & ANY_TRAIT) << TRAIT_BITS
    return traits, low >> TRAIT_BITS & 0xFFFF | high & 0xFFFF0000


@inline
def _place(work: Record, cell: int, side: int) -> None:
    ply = work.ply & 0x1FF
    count = work.first_change[ply]
    for slant in range(4):
        # Sight is mutual: the squares that this one sees are the ones that see it.
        helped = work.facts[work.views[cell, slant, side]] >> 32
        blocked = work.facts[work.views[cell, slant, 1 - side]] >> 32
        first_rows = pattern_row(0, slant, WHITE) | pattern_row(0, slant, BLACK) << 16
        left = helped | blocked
        while left:
            bit = lowest_bit_index(left)
            left &= left - 1
            seer, seen_as = (cell + work.offsets[slant, bit]) & 0x1FF, work.seen_as[bit]
            change, views = work.changes[count & 0xFFFF], work.views[seer, slant]
            count += 1
            white, black, traits = views[WHITE] + 0, views[BLACK] + 0, work.traits[seer]
            change[CHANGED], change[OLD_TRAITS] = seer * 4 + slant, traits
            change[OLD_VIEWS], change[OLD_VIEWS + 1] = white, black
            change[RESTS] = rests = work.rests[slant, bit]
            work.support[seer] |= rests
            old_traits, old_patterns = _seen(work, white, black)
            mine, theirs = (black, white) if side else (white, black)
            mine |= seen_as & -(helped >> bit & 1)
            theirs ^= (theirs & work.hidden_by[bit] ^ seen_as) & -(blocked >> bit & 1)
            white, black = (theirs, mine) if side else (mine, theirs)
            views[WHITE], views[BLACK] = white, black
            new_traits, new_patterns = _seen(work, white, black)
            work.traits[seer] = traits + new_traits - old_traits
            change[OLD_ROWS] = first_rows + old_patterns * 8
            change[NEW_ROWS] = first_rows + new_patterns * 8
    work.played[ply], work.support_taken[ply] = cell, work.support[cell]
    work.support[cell] = 0
    work.key ^= work.keys[side, cell]
    work.first_change[ply + 1] = count
    work.ply = ply + 1


@kernel(types.void(WORK, types.int64))
def place(work: Record, cell: int) -> None:
    """Add the mover's piece."""
    if work.ply & 1:  # each side gets its own copy of the code, which then fits in the registers
        _place(work, cell & 0x1FF, BLACK)
    else:
        _place(work, cell & 0x1FF, WHITE)


@inline
def changes_of(work: Record, ply: int) -> range:
    """The indices of the changes that the move made after `ply` others brought."""
    return range(work.first_change[ply & 0x1FF] & 0xFFFF, work.first_change[(ply & 0x1FF) + 1])


@kernel(types.void(WORK))
def lift(work: Record) -> None:
    """Take back the last piece."""
    work.ply = ply = (work.ply - 1) & 0x1FF
    cell = work.played[ply] + 0
    work.support[cell] = work.support_taken[ply]
    work.key ^= work.keys[ply & 1, cell]
    for index in changes_of(work, ply):
        change = work.changes[index & 0xFFFF]
        seer, slant = change[CHANGED] >> 2, change[CHANGED] & 3
        white, black = change[OLD_VIEWS], change[OLD_VIEWS + 1]
        work.views[seer, slant, WHITE], work.views[seer, slant, BLACK] = white, black
        work.traits[seer] = change[OLD_TRAITS]
        work.support[seer] ^= change[RESTS]


@inline
def can_land(work: Record, cell: int, reach: int) -> bool:
    """Whether a piece can stop on the cell in every one of the directions in `reach`."""
    return bool(work.support[cell] & reach == reach)


@inline
def traits_of(work: Record, cell: int, side: int) -> int:
    return int(work.traits[cell] >> TRAIT_BITS * side & ANY_TRAIT)


@inline
def _within_reach(work: Record, span: int, reach: int, lanes: Lanes) -> Lanes:
    return where(~read_32(work.support, span * SPAN) & reach, 0, lanes)


@inline
def traits_within(work: Record, reach: int) -> int:
    """Both sides' traits, over all cells within reach. A counter shows if any has 1, or 2."""
    found = _within_reach(work, 0, reach, read_32(work.traits, 0))
    for span in range(1, work.spans):
        found |= _within_reach(work, span, reach, read_32(work.traits, span * SPAN))
    return int(any_bits(found))


@inline
def prospects(work: Record, phase: int) -> tuple[int, int]:
    """What the mover can do now, and what the other side can surely do on its next move."""
    side, reach, next_reach = work.ply & 1, work.reach[phase], work.reach[work.after[phase]]
    now = traits_within(work, reach)
    later = now if next_reach == reach else traits_within(work, next_reach)
    return now >> TRAIT_BITS * side & ANY_TRAIT, later >> TRAIT_BITS * (1 - side) & ANY_TRAIT


@inline
def of_side(traits: int, side: int) -> int:
    return traits << TRAIT_BITS * side


@inline
def list_cells(work: Record, wanted: int, reach: int) -> int:
    """Fill this ply's list with the cells within reach that have any wanted trait. Count them."""
    listed, count = work.listed[work.ply], 0
    for span in range(work.spans):
        matches = read_32(work.traits, span * SPAN) & wanted | (wanted == EVERY_CELL)
        found = set_lanes(_within_reach(work, span, reach, matches))
        while found:
            listed[count & 0x1FF] = span * SPAN + lowest_bit_index(found)
            found &= found - 1
            count += 1
    return count


@inline
def needed_block(work: Record, phase: int) -> int:
    """The cell that the mover must fill: NO_CELL, a cell, or TOO_MANY if no move can help."""
    count = list_cells(work, of_side(WINS, ~work.ply & 1), work.reach[work.after[phase]])
    if count == 0:
        return NO_CELL
    cell = work.listed[work.ply, 0] + 0
    return cell if count == 1 and can_land(work, cell, work.reach[phase]) else TOO_MANY
