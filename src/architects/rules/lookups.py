"""Fast indexing for compiled code: the player to move, a deck, and `unsigned` or `byte` for any other index.

Numba checks whether each signed index is negative (wraparound). An unsigned index skips that check, which
makes the engine's hot paths much faster.
"""

from collections.abc import Callable
from typing import cast

import numpy as np

from architects.jit.compiling import inlined
from architects.rules.state import Deck, Player, State

unsigned = cast(Callable[[int], int], np.uint32)  # Use only on an array index, and never on NONE (-1).
byte = cast(Callable[[int], int], np.uint8)  # The same, and faster for an index that is stored in a byte.


@inlined
def mover(game: State) -> Player:
    """The player whose turn it is."""
    return game.players[unsigned(game.seat)]


@inlined
def deck_at(game: State, deck: int) -> Deck:
    return game.decks[unsigned(deck)]
