"""Until a first start has compiled it, a first game runs as plain Python, and must give the same results.

To compare more of the fuzzer's games: python -m tests.jit.test_plain_python 1000
"""

import json
import random
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import numpy as np

from architects import Game, make_bot
from architects.jit.compiling import compiled, inlined
from architects.jit.events import before_compiling_or_loading
from architects.jit.plain_python import instead_of_compiling
from architects.tables.live.first_game import is_quick
from architects.tables.model.snapshot import GameViews
from tests.fuzzing import games


@inlined
def _doubled(number):
    return number + number


@compiled
def _first_doubled(numbers):
    return _doubled(numbers[0]), numbers[1], numbers[0] > 0


@compiled
def _sums(numbers):
    total = 0
    for number in numbers:
        total += number
    return numbers[0] + numbers[1], total


def refuse():
    raise AssertionError("This is not plain Python")


def test_bytes_add_up_as_in_compiled_code_and_results_are_pythons_numbers():
    numbers = np.array([100, 100], np.int8)
    with instead_of_compiling(lambda *_: True), before_compiling_or_loading(refuse):
        assert json.dumps(_first_doubled(numbers)) == "[200, 100, true]"
        assert _sums(numbers) == (200, 200)
    assert _sums(numbers) == (200, 200)


def observe(number):
    """All that a table asks of the engine in one game, as JSON, which refuses NumPy's integers."""
    rng, seen = random.Random(number), []
    game, style = games.new_game(rng), rng.choice(games.STYLES)
    while not game.is_over:
        view = game.view(game.to_move)
        if rng.random() < 0.2:
            views = GameViews(game)
            seen += [views.seen_by(view.seat), views.outlooks[view.seat], view.sample(1).record()]
            seen += [str(make_bot(level, seed=1).choose(view)) for level in ("random", "easy", "normal")]
        game.play(games.pick(style, view, rng))
    return json.dumps([seen, Game.from_record(game.record()).record(), game.scores])


def observe_plain(number):
    with instead_of_compiling(lambda function, _: is_quick(function)), before_compiling_or_loading(refuse):
        return observe(number)


def compare(count):
    with ProcessPoolExecutor(1, get_context("spawn")) as nothing_loaded:
        for number, plain in enumerate(nothing_loaded.map(observe_plain, range(count))):
            assert plain == observe(number), f"Game {number} differs"


def test_a_table_needs_only_the_quick_functions_and_they_agree_with_their_compiled_selves():
    compare(6)


if __name__ == "__main__":
    compare(int(sys.argv[1]))
