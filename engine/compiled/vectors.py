"""Short vectors for Numba: one operator acts on every lane at once.

They are plain LLVM vectors, so they use AVX-512, AVX2, SSE or NEON as the CPU
allows, and scalar code otherwise. A scalar operand counts for every lane.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic, models, overload, register_model

from engine.compiled.machine import call

Lanes = Any  # a vector or a single number, in annotations

_INT32, _INT64 = ir.IntType(32), ir.IntType(64)
_ANY_ORDER = ("reassoc", "contract")


class Vector(types.Type):
    def __init__(self, element: Any, count: int) -> None:
        self.element, self.count = element, count
        super().__init__(f"Vector({element}x{count})")

    @property
    def is_float(self) -> bool:
        return isinstance(self.element, types.Float)

    @property
    def suffix(self) -> str:
        """How LLVM's intrinsics name this type."""
        return f"v{self.count}{'f' if self.is_float else 'i'}{self.element.bitwidth}"


@register_model(Vector)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, vector: Vector) -> None:
        element = manager.lookup(vector.element).get_value_type()
        super().__init__(manager, vector, ir.VectorType(element, vector.count))


def spread(context: Any, builder: Any, signature: Any, values: Any) -> list[Any]:
    """The arguments as vectors of the result's type."""
    vector = signature.return_type
    blank = ir.Constant(context.get_value_type(vector), None)
    first_lane = ir.Constant(ir.VectorType(_INT32, vector.count), None)

    def widened(value: Any, kind: Any) -> Any:
        if isinstance(kind, Vector):
            return value
        number = context.cast(builder, value, kind, vector.element)
        one_lane = builder.insert_element(blank, number, _INT32(0))
        return builder.shuffle_vector(one_lane, blank, first_lane)

    return [widened(value, kind) for value, kind in zip(values, signature.args, strict=True)]


def _define(operators: list[Callable[..., Any]], on_integers: str, on_floats: str = "") -> None:
    @intrinsic
    def apply(_typing: Any, left: Any, right: Any) -> Any:
        vector = left if isinstance(left, Vector) else right

        def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            operands = spread(context, builder, signature, values)
            if vector.is_float:
                return getattr(builder, on_floats)(*operands, flags=_ANY_ORDER)
            return getattr(builder, on_integers)(*operands)

        return vector(left, right), generate

    def implement(left: Any, right: Any) -> Any:
        if isinstance(left, Vector) or isinstance(right, Vector):
            return lambda left, right: apply(left, right)
        return None

    for python_operator in operators:
        overload(python_operator, jit_options={"forceinline": True}, strict=False)(implement)


_define([operator.add, operator.iadd], "add", "fadd")
_define([operator.sub, operator.isub], "sub", "fsub")
_define([operator.mul, operator.imul], "mul", "fmul")
_define([operator.and_, operator.iand], "and_")
_define([operator.or_, operator.ior], "or_")
_define([operator.xor, operator.ixor], "xor")
_define([operator.lshift], "shl")
_define([operator.rshift], "lshr")


@overload(operator.invert, jit_options={"forceinline": True}, strict=False)
def _invert(lanes: Any) -> Any:
    return (lambda lanes: lanes ^ -1) if isinstance(lanes, Vector) else None


def _row_address(context: Any, builder: Any, table: Any, values: Any) -> Any:
    vector = Vector(table.dtype, table.shape[-1])
    start = context.make_array(table)(context, builder, values[0]).data
    address = builder.gep(start, [builder.mul(values[1], _INT64(vector.count))])
    return builder.bitcast(address, context.get_value_type(vector).as_pointer())


@intrinsic
def load(_typing: Any, table: Any, row: Any) -> Any:
    """A row of a record's array field. The field's last dimension sets the number of lanes."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.load(_row_address(context, builder, table, values), align=4)

    return Vector(table.dtype, table.shape[-1])(table, types.int64), generate


@intrinsic
def store(_typing: Any, table: Any, row: Any, lanes: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        builder.store(values[2], _row_address(context, builder, table, values), align=4)

    return types.void(table, types.int64, lanes), generate


@intrinsic
def lane(_typing: Any, lanes: Any, index: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.extract_element(*values)

    return lanes.element(lanes, types.int64), generate


@intrinsic
def where(_typing: Any, test: Any, chosen: Any, otherwise: Any) -> Any:
    """`chosen` where `test` is above zero. Works on single numbers too."""
    is_vector = isinstance(test, Vector)

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        if is_vector:
            values = spread(context, builder, signature, values)
        compare = builder.fcmp_ordered if is_vector and test.is_float else builder.icmp_signed
        positive = compare(">", values[0], ir.Constant(values[0].type, None))
        return builder.select(positive, values[1], values[2])

    if is_vector:
        return test(test, chosen, otherwise), generate
    return types.int64(types.int64, types.int64, types.int64), generate


@intrinsic
def positive_lanes(_typing: Any, lanes: Any) -> Any:
    """An integer with bit n set when lane n is above zero."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        positive = builder.icmp_signed(">", values[0], ir.Constant(values[0].type, None))
        return builder.zext(builder.bitcast(positive, ir.IntType(lanes.count)), _INT64)

    return types.int64(lanes), generate


@intrinsic
def count_bits(_typing: Any, lanes: Any) -> Any:
    """The number of set bits in each lane, or in a single number."""
    suffix = lanes.suffix if isinstance(lanes, Vector) else "i64"

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return call(builder, f"llvm.ctpop.{suffix}", values[0].type, values[0])

    return (lanes(lanes) if isinstance(lanes, Vector) else types.int64(types.int64)), generate


@intrinsic
def largest(_typing: Any, lanes: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return call(builder, f"llvm.vector.reduce.smax.{lanes.suffix}", _INT64, values[0])

    return types.int64(lanes), generate


@intrinsic
def total(_typing: Any, lanes: Any) -> Any:
    """The sum of a vector of floats."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        zero = ir.FloatType()(0)
        name = f"llvm.vector.reduce.fadd.{lanes.suffix}"
        result = call(builder, name, zero.type, zero, values[0])
        result.fastmath.add("reassoc")
        return result

    return lanes.element(lanes), generate
