"""How the engine's functions are compiled, and where the machine code is kept."""

import hashlib
import inspect
import os
import pickle
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from platformdirs import user_cache_path

Function = TypeVar("Function", bound=Callable[..., Any])

# A NumPy record that compiled code gets as one pointer, with fields as attributes.
Record = Any

CACHE_LINE = 64

# Kernels allocate nothing, so they can do without reference counts and the GIL.
_OPTIONS: dict[str, Any] = {"nogil": True, "_nrt": False, "error_model": "numpy"}
_ENGINE = Path(__file__).parent.parent
_CACHE_ROOT = Path(os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("plumbline"))
_BUILT_ON = {
    "lines": ["search"],
    "patterns": ["search"],
    "patterns/training": ["search", "patterns"],
}


def inline(function: Function) -> Function:
    """Compile a helper into each of its callers."""
    return cast(Function, numba.njit(forceinline=True, **_OPTIONS)(function))


def kernel(*signatures: Any) -> Callable[[Function], Function]:
    """Compile at import, or load the cached machine code.

    A recursive call must pass exactly the declared types, so no bare constant and no
    narrower integer. Otherwise Numba links it at run time, and the cached code cannot load.
    Adding 0 to a small integer read from an array, as in `spots[index] + 0`, widens it to the
    64 bits of every other number here.
    """

    def compile_function(function: Function) -> Function:
        folder = _cache_folder(Path(inspect.getfile(function)).parent)
        load = numba.njit(list(signatures), cache=True, **_OPTIONS)
        config: Any = numba.config
        usual, config.CACHE_DIR = config.CACHE_DIR, str(folder)
        try:
            return cast(Function, load(function))
        except (EOFError, pickle.UnpicklingError):  # as after a power cut while it was written
            for damaged in folder.rglob(f"*.{function.__name__}-*"):
                damaged.unlink(missing_ok=True)
            return cast(Function, load(function))
        finally:
            config.CACHE_DIR = usual

    return compile_function


def new_record(dtype: np.dtype[Any]) -> Record:
    """A zeroed record that starts on a cache line."""
    memory = np.zeros(dtype.itemsize + CACHE_LINE, np.uint8)
    start = -memory.ctypes.data % CACHE_LINE
    return memory[start : start + dtype.itemsize].view(dtype).view(np.recarray)[0]


@cache
def _cache_folder(package: Path) -> Path:
    # Numba notices a change to a kernel's own file only, so name the folder by all it may inline.
    digest = hashlib.sha256()
    built_on = next((below for name, below in _BUILT_ON.items() if _ENGINE / name == package), [])
    for folder in (_ENGINE / "compiled", package, *(_ENGINE / name for name in built_on)):
        for source in sorted(folder.glob("*.py")):
            digest.update(source.read_bytes())
    return _CACHE_ROOT / f"{package.name}-{digest.hexdigest()[:16]}"
