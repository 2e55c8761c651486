"""Whether independent rollouts agree with the shipped puzzles: python -m benchmarks.puzzles

They share no loop, player or seed with those that confirmed them: here `hard` plays to the very end.
"""

import argparse
import random
from collections import Counter

import numpy as np

from architects.bots.levels import Level
from architects.coach.puzzles.puzzle import Puzzle
from architects.coach.puzzles.shipped import puzzle_sets
from architects.coach.review.choice import GRADES, NEARLY_AS_GOOD, Choice
from architects.game.internal import action_of, states_of
from architects.rules.steps import step
from benchmarks.arena import Arena

SEED, BATCH = 20_270, 24


def roll_out(arena: Arena, answer: Choice, number: int, games: range) -> list[float]:
    view, results = answer.view, []
    after, seats = states_of(view).copy(), len(view.players)
    step(after[0], action_of(answer.played))
    for game in games:
        arena.play_on(after, (SEED, number, game), [Level.HARD] * seats, [0] * seats)
        results.append(arena.wins[view.seat] - arena.luck[view.seat])
    return results


def check(arena: Arena, puzzle: Puzzle, number: int, most_games: int) -> dict[str, bool]:
    """A move is played on until its loss is two standard errors from its limit, on whichever side."""
    best, *others = puzzle.answers().values()
    own: list[float] = []
    right, wrong = [0.0], []  # Each move's chance, less that of the puzzle's best.
    for answer in others:
        limit = NEARLY_AS_GOOD if answer.is_slip else GRADES["inaccuracy"]
        results: list[float] = []
        while len(results) < most_games:
            games = range(len(results), len(results) + BATCH)
            results += roll_out(arena, answer, number, games)
            own += roll_out(arena, best, number, range(len(own), games.stop))
            gains = np.subtract(results, own[: len(results)])
            if abs(gains.mean() + limit) >= 2 * gains.std(ddof=1) / len(gains) ** 0.5:
                break
        (wrong if answer.is_slip else right).append(gains.mean())
    top = max(right + wrong)
    checks = {
        "The best move by rollouts is accepted": top in right,
        "No refused move is nearly as good": top - max(wrong) >= NEARLY_AS_GOOD,
        "No accepted move is a mistake": top - min(right) < GRADES["inaccuracy"],
    }
    return checks | {"All three": all(checks.values())}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, default=500)
    parser.add_argument("--games", type=int, default=384, help="the most rollouts of a move")
    options = parser.parse_args()
    shipped = [puzzle for puzzles in puzzle_sets().values() for puzzle in puzzles]
    arena, passed = Arena("official", measure_luck=True), Counter()
    for number, puzzle in enumerate(random.Random(SEED).sample(shipped, options.puzzles)):
        passed.update(name for name, holds in check(arena, puzzle, number, options.games).items() if holds)
    for name, count in passed.items():
        share = count / options.puzzles
        margin = 1.96 * (share * (1 - share) / options.puzzles) ** 0.5
        print(f"{name}: {count} of {options.puzzles}, {share:.1%} ± {100 * margin:.1f}")


if __name__ == "__main__":
    main()
