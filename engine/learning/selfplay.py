"""Self-play: games against itself, recorded as positions with TD(λ) targets."""

from numba import types

from engine.compiled.jit import Record, inline, kernel
from engine.learning.batch import BATCH, MAX_ENTRIES, MAX_SAMPLES
from engine.learning.chance import is_quiet, random_move, roll, with_direction
from engine.search.alphabeta import search
from engine.search.board import lift
from engine.search.evaluation import list_threat_features, piece_feature, plain_value, play
from engine.search.workspace import CERTAIN, MAX_LINES, MAX_SQUARES, WORK

_INT, _FLOAT = types.int64, types.float64
_MOST_FEATURES = MAX_LINES + 7 * MAX_SQUARES
_NO_SAMPLE = -1


@inline
def _has_room(batch: Record) -> bool:
    return (
        batch.samples < MAX_SAMPLES and batch.starts[batch.samples] < MAX_ENTRIES - _MOST_FEATURES
    )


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
        phase, random_until = start_phase, first + roll(work, opening + 1)
        while True:
            phase, ply = with_direction(work, phase), work.ply
            score = search(work, phase, depth, -CERTAIN, CERTAIN)
            is_over = ply == work.area or work.potential == 0
            is_calm = not is_over and is_quiet(work, phase)
            batch.value_at[ply] = max(-1.0, min(score / CERTAIN, 1.0))
            batch.sample_at[ply] = _record(work, batch, phase) if is_calm else _NO_SAMPLE
            if is_over or abs(score) >= CERTAIN or not _has_room(batch):
                break
            explores = is_calm and (ply < random_until or roll(work, 1000) < exploration * 1000)
            batch.explored_at[ply] = explores
            play(work, random_move(work, phase) if explores else work.choice[ply])
            phase = work.after[phase]
        _assign_targets(batch, first, work.ply, trace)
        while work.ply > first:
            lift(work)
        played += 1
    return played
