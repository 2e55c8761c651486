"""Times calls of the Python interface, in any checkout. Reads a call's name and inputs from each line."""

import json
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import psutil

from architects import Game, View, evaluate, make_bot, review
from architects.coach.hints import hint


def _view(position: str) -> View:
    game = Game.from_position(position, seed=0)
    return game.view(game.to_move)


def _play_out(seats: int, seed: int) -> None:
    game = Game(seats, seed=seed)
    while moves := game.legal_moves():
        game.play(moves[seed % len(moves)])


def _review_on_one_core(record: dict[str, Any]) -> None:
    process = psutil.Process()
    cores = process.cpu_affinity()
    process.cpu_affinity(cores[-1:])
    review(record)
    process.cpu_affinity(cores)


# Each takes an input, and returns the work to time.
CALLS: dict[str, Callable[[Any], Callable[[], object]]] = {
    "play": lambda game: partial(_play_out, *game),
    "from_record": lambda record: partial(Game.from_record, record),
    "to_dict": lambda position: _view(position).to_dict,
    "choose": lambda position: partial(make_bot("expert").choose, _view(position)),
    "evaluate": lambda position: partial(evaluate, _view(position)),
    "hint": lambda position: partial(hint, _view(position)),
    "review": lambda record: partial(review, record),
    "review_on_one_core": lambda record: partial(_review_on_one_core, record),
}

if __name__ == "__main__":
    for line in sys.stdin:
        name, inputs = json.loads(line)
        works = [CALLS[name](each) for each in inputs]
        started, before = time.perf_counter(), time.process_time()
        for work in works:
            work()
        totals = time.perf_counter() - started, time.process_time() - before
        print(json.dumps([total / len(works) for total in totals]), flush=True)
