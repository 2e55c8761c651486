"""The compiled functions behind `BatchedEnv`, which process every game of the batch in one call."""

from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray

from architects.jit.compiling import compiled, inlined
from architects.jit.structs import Int16, struct_type
from architects.lab.envs.observation import BoardSeen, Bytes, observation_size, observe, reward
from architects.rules.actions import ACTIONS
from architects.rules.components import NONE
from architects.rules.dealer import Dealer, roll
from architects.rules.moves import make_move
from architects.rules.setup import deal_wonders, set_up
from architects.rules.state import Numbers, State
from architects.rules.steps import advance

MOST_GAMES = 1_000_000


class Slot:
    """Holds one game of the batch. When the game ends, a new game starts in the same slot."""

    dealer: Dealer
    choosers: Annotated[list[Dealer], 1]  # For choosing moves, which then does not affect the deal.
    states: Annotated[list[State], 1]
    count: Int16
    moves: Annotated[list[Int16], ACTIONS]  # The first `count` entries are the legal moves.


SLOT = struct_type(Slot)


def empty_rows(games: int, players: int) -> tuple[Bytes, NDArray[np.bool_]]:
    """Observations and masks for `show` to fill."""
    # One allocation for both large arrays, which malloc can then reuse without new page faults.
    split = games * observation_size(players)
    block = np.empty(split + games * ACTIONS, np.uint8)
    return block[:split].reshape(games, -1), block[split:].view(np.bool_).reshape(games, -1)


@inlined
def start_game(slot: Slot, wonders: Numbers, switches: Numbers) -> None:
    """Start a game with random wonders. `wonders` is only a scratch buffer."""
    deal_wonders(slot.dealer, wonders)
    set_up(slot.states, 0, wonders, switches)
    slot.count = advance(slot.states[0], slot.dealer, slot.moves)


@inlined
def play(slot: Slot, move: int) -> None:
    make_move(slot.states[0], move)
    slot.count = advance(slot.states[0], slot.dealer, slot.moves)


@inlined
def is_legal(slot: Slot, action: int) -> bool:
    legal = False
    for place in range(slot.count):
        legal |= slot.moves[place] == action
    return legal


@inlined
def show(slot: Slot, seat: int, observation: Numbers, table: BoardSeen, seats: Any, mask: Numbers) -> None:
    """Write the mask, and what `seat` knows. `table` and `seats` are the named parts of `observation`."""
    _clear(observation)
    _clear(mask)
    observe(slot.states[0], seat, table, seats)
    for place in range(slot.count):
        mask[slot.moves[place]] = True


@inlined
def _clear(row: Numbers) -> None:
    for place in range(len(row)):
        row[place] = 0


@compiled
def first_illegal(slots: list[Slot], actions: Numbers) -> int:
    for index in range(len(slots)):
        if not is_legal(slots[index], actions[index]):
            return index
    return NONE


@compiled
def step_all(
    slots: list[Slot], actions: Numbers, wonders: Numbers, switches: Numbers, out: tuple[Any, ...]
) -> None:
    """Apply each game's action (unless it is NONE), restart finished games, and fill the `out` arrays."""
    observations, tables, seats, masks, to_move, rewards, done = out
    for index in range(len(slots)):
        slot = slots[index]
        if actions[index] != NONE:
            play(slot, actions[index])
            if slot.count == 0:
                done[index] = True
                reward(slot.states[0], rewards[index])
        if slot.count == 0:
            start_game(slot, wonders, switches)
        to_move[index] = slot.states[0].seat
        show(slot, to_move[index], observations[index], tables[index], seats[index], masks[index])


@compiled
def choose_at_random(slots: list[Slot], actions: Numbers) -> None:
    for index in range(len(slots)):
        slot = slots[index]
        actions[index] = slot.moves[roll(slot.choosers[0], slot.count)]
