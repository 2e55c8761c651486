"""A sheet lists the units of a layer that are not zero. Most are, so a layer is a short sum of rows."""

from typing import Annotated, Any

import numpy as np
from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic, overload

from architects.jit.compiling import inlined
from architects.jit.structs import Floats, record_type
from architects.rules.state import Numbers

WIDTH = 96  # Of every row of weights: twelve of AVX2's sixteen registers.
_LANES = 8
_LINES = 128


class Sheet:
    amounts: Annotated[Floats, np.float32, (_LINES,)]
    rows: Annotated[Numbers, np.uint16, (_LINES,)]
    length: Annotated[int, np.uint32]


SHEET = record_type(Sheet)


@inlined
def weigh(sheet: Sheet, row: int, amount: float) -> None:
    """A zero is written too, and then written over: that is quicker than a branch."""
    line = sheet.length
    sheet.rows[line] = row
    sheet.amounts[line] = amount
    sheet.length = line + (amount != 0)


@inlined
def note(sheet: Sheet, row: int) -> None:
    weigh(sheet, row, 1.0)


def add_rows(total: Floats, weights: Floats, sheet: Sheet) -> None:
    """Add each of the sheet's rows of `weights`, times its amount, to `total`."""
    for line in range(sheet.length):
        total += sheet.amounts[line] * weights[sheet.rows[line]]


@overload(add_rows, jit_options={"_nrt": False, "forceinline": True})
def _compiled_add_rows(total, weights, sheet):  # type: ignore[no-untyped-def]
    return lambda total, weights, sheet: _in_registers(
        total, weights, sheet.rows, sheet.amounts, sheet.length
    )


@intrinsic  # type: ignore[untyped-decorator]
def _in_registers(_: Any, total: Any, weights: Any, rows: Any, amounts: Any, length: Any) -> Any:
    """The loop of `add_rows` with the total kept in registers: Numba alone stores it after every row.

    Nothing is reordered or fused, so every processor gives the same bits.
    """

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        total, weights, rows, amounts = (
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
            amount = builder.load(builder.gep(amounts, [loop.index]))
            lane = builder.insert_element(vector(None), amount, cgutils.int32_t(0))
            lanes = builder.shuffle_vector(lane, lane, ir.VectorType(cgutils.int32_t, _LANES)(None))
            start = builder.gep(weights, [builder.mul(row, cgutils.intp_t(WIDTH))])
            for running, part in zip(sums, parts(start), strict=True):
                product = builder.fmul(builder.load(part, align=4), lanes)
                builder.store(builder.fadd(builder.load(running), product), running)
        for running, part in zip(sums, parts(total), strict=True):
            builder.store(builder.load(running), part, align=4)

    return types.void(total, weights, rows, amounts, length), generate
