"""One bot among equal rivals: its share of the wins, as they fell and less its luck.

Every deal is played with the hero in each seat. Measured luck, whose mean is zero, is taken off each result,
which narrows the interval and moves nothing.
"""

import threading
import zlib
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

import numpy as np

from architects.bots.levels import Level, read_level
from architects.bots.mistakes.dials import Dials
from architects.bots.network.weights import networks_of
from architects.bots.search.expectimax import node_budget
from architects.bots.search.workspace import new_workspace
from architects.lab.simulation.estimates import Z
from benchmarks.arena import Arena

COLUMNS = ("Against", "Seats", "Rules", "Games", "Wins", "Wins less luck", "Of a fair share")


class Matchup(NamedTuple):
    hero: str  # `expert@500` gives a bot that many nodes.
    rival: str
    seats: int = 2
    rules: str = "official"
    head_start: str | None = None  # The hero's.


class Mean(NamedTuple):
    value: float
    margin: float  # Of the 95% interval.

    @classmethod
    def of(cls, samples: Any) -> "Mean":
        return cls(float(np.mean(samples)), float(Z * np.std(samples, ddof=1) / np.sqrt(len(samples))))

    def __str__(self) -> str:
        return f"{100 * self.value:.1f}% ± {100 * self.margin:.1f}"


def log_odds(share: Any) -> Any:
    """Gaps in strength add up on this scale, roughly."""
    return np.log(share / (1 - share))


def _level_and_nodes(bot: str) -> tuple[Level, int]:
    name, _, nodes = bot.partition("@")
    level = read_level(name)
    return level, int(nodes or node_budget(level.value))


def play(
    match: Matchup,
    games: int,
    seed: int,
    threads: int = 2,
    weights: np.ndarray | None = None,
    challenger: bool = False,
    dials: list[Dials] | None = None,
) -> np.ndarray:
    """For each deal, the hero's mean result over the seats: as it fell, and less its luck.

    `weights` are the hero's own. A `challenger`'s were trained to know their seat.
    """
    own = threading.local()
    series = zlib.crc32(repr(match).encode())  # Each match has deals of its own, so errors are independent.

    def play_deal(deal: int) -> np.ndarray:
        if not hasattr(own, "arena"):
            own.arena = Arena(match.rules, measure_luck=True, dials=dials)
            if weights is not None:
                own.arena.workspace = new_workspace()._replace(networks=networks_of(weights, weights))
        arena, results = own.arena, []
        for hero in range(match.seats):
            bots = [match.hero if seat == hero else match.rival for seat in range(match.seats)]
            levels, nodes = zip(*map(_level_and_nodes, bots), strict=True)
            arena.workspace.evaluators["activations"]["challengers"] = challenger << hero
            arena.play((seed, series, deal), levels, nodes, hero, match.head_start)
            results.append((arena.wins[hero], arena.wins[hero] - arena.luck[hero]))
        return np.mean(results, axis=0)

    with ThreadPoolExecutor(threads) as pool:
        return np.array(list(pool.map(play_deal, range(max(2, games // match.seats)))))


def share(match: Matchup, games: int, seed: int, dials: list[Dials] | None = None) -> Mean:
    """Less luck."""
    return Mean.of(play(match, games, seed, dials=dials)[:, 1])


def heading(hero: str, *more: str) -> str:
    columns = (hero, *COLUMNS, *more)
    return f"| {' | '.join(columns)} |\n" + "|---" * len(columns) + "|"


def row(match: Matchup, results: np.ndarray) -> str:
    wins, less_luck = map(Mean.of, results.T)
    of_fair = f"{match.seats * less_luck.value:.2f} ± {match.seats * less_luck.margin:.2f}"
    games = f"{len(results) * match.seats:,}"
    cells = f"`{match.hero}`", f"`{match.rival}`", match.seats, match.rules, games, wins, less_luck, of_fair
    return f"| {' | '.join(map(str, cells))} |"
