"""Machine operations that Numba lacks. LLVM supplies a fallback where a CPU has no instruction."""

import sys
import time
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

_INT32, _INT64 = ir.IntType(32), ir.IntType(64)


def call(builder: Any, name: str, result: Any, *arguments: Any) -> Any:
    """Emit a call to an LLVM intrinsic or a C library function."""
    signature = ir.FunctionType(result, [argument.type for argument in arguments])
    return builder.call(cgutils.get_or_insert_function(builder.module, signature, name), arguments)


@intrinsic
def lowest_bit_index(_typing: Any, bits: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.cttz(values[0], ir.IntType(1)(0))

    return types.int64(types.int64), generate


@intrinsic
def prefetch(_typing: Any, array: Any, index: Any) -> Any:
    """Start loading `array[index]` into the cache."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        start = context.make_array(array)(context, builder, values[0]).data
        address = builder.bitcast(builder.gep(start, [values[1]]), cgutils.voidptr_t)
        for_reading, keep_close, is_data = _INT32(0), _INT32(3), _INT32(1)
        call(builder, "llvm.prefetch.p0", ir.VoidType(), address, for_reading, keep_close, is_data)

    return types.void(array, types.int64), generate


@intrinsic
def clock(_typing: Any) -> Any:
    """The reading of `now()`, without the GIL."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        # Python's own C function, so that the two agree on every system.
        if sys.version_info >= (3, 13):
            reading = cgutils.alloca_once(builder, _INT64)
            call(builder, "PyTime_MonotonicRaw", _INT32, reading)
            nanoseconds = builder.load(reading)
        else:
            nanoseconds = call(builder, "_PyTime_GetMonotonicClock", _INT64)
        return builder.fmul(builder.sitofp(nanoseconds, ir.DoubleType()), ir.DoubleType()(1e-9))

    return types.float64(), generate


def now() -> float:
    """Seconds on the clock that deadlines use."""
    return time.monotonic()
