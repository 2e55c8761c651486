"""OpenSpiel's own information-set tree search against random play: python examples/openspiel_search.py"""

import math

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

import architects.lab.openspiel  # noqa: F401 (Importing it registers the game.)

GAMES, SIMULATIONS = 60, 40


def main() -> None:
    game, random, wins = pyspiel.load_game("architects", {"players": 2}), np.random.RandomState(1), 0.0
    search = ismcts.ISMCTSBot(
        game, mcts.RandomRolloutEvaluator(1, random), 1.0, SIMULATIONS, random_state=random
    )
    for number in range(GAMES):
        seat, state = number % 2, game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                outcomes, odds = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(random.choice(outcomes, p=odds))
            elif state.current_player() == seat:
                state.apply_action(search.step(state))
            else:
                state.apply_action(random.choice(state.legal_actions()))
        wins += (state.returns()[seat] + 1) / 2
    rate = wins / GAMES
    print(f"The search wins {rate:.0%} ± {196 * math.sqrt(rate * (1 - rate) / GAMES):.0f} of {GAMES} games.")


if __name__ == "__main__":
    main()
