"""Whether rollouts that had no part in choosing the shipped puzzles agree with them: python -m benchmarks.puzzles

They share no game loop, player or seed with those that confirmed the puzzles: here `hard` plays every seat.
"""

import argparse
import random
from collections import Counter

import numpy as np

from architects.bots.levels import Level
from architects.coach.puzzles.puzzle import Puzzle
from architects.coach.puzzles.shipped import puzzle_sets
from architects.coach.review.choice import GRADES, NEARLY_AS_GOOD
from architects.game.internal import action_of, states_of
from architects.rules.steps import step
from benchmarks.matches import Table

SEED = 20_270


def check(table: Table, puzzle: Puzzle, number: int, games: int) -> dict[str, bool]:
    right, wrong = [], []
    for move, answer in puzzle.answers().items():
        view, results = answer.view, []
        after, seats = states_of(view).copy(), len(view.players)
        step(after[0], action_of(move))
        for game in range(games):
            table.play_on(after, (SEED, number, game), [Level.HARD] * seats, [0] * seats)
            results.append(table.wins[view.seat] - table.luck[view.seat])
        (wrong if answer.is_slip else right).append(np.mean(results))
    best = max(right + wrong)
    checks = {
        "The best move by rollouts is accepted": best in right,
        "No refused move is nearly as good": best - max(wrong) >= NEARLY_AS_GOOD,
        "No accepted move is a mistake": best - min(right) < GRADES["inaccuracy"],
    }
    return checks | {"All three": all(checks.values())}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, default=500)
    parser.add_argument("--games", type=int, default=64, help="rollouts of each move")
    options = parser.parse_args()
    shipped = [puzzle for puzzles in puzzle_sets().values() for puzzle in puzzles]
    table, passed = Table("official", measure_luck=True), Counter()
    for number, puzzle in enumerate(random.Random(SEED).sample(shipped, options.puzzles)):
        passed.update(check(table, puzzle, number, options.games))
    for name, count in passed.items():
        share = count / options.puzzles
        margin = 1.96 * (share * (1 - share) / options.puzzles) ** 0.5
        print(f"{name}: {int(count)} of {options.puzzles}, {share:.1%} ± {100 * margin:.1f}")


if __name__ == "__main__":
    main()
