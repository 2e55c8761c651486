"""Compiles the game once, before parallel tests and their servers would each do it."""

from architects import Game, make_bot
from architects.bots import LEVELS
from architects.tables.live import warm_up

if __name__ == "__main__":
    warm_up.warm_up()
    for level in LEVELS:
        make_bot(level, seed=0).choose(Game(seed=0).view(0))
