"""A seeded random number generator (SplitMix64). It is not in `State`, so a state cannot predict a draw."""

from typing import Annotated, cast

import numpy as np

from architects.jit.bits import count_bits
from architects.jit.compiling import inlined
from architects.jit.structs import struct_type
from architects.jit.words import word_at
from architects.rules.state import Numbers


class Dealer:
    seed: Annotated[int, np.uint64]


DEALER = struct_type(Dealer)
_GAMMA, _FIRST, _SECOND = map(np.uint64, (0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB))
_ONES = 0x0101010101010101
_SIGNS = ~(0x7F * _ONES)


def new_dealer(seed: int) -> Dealer:
    dealer = cast(Dealer, np.zeros(1, DEALER)[0])
    dealer.seed = seed % 2**64
    return dealer


@inlined
def scramble(number: int) -> int:
    """A 64-bit hash of `number`, also used to derive one seed from another."""
    # The products overflow on purpose. With the JIT off, `*` would warn, but `np.multiply` does not.
    bits = np.uint64(number)
    bits = np.multiply(bits ^ (bits >> np.uint64(30)), _FIRST)
    bits = np.multiply(bits ^ (bits >> np.uint64(27)), _SECOND)
    return bits ^ (bits >> np.uint64(31))  # type: ignore[no-any-return]


@inlined
def roll(dealer: Dealer, sides: int) -> int:
    """A number from 0 to `sides` - 1, for `sides` below 2**31."""
    dealer.seed = np.add(dealer.seed, _GAMMA)
    return np.int64(scramble(dealer.seed) >> np.uint64(32)) * sides >> 32  # type: ignore[return-value]


@inlined
def draw(dealer: Dealer, counts: Numbers) -> int:
    """A weighted random draw: the index of one kind, given `counts` of each kind.

    `counts` is `Deck.below` or `State.stack`: an array of `HEAP` bytes that add up to less than 128.
    """
    # The counts are bytes, so one multiplication gives eight prefix sums, and one subtraction compares them
    # all (SWAR). There is no loop, and no branch to mispredict.
    low = np.multiply(word_at(counts, 0), _ONES)
    high = np.multiply(word_at(counts, 1) + (low >> 56), _ONES)
    place = roll(dealer, high >> 56) * _ONES | _SIGNS
    return count_bits(np.subtract(place, low) & _SIGNS) + count_bits(np.subtract(place, high) & _SIGNS)
