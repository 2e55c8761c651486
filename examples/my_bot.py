"""Try each move, play on at random, and keep the move that ends furthest ahead."""

import random

from architects import Move, View

PLAYOUTS = 20


class MyBot:
    def __init__(self, seed: int | None = None) -> None:
        self.random = random.Random(seed)

    def choose(self, view: View) -> Move:
        # Every move meets the same cards, so that luck does not decide between them.
        seeds = [self.random.getrandbits(32) for _ in range(PLAYOUTS)]
        return max(view.legal_moves(), key=lambda move: sum(lead(view, move, seed) for seed in seeds))


def lead(view: View, move: Move, seed: int) -> int:
    game, dice = view.sample(seed), random.Random(seed)  # One way that the unseen cards could lie.
    game.play(move)
    while not game.is_over:
        game.play(dice.choice(game.legal_moves()))
    scores = game.scores
    return scores.pop(view.seat) - max(scores)
