"""Real decisions a second, beside OpenSpiel's hearts: python -m benchmarks.speed

A decision is a choice among two or more moves; every card played in hearts counts, forced or not. The
contestants take turns, and each ratio is the median over the rounds.
"""

import argparse
import json
import os
import random
import statistics
import subprocess
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import pyspiel

from architects import Game
from architects.jit.compiling import compiled
from architects.lab.batched import BatchedEnv
from architects.rules.components import SWITCHES
from architects.rules.dealer import new_dealer
from architects.rules.setup import deal_wonders, set_up
from architects.rules.state import new_states
from architects.rules.steps import new_moves, play_out
from benchmarks.checkouts import median_and_range
from tests.support.server import COMMAND

HEARTS = pyspiel.load_game("hearts", {"pass_cards": False})
CARDS = 52
choose = random.Random(1).choice


def rate(play: Callable[[], int]) -> float:
    started = time.perf_counter()
    return play() / (time.perf_counter() - started)


def deal_hearts() -> Any:
    state = HEARTS.new_initial_state()
    while state.is_chance_node():
        state.apply_action(choose(state.legal_actions()))
    return state


def hearts_in_cpp(games: int = 40_000) -> float:
    """A search of one step, whose evaluator plays out one deal many times without returning to Python."""
    search = pyspiel.MCTSBot(HEARTS, pyspiel.RandomRolloutEvaluator(games, 1), 2.0, 1, 100, False, 1, False)
    state = deal_hearts()
    return rate(lambda: search.mcts_search(state) and CARDS * games)


def hearts_from_python(games: int = 4000) -> int:
    for _ in range(games):
        state = deal_hearts()
        while not state.is_terminal():
            state.apply_action(choose(state.legal_actions()))
    return CARDS * games


@compiled
def _play_at_random(games: int, states: Any, wonders: Any, switches: Any, dealer: Any, moves: Any) -> int:
    decisions = 0
    for _ in range(games):
        deal_wonders(dealer, wonders)
        set_up(states, 0, wonders, switches)
        decisions += play_out(states[0], dealer, moves)
    return decisions


def compiled_play(players: int, seed: int = 1, games: int = 100_000) -> int:
    wonders, switches = np.zeros(players, np.int8), np.zeros(SWITCHES, np.int8)
    return _play_at_random(games, new_states(1), wonders, switches, new_dealer(seed), new_moves())


def game_loop(players: int, seed: int = 1, games: int = 4000) -> int:
    decisions, choose = 0, random.Random(seed).choice
    for number in range(games):
        game = Game(players, seed=seed + number)
        while not game.is_over:
            game.play(choose(game.legal_moves()))
            decisions += 1
    return decisions


def batched(players: int, steps: int = 1500) -> int:
    env = BatchedEnv(players=players, seed=1)
    env.reset()
    for _ in range(steps):
        env.step(env.random_actions())
    return steps * env.games


def simulate(players: int, workers: int, games: int = 600_000) -> tuple[float, float, float]:
    """Decisions a second, the seconds of play, and the most memory held in MB."""
    options = ["--bots", ",".join(["random"] * players), "--games", str(games), "--workers", str(workers)]
    with subprocess.Popen([*COMMAND, "simulate", "--json", *options], stdout=subprocess.PIPE) as run:
        result = json.load(run.stdout)
        memory = os.wait4(run.pid, 0)[2].ru_maxrss / 1000
    return result["decisions"] / result["seconds"], result["seconds"], memory


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--rounds", type=int, default=7)
    options = parser.parse_args()
    players = options.players
    cpp, python, alone = "Hearts in C++", "Hearts from Python", "`simulate`, one worker"
    contestants: dict[str, tuple[Callable[[], float], str]] = {
        cpp: (hearts_in_cpp, cpp),
        "Compiled random play": (partial(rate, partial(compiled_play, players)), cpp),
        alone: (lambda: simulate(players, 1)[0], cpp),
        "`simulate`, two workers": (lambda: simulate(players, 2)[0], alone),
        python: (partial(rate, hearts_from_python), python),
        "A Python loop over `Game`": (partial(rate, partial(game_loop, players)), python),
        "`BatchedEnv`, with observations and masks": (partial(rate, partial(batched, players)), python),
    }
    _, *rounds = (  # The first compiles.
        {name: measure() for name, (measure, _) in contestants.items()} for _ in range(options.rounds + 1)
    )
    print(f"| {players} players | Million decisions/s | Ratio (least to most) | To |\n|---|---|---|---|")
    for name, (_, anchor) in contestants.items():
        ratios = [each[name] / each[anchor] for each in rounds]
        ratio = f"{median_and_range(ratios)} | {anchor}"
        speed = statistics.median(each[name] for each in rounds) / 1e6
        print(f"| {name} | {speed:.2f} | {ratio if name != anchor else '|'} |")
    (_, *few), (_, *many) = (simulate(players, 1, games) for games in (500_000, 5_000_000))
    print(f"\n500,000 games: {few[0]:.2f} s, {few[1]:.0f} MB. 5,000,000: {many[0]:.1f} s, {many[1]:.0f} MB.")


if __name__ == "__main__":
    main()
