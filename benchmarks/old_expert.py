"""This `expert` against another checkout's: python -m benchmarks.old_expert PATH [--seats 2 4 7] [--games N]

The other runs in a process of its own, with its own search and weights, and is asked through the public
interface. This one sits among its copies, and plays each deal from every seat.
"""

import argparse
import os
import subprocess
import sys
import time

import numpy as np

from architects import Game, make_bot
from architects.game.replay import Replay
from benchmarks.checkouts import Checkout, add_other_checkout
from benchmarks.matchups import Matchup, heading, row
from benchmarks.searched_luck import searched_luck

# Follows each game. It reads "new SEATS SEED", "play PLACE" or "choose", and answers the last with the move's
# place among the legal ones and the processor time that it took.
_RIVAL = """
import sys, time
from architects import Game, make_bot
bot = make_bot("expert")
bot.choose(Game(seed=0).view(0))
for line in sys.stdin:
    order, *numbers = line.split()
    if order == "new":
        game = Game(int(numbers[0]), seed=int(numbers[1]))
    elif order == "play":
        game.play(game.legal_moves()[int(numbers[0])])
    else:
        view, started = game.view(game.to_move), time.thread_time()
        move = bot.choose(view)
        print(game.legal_moves().index(move), time.thread_time() - started, flush=True)
"""


class Duel:
    def __init__(self, rival: "subprocess.Popen[str]") -> None:
        self._rival, self._bot = rival, make_bot("expert")
        self._bot.choose(Game(seed=0).view(0))
        self.seconds: tuple[list[float], list[float]] = [], []  # Of each move: ours, and theirs.

    def play(self, seats: int, seed: int, hero: int) -> tuple[float, float]:
        """Our share of the win: as it fell, and less our luck."""
        game = Game(seats, seed=seed)
        print("new", seats, seed, file=self._rival.stdin)
        while not game.is_over:
            place = self._our_move(game) if game.to_move == hero else self._their_move()
            print("play", place, file=self._rival.stdin)
            game.play(game.legal_moves()[place])
        won = (hero in game.winners) / len(game.winners)
        return won, won - searched_luck(Replay(game.record()))[hero]

    def _our_move(self, game: Game) -> int:
        view, started = game.view(game.to_move), time.thread_time()
        move = self._bot.choose(view)
        self.seconds[0].append(time.thread_time() - started)
        return game.legal_moves().index(move)

    def _their_move(self) -> int:
        print("choose", file=self._rival.stdin, flush=True)
        place, seconds = self._rival.stdout.readline().split()
        self.seconds[1].append(float(seconds))
        return int(place)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    add_other_checkout(parser)
    parser.add_argument("--seats", type=int, nargs="+", default=[2, 4, 7])
    parser.add_argument("--games", type=int, default=1400, help="at each size")
    parser.add_argument("--seed", type=int, default=2028)
    options = parser.parse_args()
    env = os.environ | Checkout(options.other, options.cache).env
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    print(heading("This checkout's", "Time a move", "Slowest in 100"))
    with subprocess.Popen([sys.executable, "-P", "-c", _RIVAL], env=env, **pipes) as rival:
        for seats in options.seats:
            duel = Duel(rival)
            seeds = np.random.default_rng([options.seed, seats]).integers(2**62, size=options.games // seats)
            results = [[duel.play(seats, int(seed), hero) for hero in range(seats)] for seed in seeds]
            ours, theirs = (np.array([np.mean(each), np.percentile(each, 99)]) for each in duel.seconds)
            times = " | ".join(f"{ratio:.2f}" for ratio in ours / theirs)
            print(row(Matchup("expert", "expert", seats), np.mean(results, axis=1)), times, "|", flush=True)


if __name__ == "__main__":
    main()
