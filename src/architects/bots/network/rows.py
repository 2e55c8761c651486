"""Gives each of the network's inputs its row of the weights, in the order in which they are declared."""

from math import prod

from architects.jit.compiling import inlined
from architects.jit.structs import int64


class Rows:
    def __init__(self, first: int = 0) -> None:
        self.end = first

    def reserve(self, *shape: int) -> int:
        """A row for each combination. Returns the first, wide so that adding a byte cannot overflow."""
        first = self.end
        self.end += prod(shape)
        return int64(first)


@inlined
def within(number: int, limit: int) -> int:
    """From 0 for -`limit` or less, to 2 * `limit` for `limit` or more."""
    return min(max(number, -limit), limit) + limit
