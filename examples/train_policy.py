"""Train a masked policy with MaskablePPO, and set it against random play.

pip install ".[pettingzoo]" sb3-contrib
python examples/train_policy.py --minutes 10
"""

import argparse
import math
import random
import time
from typing import Any

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv

from architects.lab import pettingzoo

TEST_GAMES = 2000
POINT = 0.03  # The reward for each point gained on the rival, which gives something to learn early.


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
        return (
            observation,
            result + POINT * (self.lead - before),
            game.is_over,
            False,
            {"won": (result + 1) / 2},
        )

    def action_masks(self) -> np.ndarray:
        return self.seen["action_mask"].astype(bool)

    def _let_the_rival_move(self) -> np.ndarray:
        while self.table.game.to_move == 1 - self.seat:
            self.table.step(random.choice(self.table.game.legal_moves()))
        self.seen = self.table.observe(f"player_{self.seat}")
        return np.sqrt(self.seen["observation"], dtype=np.float32)  # Keeps scores from drowning the flags.


def win_rate(model: MaskablePPO) -> float:
    env, wins = AgainstRandom(), 0.0
    for seed in range(10**6, 10**6 + TEST_GAMES):
        (observation, _), over = env.reset(seed), False
        while not over:
            action, _ = model.predict(observation, action_masks=env.action_masks(), deterministic=True)
            observation, _, over, _, result = env.step(int(action))
        wins += result["won"]
    return wins / TEST_GAMES


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--minutes", type=float, default=10)
    deadline = time.monotonic() + 60 * parser.parse_args().minutes
    torch.set_num_threads(1)
    envs = DummyVecEnv([AgainstRandom] * 32)
    model = MaskablePPO("MlpPolicy", envs, n_steps=128, batch_size=512, n_epochs=3, ent_coef=0.01, seed=1)
    model.learn(10**12, callback=lambda *_: time.monotonic() < deadline)
    rate = win_rate(model)
    margin = 1.96 * math.sqrt(rate * (1 - rate) / TEST_GAMES)
    print(f"Trained on {model.num_timesteps:,} moves, it wins {rate:.1%} ± {100 * margin:.1f}.")


if __name__ == "__main__":
    main()
