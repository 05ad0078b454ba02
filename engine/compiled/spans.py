"""Vectors read from any place in a table, and the arithmetic of quantised networks."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from engine.compiled.machine import call
from engine.compiled.vectors import Vector, spread

_INT64 = ir.IntType(64)


def _address(context: Any, builder: Any, table: Any, values: Any, vector: Vector) -> Any:
    start = context.make_array(table)(context, builder, values[0]).data
    pointer = context.get_value_type(vector).as_pointer()
    return builder.bitcast(builder.gep(start, [values[1]]), pointer)


def _reader(count: int) -> Any:
    @intrinsic
    def read(_typing: Any, table: Any, start: Any) -> Any:
        vector = Vector(table.dtype, count)

        def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            return builder.load(_address(context, builder, table, values, vector), align=1)

        return vector(table, types.int64), generate

    return read


# So many numbers of a table, from the one at `start`, counting on through its rows.
read_32, read_64 = _reader(32), _reader(64)


@intrinsic
def write(_typing: Any, table: Any, start: Any, lanes: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        builder.store(values[2], _address(context, builder, table, values, lanes), align=1)

    return types.void(table, types.int64, lanes), generate


@intrinsic
def as_floats(_typing: Any, lanes: Any) -> Any:
    floats = Vector(types.float32, lanes.count)

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.sitofp(values[0], context.get_value_type(floats))

    return floats(lanes), generate


@intrinsic
def as_shorts(_typing: Any, lanes: Any) -> Any:
    """Floats, rounded to 16-bit integers. They must fit."""
    shorts = Vector(types.int16, lanes.count)

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        rounded = call(builder, f"llvm.rint.{lanes.suffix}", values[0].type, values[0])
        return builder.fptosi(rounded, context.get_value_type(shorts))

    return shorts(lanes), generate


@intrinsic
def clamped(_typing: Any, lanes: Any, lowest: Any, highest: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        result, low, high = spread(context, builder, signature, values)
        compare = builder.fcmp_ordered if lanes.is_float else builder.icmp_signed
        result = builder.select(compare(">", result, low), result, low)
        return builder.select(compare("<", result, high), result, high)

    return lanes(lanes, lowest, highest), generate


@intrinsic
def over_root(_typing: Any, lanes: Any, squares: Any) -> Any:
    """`lanes` divided by the square roots of `squares`."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        roots = call(builder, f"llvm.sqrt.{lanes.suffix}", values[1].type, values[1])
        return builder.fdiv(values[0], roots)

    return lanes(lanes, lanes), generate


def _reduced(builder: Any, operation: str, lanes: Any) -> Any:
    element = lanes.type.element
    name = f"llvm.vector.reduce.{operation}.v{lanes.type.count}i{element.width}"
    return call(builder, name, element, lanes)


@intrinsic
def dot(_typing: Any, left: Any, right: Any) -> Any:
    """The scalar product of two vectors of 16-bit integers."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        wide = ir.VectorType(ir.IntType(32), left.count)
        products = builder.mul(*(builder.sext(value, wide) for value in values))
        return builder.sext(_reduced(builder, "add", products), _INT64)

    return types.int64(left, left), generate


@intrinsic
def any_bits(_typing: Any, lanes: Any) -> Any:
    """The bits that are set in any lane of 32-bit integers."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.zext(_reduced(builder, "or", values[0]), _INT64)

    return types.int64(lanes), generate


@intrinsic
def highest(_typing: Any, lanes: Any) -> Any:
    """The largest of some 32-bit integers."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.sext(_reduced(builder, "smax", values[0]), _INT64)

    return types.int64(lanes), generate


@intrinsic
def set_lanes(_typing: Any, lanes: Any) -> Any:
    """An integer with bit n set when lane n is not zero."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        is_set = builder.icmp_unsigned("!=", values[0], ir.Constant(values[0].type, None))
        return builder.zext(builder.bitcast(is_set, ir.IntType(lanes.count)), _INT64)

    return types.int64(lanes), generate
