"""Self-play: games against itself, recorded as positions with TD(λ) targets."""

from numba import types

from engine.compiled.jit import Record, inline, kernel
from engine.learning.batch import BATCH, MAX_ENTRIES, MAX_SAMPLES
from engine.search.alphabeta import search
from engine.search.board import (
    CELL_MASK,
    lift,
    list_moves,
    needed_block,
    pick_move,
    winning_cell,
)
from engine.search.evaluation import list_threat_features, piece_feature, plain_value, play
from engine.search.workspace import CERTAIN, MAX_LINES, MAX_SQUARES, WORK

_INT, _FLOAT = types.int64, types.float64
_MOST_FEATURES = MAX_LINES + 5 * MAX_SQUARES
_NO_SAMPLE = -1


@inline
def _roll(batch: Record, sides: int) -> int:
    """A linear congruential generator with Knuth's constants, so that a seed repeats a run."""
    batch.dice = batch.dice * 6364136223846793005 + 1442695040888963407
    return (batch.dice >> 33 & 0x7FFFFFFF) * sides >> 31


@inline
def _has_room(batch: Record) -> bool:
    return batch.samples < MAX_SAMPLES and batch.starts[batch.samples] < MAX_ENTRIES - _MOST_FEATURES


@inline
def _record(work: Record, batch: Record, phase: int) -> int:
    sample = batch.samples
    end = batch.starts[sample]
    for line in range(work.line_count):
        slot = work.slot[work.line_state[line]]
        batch.entries[end] = line * work.slots + slot
        end += slot != 0
    for ply in range(work.ply):
        batch.entries[end + ply] = piece_feature(work, work.played[ply], ply & 1)
    end += work.ply
    for index in range(list_threat_features(work, phase)):
        batch.entries[end] = work.scratch[index]
        end += 1
    batch.phase[sample], batch.plain[sample] = phase, plain_value(work)
    batch.starts[sample + 1] = end
    batch.samples += 1
    return sample


@inline
def _random_move(work: Record, batch: Record, phase: int) -> int:
    """Mostly one of the moves that a search would try, now and then any at all."""
    count = list_moves(work, phase)
    if count <= work.breadth or _roll(batch, 4) == 0:
        return work.moves[work.ply, _roll(batch, count)] & CELL_MASK
    cell = 0
    for rank in range(_roll(batch, 2 * work.breadth) % count + 1):
        cell = pick_move(work, rank, count)
    return cell


@inline
def _assign_targets(batch: Record, first: int, last: int, trace: float) -> None:
    target = 0.0
    for ply in range(last, first - 1, -1):
        value = batch.value_at[ply]
        # What followed a random move says nothing about the position before it.
        follows = 0.0 if ply == last or batch.explored_at[ply] else trace
        target = (1 - follows) * value - follows * target
        if batch.sample_at[ply] != _NO_SAMPLE:
            batch.target[batch.sample_at[ply]] = target


@kernel(_INT(WORK, BATCH, _INT, _INT, _INT, _INT, _FLOAT, _FLOAT))
def self_play(
    work: Record,
    batch: Record,
    start_phase: int,
    games: int,
    depth: int,
    opening: int,
    exploration: float,
    trace: float,
) -> int:
    """Play on from the loaded position until the batch is full. Returns the games played.

    Each game begins with up to `opening` random moves.
    """
    first, played = work.ply, 0
    while played < games and _has_room(batch):
        phase, random_until = start_phase, first + _roll(batch, opening + 1)
        while True:
            if work.branch_count[phase]:
                phase = work.branches[phase, _roll(batch, work.branch_count[phase])] + 0
            ply = work.ply
            score = search(work, phase, depth, -CERTAIN, CERTAIN)
            is_over = ply == work.area or work.potential == 0
            is_quiet = not (
                is_over
                or winning_cell(work, ply & 1, work.reach[phase])
                or needed_block(work, phase)
            )
            batch.value_at[ply] = max(-1.0, min(score / CERTAIN, 1.0))
            batch.sample_at[ply] = _record(work, batch, phase) if is_quiet else _NO_SAMPLE
            if is_over or abs(score) >= CERTAIN or not _has_room(batch):
                break
            explores = is_quiet and (ply < random_until or _roll(batch, 1000) < exploration * 1000)
            batch.explored_at[ply] = explores
            play(work, _random_move(work, batch, phase) if explores else work.choice[ply])
            phase = work.after[phase] + 0
        _assign_targets(batch, first, work.ply, trace)
        while work.ply > first:
            lift(work)
        played += 1
    return played
