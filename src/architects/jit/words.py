"""Eight bytes of an int8 array as one 64-bit word, to work on eight small counts at once (SWAR).

There is no bounds check, and a count that leaves 0 to 127 carries into the next.
"""

from typing import Any

import numpy as np
from llvmlite import ir
from numba.core import types
from numba.extending import intrinsic, overload
from numpy.typing import NDArray

_OPTIONS = {"forceinline": True, "_nrt": False}


def as_words(rows: NDArray[np.int8]) -> NDArray[np.int64]:
    """A table's rows of counts, each padded with zeros and packed into words."""
    return np.pad(rows, ((0, 0), (0, -rows.shape[1] % 8))).view(np.int64)


def word_at(counts: Any, index: int) -> int:
    return counts[8 * index : 8 * index + 8].view(np.int64)[0]  # type: ignore[no-any-return]


def add_to_word(counts: Any, index: int, amount: int) -> None:
    counts[8 * index : 8 * index + 8].view(np.int64)[0] += amount


@overload(word_at, _OPTIONS, strict=False)  # type: ignore[untyped-decorator]
def _compiled_word_at(counts: Any, index: Any) -> Any:
    return lambda counts, index: _load(counts, index)


@overload(add_to_word, _OPTIONS, strict=False)  # type: ignore[untyped-decorator]
def _compiled_add_to_word(counts: Any, index: Any, amount: Any) -> Any:
    return lambda counts, index, amount: _add(counts, index, amount)


@intrinsic  # type: ignore[untyped-decorator]
def _load(_: Any, counts: Any, index: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_address(context, builder, counts, *arguments), align=1)

    return types.int64(counts, types.int64), generate


@intrinsic  # type: ignore[untyped-decorator]
def _add(_: Any, counts: Any, index: Any, amount: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        address = _address(context, builder, counts, *arguments[:2])
        builder.store(builder.add(builder.load(address, align=1), arguments[2]), address, align=1)

    return types.void(counts, types.int64, types.int64), generate


def _address(context: Any, builder: Any, kind: Any, counts: Any, index: Any) -> Any:
    start = context.make_array(kind)(context, builder, counts).data
    return builder.gep(builder.bitcast(start, ir.IntType(64).as_pointer()), [index], inbounds=True)
