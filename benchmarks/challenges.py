"""How often each challenge is done: python -m benchmarks.challenges

`taught` follows the challenge's line of teaching, and otherwise plays as `hard`. The others ignore the goal.
"""

import argparse

from architects.coach.challenges.catalogue import CHALLENGES
from architects.lab.simulation.estimates import Z
from tests.coach.challenge_strategies import successes

PLAYERS = ("taught", "hard", "random")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=10_000)
    options = parser.parse_args()
    games, seeds = options.games, range(options.seed, options.seed + options.games)
    print(f"Done, % of {games} games. A 95% interval is at most ± {100 * Z * 0.5 / games**0.5:.0f}.\n")
    print("| Challenge |", " | ".join(PLAYERS), "|\n|---|---|---|---|")
    for challenge in CHALLENGES.values():
        rates = (round(100 * successes(challenge, player, seeds) / games) for player in PLAYERS)
        print(f"| {challenge.id}", *rates, sep=" | ", end=" |\n", flush=True)


if __name__ == "__main__":
    main()
