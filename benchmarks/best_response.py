"""An opponent trained against `expert` alone, at two seats: python -m benchmarks.best_response

It starts from the shipped network, is told which seat is its own, and learns from games in which `expert`
makes the other seat's moves. Then it plays `expert` on other seeds, with and without `expert`'s search.
Anything over 50% is a weakness that it found.
"""

import argparse
from concurrent.futures import ThreadPoolExecutor

from architects.bots.network.weight_files import shipped_weights
from architects.lab.training.loop import Trainer, TrainingPlan
from benchmarks.matchups import Matchup, heading, play, row


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--training-games", type=int, default=4000)
    parser.add_argument("--rate", type=float, default=0.00003)
    parser.add_argument("--games", type=int, default=1000, help="for each match")
    parser.add_argument("--seed", type=int, default=2030)
    options = parser.parse_args()
    plan = TrainingPlan((2,), options.training_games, options.seed, options.rate)
    trainer = Trainer(plan, shipped_weights()[0], against_expert=True)
    with ThreadPoolExecutor(2) as pool:
        while not trainer.is_over:
            trainer.play_round(pool.map)
    print(heading("Trained against it, playing as"))
    for match in (Matchup("hard", "expert"), Matchup("expert", "expert")):
        results = play(match, options.games, options.seed, weights=trainer.weights, challenger=True)
        print(row(match, results), flush=True)


if __name__ == "__main__":
    main()
