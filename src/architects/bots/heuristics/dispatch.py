"""Chooses a move for `random`, `easy`, `normal` or `flat`, and seeds their random numbers."""

import numpy as np

from architects.bots.heuristics.easy import choose_easy
from architects.bots.heuristics.flat import choose_flat
from architects.bots.heuristics.normal import choose_normal
from architects.bots.levels import Level
from architects.bots.lookahead import count_moves
from architects.bots.scratch import Scratch
from architects.jit.compiling import compiled
from architects.jit.memcpy import memcpy
from architects.jit.structs import int64
from architects.rules.cat import keep_secret_from
from architects.rules.dealer import Dealer, roll, scramble
from architects.rules.state import State

_OWN_STREAM = np.uint64(0xB07D1CE5B07D1CE5)


@compiled
def seed_rngs(rngs: list[Dealer], seed: int) -> None:
    """Give `rngs[0]` a stream unrelated to that of a dealer with the same seed."""
    rngs[0].seed = scramble(scramble(seed) ^ _OWN_STREAM)  # type: ignore[arg-type]


@compiled
def choose_heuristic(level: int, states: list[State], scratches: list[Scratch], rngs: list[Dealer]) -> int:
    """A move in `states[0]`, by what its mover has seen."""
    scratch, rng = scratches[0], rngs[0]
    memcpy(scratch.known, states[0])
    known = scratch.known[0]
    keep_secret_from(known, int64(known.seat))
    count = count_moves(known, scratch.moves)
    if level == Level.RANDOM:
        return int64(scratch.moves[roll(rng, count)])
    if level == Level.EASY:
        return int64(choose_easy(known, scratch.moves, count, rng))
    if level == Level.FLAT:
        return int64(choose_flat(scratch, count, rng))
    return int64(choose_normal(scratch, count, rng))
