"""Bots inside compiled code: one choice, or a whole game. Neither holds the GIL.

`mind` is None when no seat needs the network, and Numba then compiles nothing of it.
"""

from collections.abc import Iterable
from typing import Any

import numpy as np

from architects.bots.desk import Desks
from architects.bots.easy import choose_easy
from architects.bots.flat import choose_flat
from architects.bots.foresight import count_moves
from architects.bots.levels import Level
from architects.bots.normal import choose_normal
from architects.bots.records import wide
from architects.rules.cat import keep_secret_from
from architects.rules.compiling import compiled, inlined
from architects.rules.dealer import Dealer, roll, scramble
from architects.rules.moves import make_move
from architects.rules.state import Numbers, State
from architects.rules.steps import advance

_OWN_STREAM = np.uint64(0xB07D1CE5B07D1CE5)


def mind_for(levels: Iterable[int]) -> Any:
    """What `choose` needs for these levels, for one thread at a time."""
    return None


@inlined
def seed_dice(dice: Dealer, seed: int) -> None:
    """Give a bot's dice a stream unrelated to that of a dealer with the same seed."""
    dice.seed = scramble(scramble(seed) ^ _OWN_STREAM)  # type: ignore[arg-type]


@inlined
def choose(level: int, game: State, moves: Numbers, count: int, dice: Dealer, desk: Desks, mind: Any) -> int:
    """A bot's move among the `count` legal `moves`. `game` may hold the cat's card: no bot gets to see it."""
    if level == Level.RANDOM:
        return moves[roll(dice, count)]
    return think(wide(level), game, dice, desk, mind)


@compiled
def think(level: int, game: State, dice: Dealer, desks: Desks, mind: Any) -> int:
    desk = desks[0]
    desk.known[0] = game
    known = desk.known[0]
    keep_secret_from(known, wide(known.seat))
    count = count_moves(known, desk.moves)
    if level == Level.RANDOM:
        return desk.moves[roll(dice, count)]
    if level == Level.EASY:
        return choose_easy(known, desk.moves, count, dice)
    if level == Level.FLAT:
        return choose_flat(desk, count, dice)
    return choose_normal(desk, count, dice)


@compiled
def play_game(
    game: State, dealer: Dealer, levels: Numbers, dice: Dealer, moves: Numbers, desk: Desks, mind: Any
) -> int:
    """Play to the end, with a level for each seat. Returns how many real choices were made."""
    decisions = 0
    while True:
        count = advance(game, dealer, moves)
        if count == 0:
            return decisions
        make_move(game, choose(levels[game.seat], game, moves, count, dice, desk, mind))
        decisions += 1
