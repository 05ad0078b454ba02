"""Placing and lifting pieces, with every count kept up to date."""

from numba import types

from engine.compiled.jit import Record, inline, kernel
from engine.lines.layout import MAKER_SHIFT
from engine.lines.workspace import EMPTY, STATE_BITS, WORK
from engine.search.constants import CELL_BITS, CELL_MASK, NO_CELL, TOO_MANY

_HALF = (1 << 32) - 1


@inline
def _touch(work: Record, cell: int, side: int) -> None:
    """The changes that undo themselves when repeated."""
    work.key ^= work.keys[side, cell]
    if work.is_sliding:
        for direction in range(4):
            work.support[cell - work.steps[direction]] ^= 1 << direction
    elif work.is_fixed:
        work.support[cell - work.fall] ^= work.reach[0]


@inline
def _count_line(work: Record, line: int, side: int, state: int, sign: int) -> None:
    change = work.tally_change[side, state] * sign
    if change:
        work.worth += work.worth_change[side, state] * sign * work.line_weight[line]
        work.potential += work.potential_change[side, state] * sign
        cell, step = work.line_start[line] + 0, work.line_step[line] + 0
        shape = work.shape_change[side, state] * sign << work.line_shift[line]
        for _ in range(work.target):
            work.tally[cell] += change
            work.shapes[cell] += shape
            cell += step


@inline
def _note_threat(work: Record, line: int, side: int) -> None:
    cell = work.line_start[line] + 0
    while work.board[cell] != EMPTY:
        cell += work.line_step[line]
    if not work.is_threat[side, cell]:
        work.is_threat[side, cell] = 1
        work.threats[side, work.threat_count[side]] = cell
        work.threat_count[side] += 1


@kernel(types.void(WORK, types.int64))
def place(work: Record, cell: int) -> None:
    """Add the mover's piece."""
    side = work.ply & 1
    piece = 1 << STATE_BITS * side
    one_short = piece * (work.target - 1)
    work.played[work.ply] = cell
    work.threats_before[work.ply] = work.threat_count[side]
    work.ply += 1
    work.board[cell] = side
    _touch(work, cell, side)
    if work.is_fixed:
        work.spots[work.lane_of[cell]] = cell - work.fall
    for index in range(work.lines_at_count[cell]):
        line = work.lines_at[cell, index]
        state = work.line_state[line]
        work.line_state[line] = state + piece
        _count_line(work, line, side, state, 1)
        if state + piece == one_short:
            _note_threat(work, line, side)


@kernel(types.void(WORK))
def lift(work: Record) -> None:
    """Take back the last piece."""
    work.ply -= 1
    side, cell = work.ply & 1, work.played[work.ply] + 0
    piece = 1 << STATE_BITS * side
    work.board[cell] = EMPTY
    _touch(work, cell, side)
    if work.is_fixed:
        work.spots[work.lane_of[cell]] = cell
    for index in range(work.threats_before[work.ply], work.threat_count[side]):
        work.is_threat[side, work.threats[side, index]] = 0
    work.threat_count[side] = work.threats_before[work.ply]
    for index in range(work.lines_at_count[cell]):
        line = work.lines_at[cell, index]
        state = work.line_state[line] - piece
        work.line_state[line] = state
        _count_line(work, line, side, state, -1)


@inline
def can_land(work: Record, cell: int, reach: int) -> bool:
    """Whether a piece can stop on the cell in every one of the directions in `reach`."""
    return (work.board[cell] == EMPTY) & (work.support[cell] & reach == reach)


@inline
def winning_cell(work: Record, side: int, reach: int) -> int:
    """The cell where `side` surely wins on its next move: NO_CELL, a cell, or TOO_MANY."""
    found = NO_CELL
    for index in range(work.threat_count[side]):
        cell = work.threats[side, index] + 0
        if can_land(work, cell, reach):
            if found:
                return TOO_MANY
            found = cell
    return found


@inline
def needed_block(work: Record, phase: int) -> int:
    """The cell that the mover must fill: NO_CELL, a cell, or TOO_MANY if no move can help."""
    cell = winning_cell(work, ~work.ply & 1, work.reach[work.after[phase]])
    return TOO_MANY if cell > 0 and not can_land(work, cell, work.reach[phase]) else cell


@inline
def has_threat(work: Record, side: int) -> bool:
    """Whether `side` has a winning square, within reach or not."""
    return winning_cell(work, side, 0) != NO_CELL


@inline
def half(both_sides: int, side: int) -> int:
    return both_sides >> 32 * side & _HALF


@inline
def threats_made(work: Record, cell: int, side: int) -> int:
    """How many lines a piece on the cell would leave one short."""
    return half(work.tally[cell], side) >> MAKER_SHIFT


@inline
def worth_of(work: Record, side: int) -> int:
    return half(work.worth, side) & (1 << MAKER_SHIFT) - 1


@inline
def can_make_a_threat(work: Record, side: int) -> bool:
    return half(work.worth, side) >> MAKER_SHIFT != 0


@inline
def heat(work: Record, cell: int, side: int) -> int:
    """How much a piece on the cell would build and block."""
    tally, mask = work.tally[cell], (1 << MAKER_SHIFT) - 1
    return 5 * (half(tally, side) & mask) + 4 * (half(tally, 1 - side) & mask)


@kernel(types.int64(WORK, types.int64))
def heat_of(work: Record, cell: int) -> int:
    return heat(work, cell, work.ply & 1)


@inline
def list_moves(work: Record, phase: int) -> int:
    """Fill this ply's list with `heat << CELL_BITS | cell`, and count the moves."""
    ply, reach, count = work.ply, work.reach[phase], 0
    for index in range(work.spot_count):
        cell = work.spots[index] + 0
        work.moves[ply, count] = heat(work, cell, ply & 1) << CELL_BITS | cell
        count += can_land(work, cell, reach)
    return count


@inline
def pick_move(work: Record, index: int, count: int) -> int:
    """Bring the best of the list's moves from `index` to `count` to the front; give its cell."""
    moves = work.moves[work.ply]
    best = moves[index]
    for other in range(index + 1, count):
        best = max(best, moves[other])
    at = index
    while moves[at] != best:
        at += 1
    moves[at] = moves[index]
    moves[index] = best
    return best & CELL_MASK
