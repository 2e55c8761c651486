"""The Gymnasium environments' speed beside a Python wrapper's: python -m benchmarks.gymnasium_steps PATH

PATH is a checkout from before Architects-v0, whose examples/train_policy.py wraps PettingZoo as
`AgainstRandom`. A step is one random legal move of the learner, the answer, and the next observation and
mask. Restarts are timed too, but choosing the move is not. The contestants take turns, and each ratio is the
median over the rounds.
"""

import argparse
import os
import statistics
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from runpy import run_path
from time import process_time
from typing import Any
from unittest.mock import Mock

import gymnasium
import numpy as np

STEPS, CALLS = 10_000, 300  # A round's steps of one game, and its calls of a vector.
WRAPPER = "The wrapper, against random moves"

# Runs in the other checkout. It reads a seed, and writes the wrapper's steps a second.
_TIMER = """
import runpy, sys
benchmark = runpy.run_path(sys.argv[1])
env = benchmark["wrapper_in"](sys.argv[2])
for seed in sys.stdin:
    print(benchmark["single_rate"](env, int(seed)), flush=True)
"""


def wrapper_in(checkout: str) -> Any:
    # The example imports these for its training, which is not run.
    sys.modules |= dict.fromkeys(("torch", "sb3_contrib", "stable_baselines3.common.vec_env"), Mock())
    return run_path(str(Path(checkout, "examples/train_policy.py")))["AgainstRandom"]()


def single_rate(env: Any, seed: int) -> float:
    rng, seconds = np.random.default_rng(seed), 0.0
    env.reset(seed=seed)
    mask = env.unwrapped.action_masks()
    for _ in range(STEPS):
        legal = np.flatnonzero(mask)
        action = legal[int(rng.random() * len(legal))]
        started = process_time()
        if env.step(action)[2]:
            env.reset()
        mask = env.unwrapped.action_masks()
        seconds += process_time() - started
    return STEPS / seconds


def vector_rate(envs: Any, seed: int) -> float:
    rng, seconds, moves = np.random.default_rng(seed), 0.0, 0
    _, info = envs.reset(seed=seed)
    for _ in range(CALLS):
        masks = info["action_mask"]
        moves += masks.any(axis=1).sum()  # A game that has ended only restarts, which is not counted.
        actions = (masks * rng.integers(1, 2**15, masks.shape, np.int16)).argmax(axis=1)
        started = process_time()
        *_, info = envs.step(actions)
        seconds += process_time() - started
    return moves / seconds


def our_contestants(opponents: str) -> dict[str, Callable[[int], float]]:
    name = "architects.lab.gymnasium:Architects-v0"
    contestants = {"`make`": partial(single_rate, gymnasium.make(name, opponents=opponents))}
    for games, mode in ((32, "NextStep"), (1024, "NextStep"), (1024, "SameStep")):
        envs = gymnasium.make_vec(name, games, opponents=opponents, autoreset_mode=mode)
        contestants[f"`make_vec`, {games:,} games, `{mode}`"] = partial(vector_rate, envs)
    return contestants


def main() -> None:
    # Not at the top, since the other checkout runs this file too.
    from benchmarks.checkouts import Checkout, add_other_checkout, median_and_range

    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    add_other_checkout(parser)
    parser.add_argument("--opponents", default="normal")
    parser.add_argument("--rounds", type=int, default=7)
    options = parser.parse_args()
    command = [sys.executable, "-P", "-c", _TIMER, __file__, options.other]
    env = os.environ | Checkout(options.other, options.cache).env
    with subprocess.Popen(
        command, env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as timer:

        def wrapper_rate(seed: int) -> float:
            print(seed, file=timer.stdin, flush=True)
            return float(timer.stdout.readline())

        contestants = {WRAPPER: wrapper_rate} | our_contestants(options.opponents)
        seeds = np.random.default_rng().integers(2**31, size=options.rounds + 1).tolist()
        _, *rounds = (  # The first compiles.
            {name: rate(seed) for name, rate in contestants.items()} for seed in seeds
        )
    print(
        f"| Against `{options.opponents}` | Thousand steps a second | Ratio (least to most) |\n|---|---|---|"
    )
    for name in contestants:
        ratio = "" if name == WRAPPER else median_and_range([each[name] / each[WRAPPER] for each in rounds])
        print(f"| {name} | {statistics.median(each[name] for each in rounds) / 1000:,.0f} | {ratio} |")


if __name__ == "__main__":
    main()
