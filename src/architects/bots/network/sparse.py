"""Sparse vectors and their product with the weights. Most units are zero, so that is a short sum of rows."""

from typing import Annotated, Any

import numpy as np
from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic, overload

from architects.jit.compiling import inlined
from architects.jit.structs import Floats, struct_type

WIDTH = 96  # Of every row of weights: twelve of AVX2's sixteen registers.
_LANES = 8
_CAPACITY = 128


class SparseVector:
    values: Annotated[Floats, _CAPACITY]
    rows: Annotated[list[Annotated[int, np.uint16]], _CAPACITY]
    length: Annotated[int, np.uint32]


SPARSE_VECTOR = struct_type(SparseVector)


@inlined
def put(vector: SparseVector, row: int, value: float) -> None:
    """A zero is written too, and then written over: that is quicker than a branch."""
    entry = vector.length
    vector.rows[entry] = row
    vector.values[entry] = value
    vector.length = entry + (value != 0)


@inlined
def put_one(vector: SparseVector, row: int) -> None:
    put(vector, row, 1.0)


def add_rows(total: Floats, weights: Floats, vector: SparseVector) -> None:
    """Add each of the vector's rows of `weights`, times its value, to `total`."""
    for entry in range(vector.length):
        total += vector.values[entry] * weights[vector.rows[entry]]


@overload(add_rows, jit_options={"_nrt": False, "forceinline": True})
def _compiled_add_rows(total, weights, vector):  # type: ignore[no-untyped-def]
    return lambda total, weights, vector: _in_registers(
        total, weights, vector.rows, vector.values, vector.length
    )


@intrinsic  # type: ignore[untyped-decorator]
def _in_registers(_: Any, total: Any, weights: Any, rows: Any, values: Any, length: Any) -> Any:
    """The loop of `add_rows` with the total kept in registers: Numba alone stores it after every row.

    Nothing is reordered or fused, so every processor gives the same bits.
    """

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        total, weights, rows, values = (
            context.make_array(kind)(context, builder, array).data
            for kind, array in zip(signature.args[:4], arguments[:4], strict=True)
        )
        vector = ir.VectorType(ir.FloatType(), _LANES)

        def parts(start: Any) -> list[Any]:
            places = (builder.gep(start, [cgutils.intp_t(unit)]) for unit in range(0, WIDTH, _LANES))
            return [builder.bitcast(place, vector.as_pointer()) for place in places]

        sums = [cgutils.alloca_once_value(builder, builder.load(part, align=4)) for part in parts(total)]
        with cgutils.for_range(builder, builder.zext(arguments[4], cgutils.intp_t)) as loop:
            row = builder.zext(builder.load(builder.gep(rows, [loop.index])), cgutils.intp_t)
            value = builder.load(builder.gep(values, [loop.index]))
            lane = builder.insert_element(vector(None), value, cgutils.int32_t(0))
            lanes = builder.shuffle_vector(lane, lane, ir.VectorType(cgutils.int32_t, _LANES)(None))
            start = builder.gep(weights, [builder.mul(row, cgutils.intp_t(WIDTH))])
            for running, part in zip(sums, parts(start), strict=True):
                product = builder.fmul(builder.load(part, align=4), lanes)
                builder.store(builder.fadd(builder.load(running), product), running)
        for running, part in zip(sums, parts(total), strict=True):
            builder.store(builder.load(running), part, align=4)

    return types.void(total, weights, rows, values, length), generate
