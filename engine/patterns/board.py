"""Placing and lifting pieces, and finding the cells where a piece would do something."""

from numba import types

from engine.compiled.jit import Record, inline, kernel
from engine.compiled.machine import lowest_bit_index
from engine.compiled.spans import any_bits, read_32, set_lanes
from engine.compiled.vectors import Lanes, where
from engine.patterns.views import ANY_TRAIT, TRAIT_BITS, WINS
from engine.patterns.workspace import PATTERN_ROWS, SPAN, WORK
from engine.rules.formats import MAX_TARGET
from engine.search.constants import NO_CELL, TOO_MANY

EVERY_CELL = 0  # in place of traits to look for
# Masking an index shows the compiler that it is not negative, which saves a test at each use.
_VIEW_MASK = (1 << 2 * MAX_TARGET) - 1

# A *change* is what one move does to one empty cell. Views and rows are the mover's, then the
# other side's, and `CHANGED` is the cell times four, plus the slant.
CHANGED, RESTS, OLD_TRAITS, OLD_VIEWS, _, OLD_ROWS, NEW_ROWS = range(7)


@inline
def pattern_row(facts: int, slant: int, side: int) -> int:
    return PATTERN_ROWS + (facts >> TRAIT_BITS & 0xFFFF) * 8 + slant * 2 + side


@inline
def _change_view(work: Record, cell: int, slant: int, side: int, view: int) -> tuple[int, int]:
    """Gives the rows of the old view and of the new."""
    old, new = work.facts[work.views[cell, slant, side]], work.facts[view & _VIEW_MASK]
    work.views[cell, slant, side] = view
    work.traits[cell] += (new & ANY_TRAIT) - (old & ANY_TRAIT) << TRAIT_BITS * side
    return pattern_row(old, slant, side), pattern_row(new, slant, side)


@kernel(types.void(WORK, types.int64))
def place(work: Record, cell: int) -> None:
    """Add the mover's piece."""
    ply = work.ply & 0x1FF
    side, other, count = ply & 1, ~ply & 1, work.first_change[ply] & 0xFFFF
    for slant in range(4):
        # Sight is mutual: the squares that this one sees are the ones that see it.
        helped = work.facts[work.views[cell, slant, side]] >> 32
        blocked = work.facts[work.views[cell, slant, other]] >> 32
        left = helped | blocked
        while left:
            bit = lowest_bit_index(left)
            left &= left - 1
            seer, seen_as = (cell + work.offsets[slant, bit]) & 0x1FF, work.seen_as[bit]
            change = work.changes[count]
            count += 1
            mine, theirs = work.views[seer, slant, side] + 0, work.views[seer, slant, other] + 0
            change[CHANGED], change[OLD_TRAITS] = seer * 4 + slant, work.traits[seer]
            change[OLD_VIEWS], change[OLD_VIEWS + 1] = mine, theirs
            change[RESTS] = work.rests[slant, bit]
            work.support[seer] |= work.rests[slant, bit]
            mine |= seen_as & -(helped >> bit & 1)
            theirs ^= (theirs & work.hidden_by[bit] ^ seen_as) & -(blocked >> bit & 1)
            old_mine, new_mine = _change_view(work, seer, slant, side, mine)
            old_theirs, new_theirs = _change_view(work, seer, slant, other, theirs)
            change[OLD_ROWS] = old_mine | old_theirs << 16
            change[NEW_ROWS] = new_mine | new_theirs << 16
    work.played[ply], work.support_taken[ply] = cell, work.support[cell]
    work.support[cell] = 0
    work.key ^= work.keys[side, cell]
    work.first_change[ply + 1] = count
    work.ply = ply + 1


@kernel(types.void(WORK))
def lift(work: Record) -> None:
    """Take back the last piece."""
    work.ply = ply = (work.ply - 1) & 0x1FF
    side, cell = ply & 1, work.played[ply] + 0
    work.support[cell] = work.support_taken[ply]
    work.key ^= work.keys[side, cell]
    for index in range(work.first_change[ply] & 0xFFFF, work.first_change[ply + 1]):
        change = work.changes[index]
        seer, slant = change[CHANGED] >> 2, change[CHANGED] & 3
        work.views[seer, slant, side] = change[OLD_VIEWS]
        work.views[seer, slant, 1 - side] = change[OLD_VIEWS + 1]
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
            listed[count] = span * SPAN + lowest_bit_index(found)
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
