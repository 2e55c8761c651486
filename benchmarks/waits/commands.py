"""The commands, each from its start to its end, and a server's starts."""

import json
import tempfile
from functools import partial

from architects.game.replay import Replay
from benchmarks.startup import start_and_play
from benchmarks.waits.bench import SEATS, Bench, Timing, Timings, timed


def _command(bench: Bench, size: str, name: str, *arguments: object, typed: bytes = b"") -> Timing:
    run = partial(bench.python, "-m", "architects", name, *arguments, typed=typed)
    return timed(f"`architects {name}`", size, run)


def _compile(bench: Bench) -> None:
    """Fills the compile cache, so that only `first_start` times compiling."""
    bench.python(
        "-c", "import architects, json; architects.review(json.load(open(0)))", typed=_file(bench, 2)
    )


def _file(bench: Bench, seats: int) -> bytes:
    return json.dumps(bench.record(seats)).encode()


def first_start(bench: Bench) -> Timings:
    with tempfile.TemporaryDirectory() as cache:
        for wait in ("A first start", "A later start"):
            figures = start_and_play(cache, bench.checkout.env)
            yield Timing(wait, "until a game", figures["A game (s)"])
            yield Timing(wait, "until every bot and the coach", figures["Every bot and the coach (s)"])


def study(bench: Bench) -> Timings:
    bench.once(_compile)
    yield _command(bench, "", "--help")
    first_move = "import architects; architects.Game().play('take left')"
    yield timed("`import architects`, and a first move", "", partial(bench.python, "-c", first_move))
    for seats in SEATS:
        (file := bench.folder / "game.json").write_bytes(_file(bench, seats))
        positions = [game for game, _ in Replay(json.loads(file.read_bytes())).choices()]
        game = bench.dice.choice(positions)
        yield _command(bench, f"{seats} seats", "replay", file)
        yield _command(bench, f"{seats} seats", "evaluate", game.view(game.to_move).position())
        yield _command(bench, f"{seats} seats", "review", file)
        bots = ",".join(["expert"] * (seats - 1))
        yield _command(bench, f"a whole game, {seats} seats", "play", "--bots", bots, typed=b"1\ny\n" * 500)


def _compile_the_lab(bench: Bench) -> None:
    bench.python("-m", "architects", "simulate", "--bots", "hard,normal", "--games", 2)
    bench.python("-m", "architects", "train", "--games", 10, "--out", "compiling.npz")


def lab(bench: Bench) -> Timings:
    """These take as long as they are asked to. The sizes are those of a first try."""
    bench.once(_compile_the_lab)
    seed = ["--seed", bench.dice.getrandbits(32)]
    for size, *arguments in (
        ("10,000 games of `normal`", "simulate", "--bots", "normal,easy", "--games", 10_000),
        (
            "500 of `hard`, reported",
            "simulate",
            "--bots",
            "hard,normal",
            "--games",
            500,
            "--report",
            "r.html",
        ),
        ("3 bots, 500 games a pair", "rank", "--bots", "easy,normal,hard", "--games", 500),
        ("1,000 games", "train", "--games", 1000, "--out", f"{seed[1]}.npz"),
    ):
        yield _command(bench, size, *arguments, *seed)


STORIES = [first_start, study, lab]
