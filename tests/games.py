"""Whole games for tests: random ones, and the reference records."""

import json
import random
from pathlib import Path

from hypothesis import strategies as st

from architects import Game
from architects.game.names import SWITCHES

RECORDS = Path(__file__).parent / "records"

# A new game at any table size, under any switches.
new_games = st.builds(
    Game,
    players=st.integers(2, 7),
    rules=st.fixed_dictionaries(dict.fromkeys(SWITCHES, st.booleans())),
    seed=st.integers(0, 2**32),
)


def reference(name):
    """The "legal" or "illegal" games that a separate implementation of the rules wrote."""
    return [json.loads(line) for line in (RECORDS / f"{name}.jsonl").read_text().splitlines()]


def choices(game, seed=0):
    """Plays `game` to its end at random, and yields it at each choice."""
    rng = random.Random(seed)
    while not game.is_over:
        yield game
        game.play(rng.choice(game.legal_moves()))


def finished(game, seed=0):
    for _ in choices(game, seed):
        pass
    return game
