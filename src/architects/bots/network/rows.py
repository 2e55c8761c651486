"""Assigns each network input a row of the weight matrix, in declaration order."""

from math import prod
from typing import TypeVar

from architects.jit.compiling import inlined
from architects.jit.structs import int64

Number = TypeVar("Number", int, float)


class Rows:
    def __init__(self, first: int = 0) -> None:
        self.end = first

    def reserve(self, *shape: int) -> int:
        """Reserve a row for each cell of `shape`, and return the first row's index."""
        first = self.end
        self.end += prod(shape)
        return int64(first)  # As an int64, so that adding an int8 offset to it cannot overflow.


@inlined
def clamped(number: Number, limit: int) -> Number:
    return min(max(number, -limit), limit)


@inlined
def within(number: int, limit: int) -> int:
    """Clamp `number` to ±`limit`, and shift it to an index from 0 to 2 * `limit`."""
    return clamped(number, limit) + limit
