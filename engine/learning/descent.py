"""Stochastic gradient descent on a batch."""

import numpy as np
from numba import types
from numpy.typing import NDArray

from engine.compiled.jit import Record, kernel
from engine.compiled.vectors import load, store, total, where
from engine.learning.batch import BATCH
from engine.search.evaluation import rectified, squashed

_HEAD_RATE = 0.1


@kernel(types.float64(BATCH, types.int64[::1], types.float64))
def descend(batch: Record, order: NDArray[np.int64], rate: float) -> float:
    """One step for each sample in `order`. Returns the mean squared error before the steps."""
    squared_error = 0.0
    for sample in order:
        phase, start, end = batch.phase[sample], batch.starts[sample], batch.starts[sample + 1]
        hidden = load(batch.head_bias, phase)
        for entry in range(start, end):
            hidden += load(batch.own_rows, batch.entries[entry])
            batch.kind_counts[batch.kind_of[batch.entries[entry]]] += 1
        for kind in range(batch.kinds):
            if batch.kind_counts[kind]:
                hidden += load(batch.shared_rows, kind) * batch.kind_counts[kind]

        active, weights = rectified(hidden), load(batch.head_weights, phase)
        value = batch.head_terms[phase, 0] + batch.head_terms[phase, 1] * batch.plain[sample]
        error = batch.target[sample] - squashed(value + total(active * weights))
        squared_error += error * error

        step = error * rate * _HEAD_RATE
        batch.head_terms[phase, 0] += step
        batch.head_terms[phase, 1] += step * batch.plain[sample]
        store(batch.head_weights, phase, weights + active * step)
        change = where(hidden, weights, 0) * (error * rate)
        store(batch.head_bias, phase, load(batch.head_bias, phase) + change)
        for kind in range(batch.kinds):
            if batch.kind_counts[kind]:
                share = batch.kind_counts[kind] * batch.kind_rates[kind]
                store(batch.shared_rows, kind, load(batch.shared_rows, kind) + change * share)
                batch.kind_counts[kind] = 0
        for entry in range(start, end):
            row = batch.entries[entry]
            store(batch.own_rows, row, load(batch.own_rows, row) + change * batch.row_rates[row])
    return squared_error / max(len(order), 1)
