"""OpenSpiel's own information-set tree search against random play: python examples/openspiel_search.py"""

import math

import numpy as np
import pyspiel
from open_spiel.python.algorithms import evaluate_bots, ismcts, mcts
from open_spiel.python.bots import uniform_random

import architects.lab.openspiel  # noqa: F401 (Importing it registers the game.)

GAMES, SIMULATIONS = 60, 40


def main() -> None:
    game, random, wins = pyspiel.load_game("architects", {"players": 2}), np.random.RandomState(1), 0.0
    for number in range(GAMES):
        seat = number % 2
        bots = [uniform_random.UniformRandomBot(player, random) for player in range(2)]
        rollouts = mcts.RandomRolloutEvaluator(1, random)
        bots[seat] = ismcts.ISMCTSBot(game, rollouts, 1.0, SIMULATIONS, random_state=random)
        wins += (evaluate_bots.evaluate_bots(game.new_initial_state(), bots, random)[seat] + 1) / 2
    rate = wins / GAMES
    print(f"The search wins {rate:.0%} ± {196 * math.sqrt(rate * (1 - rate) / GAMES):.0f} of {GAMES} games.")


if __name__ == "__main__":
    main()
