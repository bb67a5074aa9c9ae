"""A row of lanes as one LLVM vector, so that scalar-looking kernels solve 16 games at once.

`row(array, i)` is row i of an array of `lanes`. These functions exist only inside kernels.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

from pushluck.solving.lanes import WIDTH


class Lanes(types.Type):  # type: ignore[misc]
    def __init__(self, dtype: Any, width: int) -> None:
        self.dtype, self.width = dtype, width
        super().__init__(f"Lanes({dtype}, {width})")


@register_model(Lanes)
class _LanesModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, lanes: Lanes) -> None:
        number = manager.lookup(lanes.dtype).get_value_type()
        super().__init__(manager, lanes, ir.VectorType(number, lanes.width))


def _lanes_of(array: Any) -> Lanes:
    return Lanes(array.dtype, WIDTH if array.ndim == 2 else 1)


def _address(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    array_type, index_type = signature.args[:2]
    data = context.make_array(array_type)(context, builder, args[0]).data
    rows = builder.bitcast(data, context.get_value_type(_lanes_of(array_type)).as_pointer())
    return builder.gep(rows, [context.cast(builder, args[1], index_type, types.intp)])


def _spread(context: Any, builder: Any, value: Any, value_type: Any, lanes: Lanes) -> Any:
    """A plain number in every lane."""
    if isinstance(value_type, Lanes):
        return value
    empty = ir.Constant(context.get_value_type(lanes), None)
    number = context.cast(builder, value, value_type, lanes.dtype)
    first = builder.insert_element(empty, number, ir.IntType(32)(0))
    every_lane = ir.Constant(ir.VectorType(ir.IntType(32), lanes.width), None)
    return builder.shuffle_vector(first, empty, every_lane)


@intrinsic  # type: ignore[untyped-decorator]
def row(_: Any, array: Any, index: Any) -> Any:
    def load(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_address(context, builder, signature, args), align=4)

    return _lanes_of(array)(array, index), load


@intrinsic  # type: ignore[untyped-decorator]
def set_row(_: Any, array: Any, index: Any, value: Any) -> Any:
    def store(context: Any, builder: Any, signature: Any, args: Any) -> None:
        vector = _spread(context, builder, args[2], value, _lanes_of(array))
        builder.store(vector, _address(context, builder, signature, args), align=4)

    return types.none(array, index, value), store


@intrinsic  # type: ignore[untyped-decorator]
def filled(_: Any, like: Any, value: Any) -> Any:
    """A number in every lane of a row like those of the array `like`."""

    def fill(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return _spread(context, builder, args[1], value, _lanes_of(like))

    return _lanes_of(like)(like, value), fill


@intrinsic  # type: ignore[untyped-decorator]
def any_above_zero(_: Any, lanes: Any) -> Any:
    def test(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        above = builder.fcmp_ordered(">", args[0], ir.Constant(args[0].type, None))
        bits = ir.IntType(lanes.width)
        return builder.icmp_unsigned("!=", builder.bitcast(above, bits), bits(0))

    return types.boolean(lanes), test


def _lane_by_lane(emit: Callable[[Any, Any, Any], Any]) -> Any:
    """An operation on lanes and either lanes or a plain number."""

    @intrinsic  # type: ignore[untyped-decorator]
    def operation(_: Any, left: Any, right: Any) -> Any:
        def apply(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            return emit(builder, args[0], _spread(context, builder, args[1], right, left))

        return left(left, right), apply

    return operation


larger = _lane_by_lane(lambda build, a, b: build.select(build.fcmp_ordered(">", a, b), a, b))
smaller = _lane_by_lane(lambda build, a, b: build.select(build.fcmp_ordered("<", a, b), a, b))
at_least = _lane_by_lane(lambda build, a, b: build.uitofp(build.fcmp_ordered(">=", a, b), a.type))


def _teach(operators: list[Any], emit: Callable[[Any, Any, Any], Any]) -> None:
    for each in operators:

        @type_callable(each)  # type: ignore[untyped-decorator]
        def _type(_: Any) -> Any:
            return lambda left, right: left if isinstance(left, Lanes) else None

        @lower_builtin(each, Lanes, types.Any)  # type: ignore[untyped-decorator]
        def _lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            lanes, right = signature.args
            return emit(builder, args[0], _spread(context, builder, args[1], right, lanes))


_teach([operator.add, operator.iadd], ir.IRBuilder.fadd)
_teach([operator.sub, operator.isub], ir.IRBuilder.fsub)
_teach([operator.mul, operator.imul], ir.IRBuilder.fmul)
_teach([operator.truediv], ir.IRBuilder.fdiv)
