"""Loops that Numba does not vectorise well, written as SIMD. Every processor gives the same bits.

Each has a plain Python version, which says what it does, and runs under NUMBA_DISABLE_JIT=1.
"""

from typing import Any

import numpy as np
from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic, overload

MASK_BITS = 64
# x86's instruction that multiplies 16-bit lanes and adds them in pairs, by a register's bits. The pocket
# edition's linker replaces the narrowest with WebAssembly's equal.
PAIRWISE_DOT = {
    128: "llvm.x86.sse2.pmadd.wd",
    256: "llvm.x86.avx2.pmadd.wd",
    512: "llvm.x86.avx512.pmaddw.d.512",
}
_OPTIONS = {"forceinline": True, "_nrt": False}
_SUMMING_REGISTERS = 8  # Half of x86's sixteen, which leaves room for the rows.


def is_same(one: Any, other: Any) -> bool:
    """Whether two structs hold the same bytes."""
    return bool(one.tobytes() == other.tobytes())


def differences(one: Any, other: Any, first: int) -> int:
    """A bitmask of where two arrays differ, for the 64 items from `first` on."""
    differs = (one != other)[first : first + MASK_BITS]
    return int.from_bytes(np.packbits(differs, bitorder="little"), "little")


def sum_rows(total: Any, matrix: Any, entries: Any, count: int) -> None:
    """Set the int32 `total` to a weighted sum of an int16 matrix's rows. `count` must be even.

    An entry is an int32, with a row's number in its low half and the row's factor in its high half.
    """
    total[:] = (entries[:count] >> 16) @ matrix[entries[:count] & 0xFFFF]


@overload(is_same, _OPTIONS, strict=False)  # type: ignore[untyped-decorator]
def _compiled_is_same(one: Any, other: Any) -> Any:
    return (lambda one, other: _compare_structs(one, other)) if one == other else None


@overload(differences, _OPTIONS, strict=False)  # type: ignore[untyped-decorator]
def _compiled_differences(one: Any, other: Any, first: Any) -> Any:
    return lambda one, other, first: _compare_arrays(one, other, first)


@overload(sum_rows, _OPTIONS, strict=False)  # type: ignore[untyped-decorator]
def _compiled_sum_rows(total: Any, matrix: Any, entries: Any, count: Any) -> Any:
    return lambda total, matrix, entries, count: _sum_in_registers(total, matrix, entries, count)


@intrinsic  # type: ignore[untyped-decorator]
def _compare_structs(_: Any, one: Any, other: Any) -> Any:
    def generate(_: Any, builder: Any, __: Any, structs: Any) -> Any:
        whole = ir.VectorType(cgutils.int8_t, one.size).as_pointer()
        differs = builder.icmp_signed(
            "!=", *(builder.load(builder.bitcast(s, whole), align=1) for s in structs)
        )
        return cgutils.is_null(builder, builder.bitcast(differs, ir.IntType(one.size)))

    return types.boolean(one, other), generate


