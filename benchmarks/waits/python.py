"""Calls from a Python program that has imported the package and made its first call."""

import json
import subprocess
import sys
from pathlib import Path

from architects.game.replay import Replay
from benchmarks.waits.bench import SEATS, Bench, Timing, Timings

_GAMES = {2: 4, 7: 2}  # For each table size.
_APART = 5  # Choices between two timed positions, so that no search finds much of its work cached.


def _start_worker(bench: Bench) -> "subprocess.Popen[str]":
    command = [sys.executable, "-P", str(Path(__file__).with_name("python_worker.py"))]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    worker = bench.stack.enter_context(subprocess.Popen(command, env=bench.env, **pipes))
    # These load all the compiled code. The game is none of those that are timed.
    record = bench.record(2)
    for name, inputs in (("review", [record]), ("hint", _positions(record, 1)), ("play", [[2, 0]])):
        _ask(worker, name, inputs)
    return worker


def _ask(worker: "subprocess.Popen[str]", name: str, inputs: list[object]) -> list[float]:
    print(json.dumps([name, inputs]), file=worker.stdin, flush=True)
    return json.loads(worker.stdout.readline())


def _positions(record: dict, apart: int = _APART) -> list[str]:
    return [game.view(game.to_move).position() for game, _ in list(Replay(record).choices())[::apart]]


def _each_game(bench: Bench, wait: str, name: str, inputs_of=lambda record: [record]) -> Timings:
    """One timing for each game, so that two checkouts take turns often."""
    for seats in SEATS:
        for _ in range(_GAMES[seats]):
            inputs = inputs_of(bench.record(seats))
            yield Timing(wait, f"{seats} seats", *_ask(bench.once(_start_worker), name, inputs))


def game(bench: Bench) -> Timings:
    def games(record: dict) -> list[object]:
        return [[len(record["wonders"]), bench.dice.getrandbits(32)] for _ in range(50)]

    yield from _each_game(bench, "A whole game of `Game.play`", "play", games)
    yield from _each_game(bench, "`Game.from_record`", "from_record")
    yield from _each_game(bench, "`View.to_dict`", "to_dict", _positions)


def coach(bench: Bench) -> Timings:
    yield from _each_game(bench, "`expert`'s move", "choose", _positions)
    yield from _each_game(bench, "`evaluate`", "evaluate", _positions)
    yield from _each_game(bench, "A hint", "hint", _positions)
    yield from _each_game(bench, "A review", "review")
    yield from _each_game(bench, "A review on one core", "review_on_one_core")


STORIES = [game, coach]
