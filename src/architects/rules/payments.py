"""Lookup tables of which stages a player can pay for, precomputed from the payments in `actions.py`.

"Means" are the eight things that a player can pay with: the six resources, and the Economy and Engineering
tokens. The tables are read each time a card is taken.
"""

import numpy as np
from numpy.typing import NDArray

from architects.rules.actions import NEEDS_ECONOMY, NEEDS_ENGINEERING, PAYMENT_CARDS, PAYMENT_STAGE
from architects.rules.components import CENTRAL_DECK, STAGES, WONDER_DECKS

# A row for each payment: how many of each resource and token it needs.
_NEEDS = np.column_stack([PAYMENT_CARDS, NEEDS_ECONOMY, NEEDS_ENGINEERING])
# Every number of cards of one kind that a player could hold.
_AMOUNTS = np.arange((CENTRAL_DECK + WONDER_DECKS.sum(axis=0)).max() + 1)
MEANS = _NEEDS.shape[1]
WORD = 63  # Bits in a word. A set of payments is a bitset of `WORDS` words.
WORDS = -(-len(_NEEDS) // WORD)


def _stages_paid() -> NDArray[np.int8]:
    """Bitmasks of the stages a player can pay for, indexed by their count of each resource and token."""
    stages = np.zeros(_NEEDS.max(axis=0) + 1, np.int8)
    np.bitwise_or.at(stages, tuple(_NEEDS.T), (1 << PAYMENT_STAGE).astype(np.int8))
    for means in range(MEANS):  # A player who holds more than a payment needs can still pay it.
        stages = np.bitwise_or.accumulate(stages, axis=means)
    return stages


def _offsets(stages: NDArray[np.int8]) -> NDArray[np.int64]:
    """Offsets into the flattened `stages`, by [resource or token, amount held]. Large amounts are clamped."""
    axes = zip(stages.shape, stages.strides, strict=True)
    return np.array([np.minimum(_AMOUNTS, length - 1) * stride for length, stride in axes])


def _as_set(included: NDArray[np.bool_]) -> list[int]:
    bits = sum(1 << payment for payment in np.flatnonzero(included).tolist())
    return [bits >> WORD * word & (1 << WORD) - 1 for word in range(WORDS)]


# To look a player up in `STAGES_PAID`, add up `OFFSETS[kind, amount held]` for each resource and token.
STAGES_PAID, OFFSETS = _stages_paid().ravel(), _offsets(_stages_paid())
# For each bitmask of stages, the bitset of payments that build one of those stages.
PAYMENTS_FOR = np.array([_as_set(stages >> PAYMENT_STAGE & 1 == 1) for stages in range(1 << STAGES)])
# For each of those bitsets, a bitmask of its words that are not empty.
WORDS_FOR = (PAYMENTS_FOR != 0) @ (1 << np.arange(WORDS))
# For each [word, resource or token, amount held], the payments that need no more than that amount.
_WITHIN = np.array([[_as_set(needs <= amount) for amount in _AMOUNTS] for needs in _NEEDS.T])
PAYMENTS_WITHIN = np.moveaxis(_WITHIN, -1, 0).copy()
