"""One step of Adam on the learned weights, and the network that follows from them."""

from numba import types

from engine.compiled.jit import Record, inline, kernel
from engine.compiled.spans import as_shorts, clamped, over_root, read_32, write
from engine.compiled.vectors import Lanes, load, store
from engine.patterns.network import refresh
from engine.patterns.ties import LEVELS, NO_TIE
from engine.patterns.training.notebook import NOTEBOOK
from engine.patterns.views import Integers
from engine.patterns.workspace import HALF, ONE, WORK

_FLOAT, _TIES = types.float64, types.int64[:, ::1]
_MOMENTUM, _STEADINESS = 0.9, 0.998
_TINY_SQUARE = 1e-5  # keeps a row that is hardly ever used from leaping
_NO_UNDERFLOW = 1e-12  # numbers that fade to almost nothing are very slow to work with
_LARGEST = 4  # so that a cell's ten rows always fit in 16 bits


@inline
def _collect(book: Record, ties: Integers, gradients: Lanes, scale: float) -> None:
    for row in range(len(ties)):
        gradient = read_32(gradients, row * HALF) * scale
        write(gradients, row * HALF, gradient * 0)
        for level in range(LEVELS):
            learned = ties[row, level]
            if learned != NO_TIE:
                store(book.gradients, learned, load(book.gradients, learned) + gradient)


@kernel(types.void(NOTEBOOK, _TIES, _TIES, _FLOAT))
def collect(book: Record, row_ties: Integers, head_ties: Integers, scale: float) -> None:
    """Pass the gradients of the network's rows on to the learned weights."""
    _collect(book, row_ties, book.row_gradients, scale)
    _collect(book, head_ties, book.head_gradients, scale)


@kernel(types.void(NOTEBOOK, _FLOAT, _FLOAT, _FLOAT))
def descend(book: Record, rate: float, decay: float, smoothing: float) -> None:
    """`book.average` moves `smoothing` of the way to the new weights."""
    book.steps += 1
    fresh = max(1 - _STEADINESS, 1 / book.steps)
    for row in range(NO_TIE + 1, book.learned):
        gradient = load(book.gradients, row) + _NO_UNDERFLOW
        momentum = load(book.momentum, row) * _MOMENTUM + gradient * (1 - _MOMENTUM)
        variance = load(book.variance, row) * (1 - fresh) + gradient * gradient * fresh
        weights = load(book.weights, row) * (1 - rate * decay)
        weights -= over_root(momentum, variance + _TINY_SQUARE) * rate
        weights, average = clamped(weights, -_LARGEST, _LARGEST), load(book.average, row)
        store(book.gradients, row, gradient * 0)
        store(book.momentum, row, momentum)
        store(book.variance, row, variance)
        store(book.weights, row, weights)
        store(book.average, row, average + (weights - average) * smoothing)


@inline
def _summed(book: Record, ties: Integers) -> Lanes:
    return load(book.weights, ties[0]) + load(book.weights, ties[1]) + load(book.weights, ties[2])


@kernel(types.void(WORK, NOTEBOOK, _TIES, _TIES))
def assemble(work: Record, book: Record, row_ties: Integers, head_ties: Integers) -> None:
    for half in range(len(row_ties)):
        write(work.rows, half * HALF, as_shorts(_summed(book, row_ties[half]) * ONE))
    for row in range(len(head_ties)):
        store(work.heads, row, _summed(book, head_ties[row]))
    refresh(work)
