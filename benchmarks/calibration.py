"""Whether the network's chances are honest: python -m benchmarks.calibration [--games 10000]

`hard` plays itself on seeds that training never used. Before each choice every seat's chance, by what
the mover knows, goes into its tenth of the range, and is set against how often that seat then won.
"""

import argparse
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from architects.bots.levels import Level
from benchmarks.matches import Table

TENTHS = 10


def tally(seats: int, games: int, seed: int) -> np.ndarray:
    """Rows of forecasts made, their sum and the wins that followed, with a column for each tenth."""
    table, sums = Table("official", forecast=True), np.zeros((3, TENTHS))
    for deal in range(games):
        table.play((seed, seats, deal), [Level.HARD] * seats, [0] * seats)
        chances = table.forecasts.ravel()
        wins = np.tile(table.wins, len(table.forecasts))
        tenths = np.minimum(chances * TENTHS, TENTHS - 1).astype(int)
        sums += [np.bincount(tenths, weights, TENTHS) for weights in (None, chances, wins)]
    return sums


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--seats", type=int, nargs="+", default=[2, 4, 7])
    parser.add_argument("--seed", type=int, default=2027)
    options = parser.parse_args()
    tenths = " | ".join(f"{10 * tenth}–{10 * tenth + 10}%" for tenth in range(TENTHS))
    print(f"Real less predicted win rate, in points\n| Seats | {tenths} |\n" + "|---" * (TENTHS + 1) + "|")
    with ThreadPoolExecutor(2) as pool:
        tallies = pool.map(lambda seats: tally(seats, options.games, options.seed), options.seats)
        for seats, (count, predicted, won) in zip(options.seats, tallies, strict=True):
            gaps = " | ".join(f"{gap:+.1f}" for gap in 100 * (won - predicted) / count)
            print(f"| {seats} | {gaps} |", flush=True)


if __name__ == "__main__":
    main()
