"""The random choices of compiled games. A seed in `work.dice` repeats them."""

from engine.compiled.jit import Record, inline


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
