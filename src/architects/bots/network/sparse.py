"""Sparse vectors for the neural network. Multiplying one by a weight matrix needs only a few of its rows.

Their values and the weights are whole numbers, whose sums are exact. So a product that is kept up to date by
adding changes is the very same as one that is worked out afresh.
"""

from typing import Annotated, Any

import numpy as np

from architects.jit.bits import lowest_bit
from architects.jit.compiling import inlined
from architects.jit.simd import MASK_BITS, differences, sum_rows
from architects.jit.structs import Int32, Int64, int64
from architects.rules.lookups import unsigned
from architects.rules.state import Numbers

WIDTH = 128  # The width of every row of weights.
ONE = 2**10  # The value that stands for 1.
LARGEST = 15  # An input must be within ± this, so that the difference of two fits in 16 bits.
CAPACITY = 256  # Enough for every input of a seat to be taken away, and another added.
_ROW_BITS = 16
_ROW: int = 2**_ROW_BITS - 1
_ZEROS = np.zeros(WIDTH, np.int16)


class SparseVector:
    entries: Annotated[list[Int32], CAPACITY]  # Each has a row in its low half, and a value in its high half.
    length: Int64


@inlined
def row_of(entry: int) -> int:
    return int64(entry) & _ROW


@inlined
def value_of(entry: int) -> int:
    return int64(entry) >> _ROW_BITS


@inlined
def put_whole(vector: SparseVector, row: int, value: int) -> None:
    """Append an entry, even a zero, so that the inputs after it keep their places in the next position."""
    length = vector.length
    vector.entries[unsigned(length)] = int64(row) + (int64(value) << _ROW_BITS)
    vector.length = length + 1


@inlined
def put(vector: SparseVector, row: int, value: float) -> None:
    put_whole(vector, row, int64(value * int64(ONE)))  # type: ignore[arg-type]


@inlined
def put_one(vector: SparseVector, row: int) -> None:
    put_whole(vector, row, ONE)


@inlined
def list_changes(now: SparseVector, before: SparseVector, changes: SparseVector) -> None:
    """Set `changes` to `now` less `before`, and make `before` equal to `now`."""
    for stale in range(now.length, before.length):
        now.entries[unsigned(stale)] = 0
    length, first = 0, 0
    while first < max(now.length, before.length):
        marks: Any = differences(now.entries, before.entries, first)
        while marks:
            place = unsigned(first + lowest_bit(marks))
            marks &= marks - 1
            new, old = int64(now.entries[place]), int64(before.entries[place])
            before.entries[place] = new
            kept = old & ~_ROW if row_of(new) == row_of(old) else 0
            length = _append(changes, length, row_of(old) + kept - (old & ~_ROW))
            length = _append(changes, length, new - kept)
        first += MASK_BITS
    before.length, changes.length = now.length, length


@inlined
def list_nonzero(units: Numbers, first_row: int, vector: SparseVector) -> None:
    """Set `vector` to the units that are not zero, which are few."""
    length = 0
    for first in range(0, WIDTH, MASK_BITS):
        marks: Any = differences(units, _ZEROS, first)
        while marks:
            unit = first + lowest_bit(marks)
            marks &= marks - 1
            vector.entries[unsigned(length)] = first_row + unit + (int64(units[unsigned(unit)]) << _ROW_BITS)
            length += 1
    vector.length = length


@inlined
def _append(vector: SparseVector, length: int, entry: int) -> int:
    """Append an entry unless it is zero. Branchless: a zero is written, and overwritten by the next."""
    vector.entries[unsigned(length)] = entry
    return length + (value_of(entry) != 0)


@inlined
def multiply(vector: SparseVector, weights: Any, product: list[Int32]) -> None:
    length = vector.length
    _append(vector, length, 0)  # The rows are summed in pairs.
    sum_rows(product, weights, vector.entries, length + length % 2)
