"""Which move to try first: a weighted sum of features of the position that it makes."""

from engine.compiled.jit import Record, inline
from engine.compiled.vectors import Lanes, count_bits, load, where
from engine.solver.bitboards import line_starts, playable, starts_touching, upward_from


@inline
def _promise_along(pieces: Lanes, empty: Lanes, step: int) -> tuple[Lanes, Lanes]:
    """Counts of the open lines along `step` that hold at least one piece, and at least two."""
    lines = line_starts(pieces | empty, step)
    either, both = pieces | (pieces >> step), pieces & (pieces >> step)
    two = both | (both >> (2 * step)) | (either & (either >> (2 * step)))
    return count_bits(lines & starts_touching(pieces, step)), count_bits(lines & two)


@inline
def _promise(work: Record, pieces: Lanes, empty: Lanes) -> tuple[Lanes, Lanes]:
    falling = _promise_along(pieces, empty, work.height)
    across = _promise_along(pieces, empty, work.height + 1)
    rising = _promise_along(pieces, empty, work.height + 2)
    return falling[0] + across[0] + rising[0], falling[1] + across[1] + rising[1]


@inline
def appeal(
    work: Record,
    parity: int,
    moves: Lanes,
    mine: Lanes,
    theirs: Lanes,
    empty: Lanes,
    my_threats: Lanes,
    their_threats: Lanes,
    replies: Lanes,
) -> Lanes:
    """`mine`, `empty`, `my_threats` and `replies` describe the board after each of `moves`."""
    weights = work.weights
    my_rows = work.late_rows if parity else work.board ^ work.late_rows
    waiting = my_threats & ~playable(empty)
    useful = waiting & ~(their_threats << 1)
    lowest = useful & ~(upward_from(work, my_threats | their_threats & empty) << 1)
    my_ones, my_twos = _promise(work, mine, empty)
    their_ones, their_twos = _promise(work, theirs, empty)
    return (
        count_bits(useful) * weights[parity, 0]
        + count_bits(useful & my_rows) * weights[parity, 1]
        + count_bits(lowest) * weights[parity, 2]
        + count_bits(waiting & (my_threats << 1)) * weights[parity, 3]
        + count_bits(replies) * weights[parity, 4]
        + where(my_threats ^ waiting, weights[parity, 5], 0)
        + where(moves & my_rows, weights[parity, 6], 0)
        + my_ones * weights[parity, 7]
        + my_twos * weights[parity, 8]
        + their_ones * weights[parity, 9]
        + their_twos * weights[parity, 10]
        + load(work.centrality, 0) * weights[parity, 11]
        + count_bits(empty & load(work.columns, 0)) * weights[parity, 12]
        + where(moves & (mine << 1), weights[parity, 13], 0)
        + where(moves & (theirs << 1) & (theirs << 2), weights[parity, 14], 0)
        + where(moves & (their_threats >> 2), weights[parity, 15], 0)
    )
