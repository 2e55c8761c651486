"""The bots that need no network, behind one door, and their dice."""

import numpy as np

from architects.bots.heuristics.easy import choose_easy
from architects.bots.heuristics.flat import choose_flat
from architects.bots.heuristics.normal import choose_normal
from architects.bots.levels import Level
from architects.bots.lookahead import count_moves
from architects.bots.scratch import Desk
from architects.jit.compiling import compiled, inlined
from architects.jit.inlining import copy_state, woven
from architects.jit.structs import wide
from architects.rules.cat import keep_secret_from
from architects.rules.dealer import Dealer, roll, scramble
from architects.rules.state import State

_OWN_STREAM = np.uint64(0xB07D1CE5B07D1CE5)


@inlined
def seed_dice(dice: Dealer, seed: int) -> None:
    """Give a bot's dice a stream unrelated to that of a dealer with the same seed."""
    dice.seed = scramble(scramble(seed) ^ _OWN_STREAM)  # type: ignore[arg-type]


@woven
def choose_simply(level: int, desk: Desk, dice: Dealer) -> int:
    """A move in `desk.known[0]`, which first loses whatever its mover has not seen."""
    known = desk.known[0]
    keep_secret_from(known, wide(known.seat))
    count = count_moves(known, desk.moves)
    if level == Level.RANDOM:
        return wide(desk.moves[roll(dice, count)])
    if level == Level.EASY:
        return wide(choose_easy(known, desk.moves, count, dice))
    if level == Level.FLAT:
        return wide(choose_flat(desk, count, dice))
    return wide(choose_normal(desk, count, dice))


@compiled
def start_dice(dice: list[Dealer], seed: int) -> None:
    seed_dice(dice[0], seed)


@compiled
def choose_for_python(level: int, states: list[State], desks: list[Desk], dice: list[Dealer]) -> int:
    copy_state(desks[0].known, states[0])
    return choose_simply(level, desks[0], dice[0])
