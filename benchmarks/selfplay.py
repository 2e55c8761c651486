"""Games of training a second, beside another checkout: python -m benchmarks.selfplay PATH

Each checkout runs `architects train` from its own shipped weights, so learning is counted too. They take
turns, and the time of a one-game run is taken off. By the clock, this checkout plays on every core.
"""

import argparse
import os
import subprocess
import tempfile
from pathlib import Path

import numpy as np

from tests.support.server import COMMAND

CLOCKS = ("By the clock", "Of one core")
RUNS = {"2": ("two", 4000), "3-7": ("more", 800)}  # By --players: the network, and how many games.


def seconds(checkout: Path, cache: str | None, players: str, games: int) -> np.ndarray:
    """By the clock, and of the processor."""
    start = checkout / f"src/architects/bots/network/weights/{RUNS[players][0]}.npz"
    env = os.environ | {"PYTHONPATH": str(checkout / "src"), "OPENBLAS_NUM_THREADS": "1"}
    env |= {"ARCHITECTS_CACHE": cache} if cache else {}
    options = ["--players", players, "--games", str(games), "--start", str(start), "--rate", "0.0001"]
    with tempfile.TemporaryDirectory() as folder:
        before = os.times()
        subprocess.run([*COMMAND, "train", *options], cwd=folder, env=env, check=True, capture_output=True)
        after = os.times()
    return np.array([after.elapsed - before.elapsed, after.children_user - before.children_user])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("other", type=Path, metavar="PATH", help="another checkout")
    parser.add_argument("--cache", metavar="FOLDER", help="where its compiled code is kept")
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    checkouts = (
        (Path(__file__).resolve().parents[1], None),
        (options.other.resolve(), options.cache),
    )
    for checkout in checkouts:
        seconds(*checkout, "2", 1)  # Compiles.
    print("| Players | Games a second | This checkout | The other | Ratio (least to most) |")
    print("|---" * 5 + "|")
    for players, (_, games) in RUNS.items():
        rounds = [
            [games / (seconds(*each, players, games) - seconds(*each, players, 1)) for each in checkouts]
            for _ in range(options.rounds)
        ]
        for clock, (ours, theirs) in zip(CLOCKS, np.transpose(rounds), strict=True):
            ratios = ours / theirs
            spread = f"{np.median(ratios):.2f} ({ratios.min():.2f} to {ratios.max():.2f})"
            print(f"| {players} | {clock} | {np.median(ours):.0f} | {np.median(theirs):.0f} | {spread} |")


if __name__ == "__main__":
    main()
