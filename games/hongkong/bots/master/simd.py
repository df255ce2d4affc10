"""Two vector operations. Numba would compile loops this short into scalar code."""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from games.learning.network import Floats

LANES = 8
"""A row of `add_product` has this many floats."""

_Operation = Callable[[Floats, Floats, Floats], None]
_FLOAT_BYTES = 4


def _data(context: Any, builder: Any, signature: Any, arrays: Any) -> list[Any]:
    return [
        context.make_array(kind)(context, builder, array).data
        for kind, array in zip(signature.args, arrays, strict=True)
    ]


def _vectors(builder: Any, floats: Any, width: int) -> Any:
    return builder.bitcast(floats, ir.VectorType(ir.FloatType(), width).as_pointer())


def _add_product(typing_context: Any, total: Any, left: Any, right: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arrays: Any) -> None:
        rows = [_vectors(builder, row, LANES) for row in _data(context, builder, signature, arrays)]
        before, first, second = (builder.load(row, align=_FLOAT_BYTES) for row in rows)
        builder.store(builder.fadd(before, builder.fmul(first, second)), rows[0], _FLOAT_BYTES)

    return types.void(total, left, right), generate


def _apply_layer(typing_context: Any, layer: Any, inputs: Any, outputs: Any) -> Any:
    height, width = layer.shape

    def generate(context: Any, builder: Any, signature: Any, arrays: Any) -> None:
        weights, given, found = _data(context, builder, signature, arrays)
        biases = context.get_constant(types.intp, height - 1)

        def row(index: Any) -> Any:
            start = builder.gep(weights, [builder.mul(index, index.type(width))])
            return builder.load(_vectors(builder, start, width), align=_FLOAT_BYTES)

        sums = cgutils.alloca_once_value(builder, row(biases))  # type: ignore[no-untyped-call]
        with cgutils.for_range(builder, biases) as loop:
            value = builder.load(builder.gep(given, [loop.index]))
            products = builder.fmul(row(loop.index), _repeated(builder, value, width))
            builder.store(builder.fadd(builder.load(sums), products), sums)
        builder.store(builder.load(sums), _vectors(builder, found, width), _FLOAT_BYTES)

    return types.void(layer, inputs, outputs), generate


def _repeated(builder: Any, value: Any, width: int) -> Any:
    empty, index = ir.VectorType(value.type, width)(None), ir.IntType(32)
    first = builder.insert_element(empty, value, index(0))
    return builder.shuffle_vector(first, empty, ir.VectorType(index, width)(None))


add_product = cast(_Operation, intrinsic(_add_product))
"""`add_product(total, left, right)` is `total += left * right`, for rows of `LANES` floats."""
apply_layer = cast(_Operation, intrinsic(_apply_layer))
"""`apply_layer(layer, inputs, outputs)` is `outputs[:] = inputs @ layer[:-1] + layer[-1]`. The
layer must be a record's field, so that its shape is known when the code is compiled.
"""
