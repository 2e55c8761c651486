"""How strong the bots are: python -m benchmarks.strength [expert:normal:4 hard:normal:2:club ...]

A match is HERO:RIVAL:SEATS[:RULES], one hero among rivals. Every deal is played with the hero in each
seat. Measured luck, whose mean is zero, is taken off each result, which narrows the interval and moves
nothing. `expert@500` gives a bot that many nodes.
"""

import argparse
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from architects.bots.levels import Level, read_level
from architects.bots.network.weight_files import read_weights
from architects.bots.search.expectimax import node_budget
from architects.bots.search.workspace import new_workspace
from benchmarks.matches import Arena

MATCHES = (
    *("normal:random:2", "normal:easy:2", "easy:random:2", "flat:normal:2"),
    *("hard:normal:2", "hard:normal:2:club", "hard:flat:2", "hard:normal:4", "hard:normal:7"),
    *("expert:flat:2", "expert:normal:2", "expert:hard:2", "expert:normal:4", "expert:normal:7"),
)
HEADING = (
    "| Bot | Against | Seats | Rules | Games | Wins | Wins less luck | Of a fair share |\n" + "|---" * 8 + "|"
)


@dataclass(frozen=True)
class Matchup:
    hero: str
    rival: str
    seats: int
    rules: str = "official"

    @classmethod
    def parse(cls, text: str) -> "Matchup":
        hero, rival, seats, *rules = text.split(":")
        return cls(hero, rival, int(seats), *rules)


def level_and_nodes(bot: str) -> tuple[Level, int]:
    name, _, nodes = bot.partition("@")
    level = read_level(name)
    return level, int(nodes or (node_budget(level.value)))


def play(
    match: Matchup, deals: int, seed: int, threads: int, networks: np.ndarray | None, challenger: bool = False
) -> np.ndarray:
    """For each deal, the hero's mean result over the seats: as it fell, and less its luck.

    `networks` are the hero's own. A `challenger`'s were trained to know their seat.
    """
    own = threading.local()

    def play_deal(deal: int) -> np.ndarray:
        if not hasattr(own, "arena"):
            own.arena = Arena(match.rules, measure_luck=True)
            if networks is not None:
                own.arena.workspace = new_workspace(networks)
        results = []
        for hero in range(match.seats):
            bots = [
                level_and_nodes(match.hero if seat == hero else match.rival) for seat in range(match.seats)
            ]
            own.arena.workspace.evaluators["activations"]["challengers"] = challenger << hero
            own.arena.play((seed, match.seats, deal), *map(list, zip(*bots, strict=True)), hero)
            results.append((own.arena.wins[hero], own.arena.wins[hero] - own.arena.luck[hero]))
        return np.mean(results, axis=0)

    with ThreadPoolExecutor(threads) as pool:
        return np.array(list(pool.map(play_deal, range(deals))))


def row(match: Matchup, results: np.ndarray) -> str:
    means, margins = results.mean(axis=0), 1.96 * results.std(axis=0, ddof=1) / np.sqrt(len(results))
    rates = [f"{100 * mean:.1f}% ± {100 * margin:.1f}" for mean, margin in zip(means, margins, strict=True)]
    share = f"{match.seats * means[1]:.2f} ± {match.seats * margins[1]:.2f}"
    cells = [
        f"`{match.hero}`",
        f"`{match.rival}`",
        match.seats,
        match.rules,
        f"{len(results) * match.seats:,}",
        *rates,
        share,
    ]
    return f"| {' | '.join(map(str, cells))} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("matches", nargs="*", default=MATCHES)
    parser.add_argument(
        "--games", type=int, help="for each match; by default 10,000, or 1,120 with a slow bot"
    )
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--weights", type=Path, help="the hero's, from `architects train`")
    options = parser.parse_args()
    networks = options.weights and np.stack([read_weights(options.weights, "train.bad_start")] * 2)
    print(HEADING)
    for match in map(Matchup.parse, options.matches):
        slow = any(bot.startswith(("expert", "level-10", "flat")) for bot in (match.hero, match.rival))
        deals = (options.games or (1120 if slow else 10_000)) // match.seats
        print(row(match, play(match, deals, options.seed, options.threads, networks)), flush=True)


if __name__ == "__main__":
    main()
