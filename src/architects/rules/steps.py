"""Advancing a game. Until it is over, a game is always waiting for either a move or a random outcome."""

import numpy as np

from architects.jit.compiling import compiled, inlined
from architects.rules.actions import ACTIONS
from architects.rules.chance import deal, is_chance, resolve
from architects.rules.dealer import Dealer, roll
from architects.rules.lookups import unsigned
from architects.rules.moves import list_moves, make_move
from architects.rules.state import Numbers, Phase, State
from architects.rules.turn import start_turn


def new_moves() -> Numbers:
    """A buffer that fits any list of legal moves."""
    return np.zeros(ACTIONS, np.int16)  # type: ignore[return-value]


@compiled
def step(game: State, action: int) -> None:
    """Take one step: a chance outcome or a move, whichever the game is waiting for."""
    if is_chance(game):
        resolve(game, action)
    else:
        make_move(game, action)


@inlined
def _next_moves(game: State, dealer: Dealer, moves: Numbers) -> int:
    """Play random draws, and start turns, until a move is due. Lists the `moves`, and returns how many."""
    while True:
        # The phases are checked in the order of an ordinary turn, which helps branch prediction.
        if is_chance(game):
            resolve(game, deal(game, dealer))
        if game.phase == Phase.NEW_TURN:
            start_turn(game)
        if not is_chance(game):
            return list_moves(game, moves)


@compiled
def advance(game: State, dealer: Dealer, moves: Numbers) -> int:
    """Play random draws and forced moves up to a real choice. Lists its `moves`, and returns how many."""
    while True:
        count = _next_moves(game, dealer, moves)
        if count != 1:
            return count
        make_move(game, moves[0])


@compiled
def play_out(game: State, dealer: Dealer, moves: Numbers) -> int:
    """Play to the end with uniformly random moves. Returns how many real choices were made."""
    decisions = 0
    while True:
        count = _next_moves(game, dealer, moves)
        if count == 0:
            return decisions
        decisions += count > 1
        make_move(game, moves[unsigned(roll(dealer, count) if count > 1 else 0)])