@intrinsic  # type: ignore[untyped-decorator]
def _compare_arrays(_: Any, one: Any, other: Any, first: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        starts = _starts(context, builder, signature, arguments)
        differs = builder.icmp_signed(
            "!=", *(_load(builder, each, arguments[2], MASK_BITS) for each in starts)
        )
        return builder.bitcast(differs, ir.IntType(MASK_BITS))

    return types.int64(one, other, types.int64), generate


@intrinsic  # type: ignore[untyped-decorator]
def _sum_in_registers(_: Any, total: Any, matrix: Any, entries: Any, count: Any) -> Any:
    """Takes two rows at a time, and keeps a strip of the total in registers. Numba would store every sum."""
    width = matrix.shape[1]

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        total, matrix, entries = _starts(context, builder, signature, arguments)
        products, index = _Products(context, builder), cgutils.intp_t
        strip = min(width, _SUMMING_REGISTERS * products.lanes // 2)
        for first in range(0, width, strip):
            columns = [index(column) for column in range(first, first + strip, products.lanes)]
            sums = [[cgutils.alloca_once_value(builder, products.ints(None)) for _ in "ab"] for _ in columns]
            with cgutils.for_range_slice(builder, index(0), arguments[3], index(2)) as (entry, _):
                shorts = builder.bitcast(builder.gep(entries, [entry]), ir.IntType(16).as_pointer())
                pair = (builder.gep(shorts, [index(each)]) for each in (0, 2))
                offsets = (
                    builder.mul(builder.zext(builder.load(each), index), index(width)) for each in pair
                )
                starts = [builder.gep(matrix, [each]) for each in offsets]
                two_entries = _load(builder, shorts, index(0), 4)
                for column, halves in zip(columns, sums, strict=True):
                    parts = [_load(builder, start, column, products.lanes) for start in starts]
                    for half, product in zip(halves, products.of(parts, two_entries), strict=True):
                        builder.store(builder.add(builder.load(half), product), half)
            for column, halves in zip(columns, sums, strict=True):
                whole = products.joined(*map(builder.load, halves))
                builder.store(
                    whole, builder.bitcast(builder.gep(total, [column]), whole.type.as_pointer()), 4
                )

    return types.void(total, matrix, entries, types.int64), generate


class _Products:
    """Multiplies a register of each of two rows by its factor, and adds them into two registers of int32."""

    def __init__(self, context: Any, builder: Any) -> None:
        triple, _, features = context.codegen().magic_tuple()
        bits = 512 if "+avx512bw" in features else 256 if "+avx2" in features.split(",") else 128
        self._builder, self._dot = builder, PAIRWISE_DOT[bits] if triple.startswith("x86") else None
        self.lanes = bits // 16
        self.ints = ir.VectorType(cgutils.int32_t, self.lanes // 2)
        # x86 interleaves within each 128 bits, so each half takes every other four columns.
        self._halves = [[lane for lane in range(self.lanes) if lane // 4 % 2 == half] for half in (0, 1)]

    def of(self, parts: list[Any], entries: Any) -> list[Any]:
        return [(self._dotted if self._dot else self._widened)(parts, entries, half) for half in self._halves]

    def joined(self, one: Any, other: Any) -> Any:
        order = self._halves[0] + self._halves[1]
        return self._shuffled(one, other, [order.index(lane) for lane in range(self.lanes)])

    def _dotted(self, parts: list[Any], entries: Any, half: list[int]) -> Any:
        kind = ir.FunctionType(self.ints, [parts[0].type] * 2)
        dot = cgutils.get_or_insert_function(self._builder.module, kind, self._dot)
        lanes = [lane + row * self.lanes for lane in half for row in (0, 1)]
        interleaved = self._shuffled(parts[0], parts[1], lanes)
        return self._builder.call(dot, [interleaved, self._shuffled(entries, entries, [1, 3] * len(half))])

    def _widened(self, parts: list[Any], entries: Any, half: list[int]) -> Any:
        def wide(vector: Any, lanes: list[int]) -> Any:
            return self._builder.sext(self._shuffled(vector, vector, lanes), self.ints)

        return self._builder.add(
            *(
                self._builder.mul(wide(parts[row], half), wide(entries, [2 * row + 1] * len(half)))
                for row in (0, 1)
            )
        )

    def _shuffled(self, one: Any, other: Any, lanes: list[int]) -> Any:
        return self._builder.shuffle_vector(one, other, ir.VectorType(cgutils.int32_t, len(lanes))(lanes))


def _starts(context: Any, builder: Any, signature: Any, arguments: Any) -> list[Any]:
    """The address of each array among the arguments."""
    typed = zip(signature.args, arguments, strict=True)
    return [
        context.make_array(k)(context, builder, each).data for k, each in typed if isinstance(k, types.Array)
    ]


def _load(builder: Any, start: Any, first: Any, lanes: int) -> Any:
    vector = ir.VectorType(start.type.pointee, lanes)
    return builder.load(builder.bitcast(builder.gep(start, [first]), vector.as_pointer()), align=1)
