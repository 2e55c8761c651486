"""Train a masked policy with MaskablePPO, save it as policy.zip, and play it as a bot.

pip install ".[pettingzoo]" sb3-contrib
python examples/train_policy.py --minutes 10
architects rank --bots examples/train_policy.py:PolicyBot,random,easy,normal
"""

import argparse
import math
import random
import time
from functools import cache
from typing import Any

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv

from architects import Game, Move, View, make_bot
from architects.lab import pettingzoo
from architects.lab.policies import MOVES, observe

POLICY_FILE = "policy.zip"  # In the current folder.
POINT = 0.03  # The reward for each point gained on the rival, which gives something to learn early.


def scaled(observation: np.ndarray) -> np.ndarray:
    return np.sqrt(observation, dtype=np.float32)  # Keeps scores from drowning the flags.


class AgainstRandom(gymnasium.Env):
    """One seat of a two-player game. The other moves at random."""

    def __init__(self) -> None:
        self.table = pettingzoo.raw_env(players=2)
        self.action_space = self.table.action_space("player_0")
        shape = self.table.observation_space("player_0")["observation"].shape
        self.observation_space = gymnasium.spaces.Box(0, 16, shape, np.float32)

    def reset(self, seed: int | None = None, options: Any = None) -> tuple[np.ndarray, dict[str, Any]]:
        super().reset(seed=seed)
        self.table.reset(seed=seed)
        self.seat, self.lead = int(self.np_random.integers(2)), 0
        return self._let_the_rival_move(), {}

    def step(self, action: int) -> tuple[np.ndarray, float, bool, bool, dict[str, Any]]:
        self.table.step(action)
        observation, game = self._let_the_rival_move(), self.table.game
        before, self.lead = self.lead, game.scores[self.seat] - game.scores[1 - self.seat]
        result = self.table.rewards[f"player_{self.seat}"]
        return observation, result + POINT * (self.lead - before), game.is_over, False, {}

    def action_masks(self) -> np.ndarray:
        return self.seen["action_mask"].astype(bool)

    def _let_the_rival_move(self) -> np.ndarray:
        while self.table.game.to_move == 1 - self.seat:
            self.table.step(random.choice(self.table.game.legal_moves()))
        self.seen = self.table.observe(f"player_{self.seat}")
        return scaled(self.seen["observation"])


class PolicyBot:
    """Plays the saved policy, at a table of two."""

    def __init__(self) -> None:
        self.model = saved_policy()

    def choose(self, view: View) -> Move:
        if len(view.players) != 2:
            raise ValueError("This policy was trained for two players, and plays at no other table.")
        observation, mask = observe(view)
        action, _ = self.model.predict(scaled(observation), action_masks=mask, deterministic=True)
        return MOVES[int(action)]


@cache  # A bot is made anew for each game.
def saved_policy() -> MaskablePPO:
    torch.set_num_threads(1)
    return MaskablePPO.load(POLICY_FILE, device="cpu")


def win_rate(games: int) -> float:
    wins = 0.0
    for seed in range(10**6, 10**6 + games):
        game, seat = Game(players=2, seed=seed), seed % 2
        bots = {seat: PolicyBot(), 1 - seat: make_bot("random", seed)}
        while not game.is_over:
            game.play(bots[game.to_move].choose(game.view(game.to_move)))
        wins += (seat in game.winners) / len(game.winners)
    return wins / games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--games", type=int, default=2000, help="against random play, afterwards")
    options = parser.parse_args()
    deadline = time.monotonic() + 60 * options.minutes
    torch.set_num_threads(1)
    envs = DummyVecEnv([AgainstRandom] * 32)
    model = MaskablePPO("MlpPolicy", envs, n_steps=128, batch_size=512, n_epochs=3, ent_coef=0.01, seed=1)
    model.learn(10**12, callback=lambda *_: time.monotonic() < deadline)
    model.save(POLICY_FILE)
    print(f"Saved as {POLICY_FILE}, after {model.num_timesteps:,} moves.")
    if options.games > 0:
        rate = win_rate(options.games)
        margin = 1.96 * math.sqrt(rate * (1 - rate) / options.games)
        print(f"Against random play it wins {rate:.1%} ± {100 * margin:.1f}.")


if __name__ == "__main__":
    main()
