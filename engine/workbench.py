"""Each thread's solvers. They are large, so they are made on first use and then kept."""

import threading

from engine.rules.formats import Format
from engine.searcher import Searcher
from engine.solver.solver import BitboardSolver, upright

_SHAPES_KEPT = 2


class _Workbench(threading.local):
    def __init__(self) -> None:
        self.searcher: Searcher | None = None
        self.solvers: dict[tuple[int, int], BitboardSolver] = {}


_bench = _Workbench()


def searcher() -> Searcher:
    if _bench.searcher is None:
        _bench.searcher = Searcher()
    return _bench.searcher


def bitboard_solver(format: Format) -> BitboardSolver:
    shape, solvers = upright(format), _bench.solvers
    solvers[shape] = solvers.pop(shape) if shape in solvers else BitboardSolver(*shape)
    if len(solvers) > _SHAPES_KEPT:
        del solvers[next(iter(solvers))]
    return solvers[shape]
