"""Whether the network's chances are honest: python -m benchmarks.calibration

A bot plays itself on seeds that training never used. Before each choice every seat's chance, by what the
mover knows, goes into its tenth of the range, and is set against how often that seat then won. The luck that
came later is taken off each result, which narrows the intervals and moves nothing.
"""

import argparse
import itertools
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from architects.bots.levels import read_level
from architects.lab.simulation.estimates import Z
from benchmarks.arena import Arena

TENTHS = 10


def row(bot: str, seats: int, games: int, seed: int) -> str:
    games //= 1 if bot == "hard" else 4
    arena, counts, gaps = Arena("official", measure_luck=True, forecast=True), [], []
    for deal in range(games):
        arena.play((seed, seats, deal), [read_level(bot)] * seats, [0] * seats)
        chances = arena.forecasts.ravel()
        results = (arena.wins - arena.luck + arena.luck_before).ravel()
        tenths = np.minimum(chances * TENTHS, TENTHS - 1).astype(int)
        counts.append(np.bincount(tenths, None, TENTHS))
        gaps.append(np.bincount(tenths, 100 * (results - chances), TENTHS))
    total = np.sum(counts, axis=0)
    means = np.sum(gaps, axis=0) / total
    # One game's forecasts share its result, so it is the games that are independent.
    margins = Z * np.linalg.norm(gaps - means * counts, axis=0) / total
    cells = " | ".join(f"{mean:+.1f}" for mean in means)
    return f"| `{bot}` | {seats} | {games:,} | {cells} | {margins.max():.1f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "--games", type=int, default=8000, help="of `hard`; a quarter as many of any other bot"
    )
    parser.add_argument("--bots", nargs="+", default=["hard", "level-3"])
    parser.add_argument("--seats", type=int, nargs="+", default=[2, 4, 7])
    parser.add_argument("--seed", type=int, default=2027)
    options = parser.parse_args()
    tenths = " | ".join(f"{10 * tenth}–{10 * tenth + 10}%" for tenth in range(TENTHS))
    print(f"| Played by | Seats | Games | {tenths} | Widest ± |\n" + "|---" * (TENTHS + 4) + "|")
    with ThreadPoolExecutor(2) as pool:
        tables = itertools.product(options.bots, options.seats)
        for line in pool.map(lambda table: row(*table, options.games, options.seed), tables):
            print(line, flush=True)


if __name__ == "__main__":
    main()
