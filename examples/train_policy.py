"""Train a masked policy with MaskablePPO, save it as policy.zip, and measure it against the built-in bots.

pip install ".[gymnasium]" sb3-contrib
python examples/train_policy.py --minutes 8
architects rank --bots examples/train_policy.py:PolicyBot,random,easy,normal
"""

import argparse
import time
from functools import cache
from typing import Any

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv

from architects import Move, View
from architects.lab.gymnasium import MOVES  # The import also registers Architects-v0.
from architects.lab.policies import observe

POLICY_FILE = "policy.zip"  # In the current folder.
POINT = 0.03  # The reward for each point gained on the rival, which gives something to learn early.
RIVALS = ["random", "easy", "normal", *(f"level-{number}" for number in range(1, 10))]  # Level 10 is slow.
TABLES = 100  # Games at once.


def scaled(observation: np.ndarray) -> np.ndarray:
    return np.sqrt(observation, dtype=np.float32)  # Keeps scores from drowning the flags.


class RewardPoints(gymnasium.Wrapper):
    def reset(self, **options: Any) -> tuple[np.ndarray, dict[str, Any]]:
        self.lead = 0
        return self.env.reset(**options)

    def step(self, action: int) -> tuple[np.ndarray, float, bool, bool, dict[str, Any]]:
        observation, reward, ended, truncated, info = self.env.step(action)
        before, self.lead = self.lead, info["scores"][0] - info["scores"][1]
        # No info is passed on, since Stable-Baselines3 would deep-copy it at every step.
        return observation, reward + POINT * (self.lead - before), ended, truncated, {}


def training_env() -> gymnasium.Env:
    env = RewardPoints(gymnasium.make("Architects-v0", players=2, opponents="normal"))
    space = gymnasium.spaces.Box(0, 16, env.observation_space.shape, np.float32)
    return gymnasium.wrappers.TransformObservation(env, scaled, space)


def train(minutes: float) -> None:
    deadline = time.process_time() + 60 * minutes

    def share_left() -> float:
        return max(0, deadline - time.process_time()) / (60 * minutes)

    torch.set_num_threads(1)
    torch.distributions.Distribution.set_default_validate_args(False)  # The checks are slow.
    envs = DummyVecEnv([training_env] * TABLES)
    settings = {"n_steps": 50, "batch_size": 500, "n_epochs": 2, "gae_lambda": 0.8, "ent_coef": 0.01}
    model = MaskablePPO("MlpPolicy", envs, lambda _: 0.002 * share_left(), seed=1, **settings)
    model.learn(10**12, callback=lambda *_: share_left() > 0)
    model.save(POLICY_FILE, exclude=["learning_rate", "lr_schedule"])
    print(f"Saved as {POLICY_FILE}, after {model.num_timesteps:,} moves.")


@cache  # A bot is made anew for each game.
def saved_policy() -> MaskablePPO:
    torch.set_num_threads(1)
    return MaskablePPO.load(POLICY_FILE, device="cpu")


def best_actions(observations: np.ndarray, masks: np.ndarray) -> np.ndarray:
    return saved_policy().predict(scaled(observations), action_masks=masks, deterministic=True)[0]


class PolicyBot:
    """Plays the saved policy, at a table of two."""

    def choose(self, view: View) -> Move:
        if len(view.players) != 2:
            raise ValueError("This policy was trained for two players, and plays at no other table.")
        return MOVES[int(best_actions(*observe(view)))]


def wins_against(rival: str, games: int) -> np.ndarray:
    """The saved policy's share of the win in each of at least so many games."""
    envs = gymnasium.make_vec("Architects-v0", TABLES, players=2, opponents=rival)
    observations, _ = envs.reset(seed=10**6)
    # Each table owes the same number of games. Taking the first to end would favour short ones.
    owed, results = np.full(TABLES, -(-games // TABLES)), []
    while (owed > 0).any():
        observations, rewards, ended, _, _ = envs.step(best_actions(observations, envs.action_masks()))
        results.extend(rewards[ended & (owed > 0)])
        owed -= ended
    return (np.array(results) + 1) / 2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "--minutes", type=float, default=8, help="of processor time; 0 keeps the saved policy"
    )
    parser.add_argument("--games", type=int, default=2000, help="against each rival, afterwards")
    parser.add_argument("--rivals", nargs="+", default=RIVALS, metavar="BOT")
    options = parser.parse_args()
    if options.minutes > 0:
        train(options.minutes)
    for rival in options.rivals if options.games > 0 else []:
        wins = wins_against(rival, options.games)
        margin = 1.96 * wins.std() / np.sqrt(len(wins))
        print(f"Against {rival} it wins {wins.mean():.1%} ± {100 * margin:.1f} of {len(wins):,} games.")


if __name__ == "__main__":
    main()
