"""A game with its dealer and its history, in one record, so that a move is one compiled call.

The functions take a one-element array, which crosses from Python far faster than a bare record.
"""

from typing import Annotated, TypeAlias, cast

import numpy as np

from architects.jit.compiling import compiled, inlined
from architects.rules.actions import ACTIONS
from architects.rules.cat import guess_secret, has_seen, keep_secret_from
from architects.rules.chance import deal, is_chance
from architects.rules.components import NONE, WONDERS
from architects.rules.dealer import Dealer, roll
from architects.rules.moves import list_moves
from architects.rules.setup import set_up
from architects.rules.state import CENTRAL, Numbers, Phase, State, layout
from architects.rules.steps import step

# Each of the 235 cards takes two steps, and is at worst followed by six turns with no card in reach.
MOST_STEPS = 2560


class Sitting:
    dealer: Dealer
    states: Annotated[list[State], 1]
    length: Annotated[int, np.int16]
    moves: Annotated[list[Annotated[int, np.int16]], ACTIONS]  # The legal ones, and then scraps.
    actions: Annotated[list[Annotated[int, np.int16]], MOST_STEPS]  # Every step so far, chance included...
    phases: Annotated[list[int], MOST_STEPS]  # ...and what the game was waiting for.


Sittings: TypeAlias = list[Sitting]
SITTING = layout(Sitting)


def new_sitting() -> Sittings:
    return cast(Sittings, np.zeros(1, SITTING))


def copy_sitting(sittings: Sittings) -> Sittings:
    """By bytes, since NumPy copies a record field by field."""
    return cast(Sittings, np.frombuffer(bytearray(np.asarray(sittings).view(np.uint8)), SITTING))


@compiled
def lay_out(sittings: Sittings, wonders: Numbers, switches: Numbers, seed: int) -> None:
    """Set up, dealing a wonder to each seat that has NONE. No card is turned over yet."""
    sitting = sittings[0]
    sitting.dealer.seed, sitting.length = seed, 0
    for seat in range(len(wonders)):
        while wonders[seat] == NONE:
            wonder = roll(sitting.dealer, WONDERS)
            if wonder not in wonders:
                wonders[seat] = wonder
    set_up(sitting.states, 0, wonders, switches)


@inlined
def log_step(sitting: Sitting, action: int) -> None:
    """Before the step is taken."""
    sitting.actions[sitting.length] = action
    sitting.phases[sitting.length] = sitting.states[0].phase
    sitting.length += 1


@compiled
def take_step(sittings: Sittings, action: int) -> int:
    """Take one step, or none for NONE. Returns how many moves are legal then."""
    sitting = sittings[0]
    if action != NONE:
        log_step(sitting, action)
        step(sitting.states[0], action)
    return list_moves(sitting.states[0], sitting.moves)


@compiled
def play_on(sittings: Sittings, move: int, seed: int) -> int:
    """Make a move (or none, for NONE) and go on to the next real choice. Returns how many moves it has.

    A `seed` other than NONE replaces the dealer's first.
    """
    sitting = sittings[0]
    if seed != NONE:
        sitting.dealer.seed = seed
    count = take_step(sittings, move)
    while count == 1 or is_chance(sitting.states[0]):
        count = take_step(sittings, sitting.moves[0] if count else deal(sitting.states[0], sitting.dealer))
    return count


@compiled
def hide(sittings: Sittings, seat: int) -> None:
    """Leave only what `seat` may know: not the dealer's seed, nor a card that only others saw."""
    sitting = sittings[0]
    sitting.dealer.seed = 0
    for place in range(ACTIONS):
        sitting.moves[place] = 0
    if not has_seen(sitting.states[0], seat):
        keep_secret_from(sitting.states[0], seat)
        _rewrite_peeks(sitting)


@compiled
def unhide(sittings: Sittings, seed: int) -> None:
    """Make a whole game of a hidden one, with a guess at the cat's card."""
    sitting = sittings[0]
    sitting.dealer.seed = seed
    guess_secret(sitting.states[0], sitting.dealer)
    _rewrite_peeks(sitting)


@compiled
def _rewrite_peeks(sitting: Sitting) -> None:
    """Every peek since the last central draw saw the card that is on top now."""
    index = sitting.length - 1
    while index >= 0 and sitting.phases[index] != Phase.DRAW:
        if sitting.phases[index] == Phase.PEEK:
            sitting.actions[index] = sitting.states[0].decks[CENTRAL].top
        index -= 1
