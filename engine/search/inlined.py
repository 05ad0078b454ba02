"""The compiled helpers of both searches."""

import math

from engine.compiled.jit import Record, inline
from engine.compiled.machine import clock

_CLOCK_INTERVAL = 256


@inline
def count_node(work: Record) -> None:
    work.nodes += 1
    if work.nodes >= work.next_check:
        work.next_check = work.nodes + _CLOCK_INTERVAL
        if work.nodes > work.node_limit or clock() > work.deadline:
            work.stopped = 1


@inline
def squashed(value: float) -> float:
    """From any number to an expected result between -1 and 1."""
    return value / math.sqrt(1 + value * value)
