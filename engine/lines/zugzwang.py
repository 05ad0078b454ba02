"""Who wins the line search's position if both sides only wait."""

from numba import types

from engine.compiled.jit import Record, kernel
from engine.lines.workspace import EMPTY, WORK
from engine.search.zugzwang import winner_by_waiting


@kernel(types.int64(WORK))
def zugzwang_winner(work: Record) -> int:
    """WHITE, BLACK or NOBODY."""
    for side in range(2):
        for lane in range(work.spot_count):
            work.waiting[side, lane] = 0
        for index in range(work.threat_count[side]):
            cell = work.threats[side, index] + 0
            if work.board[cell] == EMPTY:
                work.waiting[side, work.lane_of[cell]] |= 1 << work.height_of[cell]
    return winner_by_waiting(work, work.spot_count)
