"""Games of training a second, beside another checkout: python -m benchmarks.selfplay PATH

Each checkout runs `architects train` from its own shipped weights, so learning is counted too. They take
turns, and the time of a one-game run is taken off. By the clock, this checkout plays on every core.
"""

import argparse
import os
import subprocess
import tempfile

import numpy as np

from benchmarks.checkouts import THIS, Checkout, add_other_checkout, median_and_range
from tests.support.server import COMMAND

CLOCKS = ("By the clock", "Of one core")
RUNS = {"2": ("two", 4000), "3-7": ("more", 800)}  # By --players: the network, and how many games.


def seconds(checkout: Checkout, players: str, games: int) -> np.ndarray:
    """By the clock, and of the processor."""
    start = checkout.root.resolve() / f"src/architects/bots/network/weights/{RUNS[players][0]}.npz"
    env = os.environ | checkout.env | {"OPENBLAS_NUM_THREADS": "1"}
    options = ["--players", players, "--games", str(games), "--start", str(start), "--rate", "0.0001"]
    with tempfile.TemporaryDirectory() as folder:
        before = os.times()
        subprocess.run([*COMMAND, "train", *options], cwd=folder, env=env, check=True, capture_output=True)
        after = os.times()
    return np.array([after.elapsed - before.elapsed, after.children_user - before.children_user])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    add_other_checkout(parser)
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    checkouts = THIS, Checkout(options.other, options.cache)
    for checkout in checkouts:
        seconds(checkout, "2", 1)  # Compiles.
    print("| Players | Games a second | This checkout | The other | Ratio (least to most) |")
    print("|---" * 5 + "|")
    for players, (_, games) in RUNS.items():
        rounds = [
            [games / (seconds(each, players, games) - seconds(each, players, 1)) for each in checkouts]
            for _ in range(options.rounds)
        ]
        for clock, (ours, theirs) in zip(CLOCKS, np.transpose(rounds), strict=True):
            spread = median_and_range(ours / theirs)
            print(f"| {players} | {clock} | {np.median(ours):.0f} | {np.median(theirs):.0f} | {spread} |")


if __name__ == "__main__":
    main()
