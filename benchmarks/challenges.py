"""One bot among equal rivals, perhaps with a head start: its share of the wins, less luck."""

import random
from typing import Any, NamedTuple

import numpy as np

from architects.bots.levels import read_level
from architects.bots.search.expectimax import node_budget
from architects.game.head_starts import give_head_starts
from architects.game.history import start_history, states_in
from architects.game.settings import read_rules
from architects.lab.simulation.estimates import Z
from benchmarks.matches import Arena


class Share(NamedTuple):
    mean: float
    margin: float  # Of the 95% interval.

    def __str__(self) -> str:
        return f"{100 * self.mean:.1f}% ± {100 * self.margin:.1f}"


def log_odds(share: Any) -> Any:
    """Gaps in strength add up on this scale, roughly."""
    return np.log(share / (1 - share))


class Challenges:
    """Each challenge gets deals of its own, so that their errors are independent."""

    def __init__(self, seed: int) -> None:
        self.arena = Arena("official", measure_luck=True)
        self._chance = random.Random(seed)

    def play(self, hero: str, rival: str, seats: int, games: int, head_start: str | None = None) -> Share:
        deals = [self._play_deal(hero, rival, seats, head_start) for _ in range(max(2, games // seats))]
        return Share(float(np.mean(deals)), float(Z * np.std(deals, ddof=1) / np.sqrt(len(deals))))

    def _play_deal(self, hero: str, rival: str, seats: int, head_start: str | None) -> float:
        """With the hero in each seat."""
        deal, total = self._chance.getrandbits(63), 0.0
        for place in range(seats):
            states = states_in(start_history([None] * seats, read_rules("official"), deal))
            if head_start:
                give_head_starts(states[0], [None] * place + [head_start], self._chance)
            levels = [read_level(hero if seat == place else rival) for seat in range(seats)]
            self.arena.play_on(states, (deal,), levels, [node_budget(level.value) for level in levels])
            total += self.arena.wins[place] - self.arena.luck[place]
        return total / seats
