"""The random choices of compiled games. A seed in `work.dice` repeats them."""

from engine.compiled.jit import Record, inline
from engine.search.board import CELL_MASK, list_moves, needed_block, pick_move, winning_cell


@inline
def roll(work: Record, sides: int) -> int:
    """A linear congruential generator with Knuth's constants."""
    work.dice = work.dice * 6364136223846793005 + 1442695040888963407
    return (work.dice >> 33 & 0x7FFFFFFF) * sides >> 31


@inline
def with_direction(work: Record, phase: int) -> int:
    """The phase once random gravity has drawn, if it has to."""
    count = work.branch_count[phase]
    return work.branches[phase, roll(work, count)] if count else phase


@inline
def is_quiet(work: Record, phase: int) -> bool:
    return not (winning_cell(work, work.ply & 1, work.reach[phase]) or needed_block(work, phase))


@inline
def random_move(work: Record, phase: int) -> int:
    """Mostly one of the moves that a search would try, now and then any at all."""
    count = list_moves(work, phase)
    if count <= work.breadth or roll(work, 4) == 0:
        return work.moves[work.ply, roll(work, count)] & CELL_MASK
    cell = 0
    for rank in range(roll(work, 2 * work.breadth) % count + 1):
        cell = pick_move(work, rank, count)
    return cell
