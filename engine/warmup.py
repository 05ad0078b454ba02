"""Loading the compiled engine. The first time on a machine, loading compiles it."""

from importlib import import_module

KERNELS = {
    "solver": "engine.solver.solver",
    "search": "engine.searcher",
    "learner": "engine.learning.session",
}


def load_kernels() -> None:
    for module in KERNELS.values():
        import_module(module)
