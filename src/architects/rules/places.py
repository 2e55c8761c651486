"""Fast look-ups of the player to move and of a deck in the state.

Compiled code tests every signed index for counting from the end. A mask shows it that an index does not,
which is worth a tenth of the engine's speed. `draw` and `remove_top` mask their cards for the same reason.
"""

from architects.jit.compiling import inlined
from architects.rules.state import CENTRAL, Deck, Player, State

_PLACES = (1 << CENTRAL.bit_length()) - 1


@inlined
def mover(game: State) -> Player:
    """The player whose turn it is."""
    return game.players[game.seat & _PLACES]


@inlined
def deck_at(game: State, deck: int) -> Deck:
    return game.decks[deck & _PLACES]
