"""What `expert` loses a choice, by rollouts: python -m benchmarks.rollouts [--seats 2 4] [--choices 600]

Choices are drawn from `expert`'s own games. Its move, and every move that it rates within 5 points, is played
on many times. The best-looking move's lead overstates the loss, since noise flatters it: that is "at most".
Choosing by half of the rollouts and scoring by the other half understates it: that is "at least".
"""

import argparse
import itertools
from collections.abc import Iterator

import numpy as np

from architects import Game, View, make_bot
from architects.coach.hints import rate_moves
from architects.coach.puzzles.rollouts import roll_out
from benchmarks.coach import with_interval

WITHIN = 0.05
ONE_IN = 8  # Choices of one game are alike, so few are taken from each.


def choices(seats: int, random: np.random.Generator) -> Iterator[View]:
    expert = make_bot("expert")
    while True:
        game = Game(seats, seed=int(random.integers(2**62)))
        while not game.is_over:
            view = game.view(game.to_move)
            if random.integers(ONE_IN) == 0:
                yield view
            game.play(expert.choose(view))


def loss(view: View, games: int, random: np.random.Generator) -> tuple[float, float]:
    """At least, and at most."""
    chances = {move: row[view.seat] for move, row in rate_moves(view).items()}
    moves = [move for move in chances if chances[move] >= max(chances.values()) - WITHIN]
    moves.sort(key=lambda move: -chances[move])
    if len(moves) == 1:
        return 0, 0
    results = roll_out(view, moves, games, random)
    first, second = (half.mean(axis=1) for half in np.array_split(results - results[0], 2, axis=1))
    return (second[first.argmax()] + first[second.argmax()]) / 2, (first + second).max() / 2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seats", type=int, nargs="+", default=[2, 4])
    parser.add_argument("--choices", type=int, default=600, help="at two seats; fewer in proportion at more")
    parser.add_argument("--games", type=int, default=160, help="rollouts of each move")
    parser.add_argument("--seed", type=int, default=2029)
    options = parser.parse_args()
    print("| Seats | Choices | Loss a choice, at least | At most |\n|---|---|---|---|")
    for seats in options.seats:
        random = np.random.default_rng([options.seed, seats])
        views = itertools.islice(choices(seats, random), 2 * options.choices // seats)
        least, most = zip(*(loss(view, options.games, random) for view in views), strict=True)
        print(
            f"| {seats} | {len(least):,} | {with_interval(least, 2)} | {with_interval(most, 2)} |", flush=True
        )


if __name__ == "__main__":
    main()
