"""The engine's and the server's processor time beside another checkout's: python -m benchmarks.compare PATH

The engines take turns at the same games, from fresh seeds, and the servers run at once.
Each ratio is the median over the rounds.
"""

import argparse
import asyncio
import os
import random
import statistics
import subprocess
import sys
from contextlib import ExitStack

from architects.hosting.web_server import allow_many_sockets
from benchmarks.checkouts import THIS, Checkout, add_other_checkout, median_and_range
from benchmarks.crowd import Cluster, cluster, run
from benchmarks.load import LoadedTable, add_tables, measure

ENGINE = {"Compiled random play, ns a decision": "compiled_play", "A Python loop, ns a decision": "game_loop"}
MOVES_AHEAD = 20

# Runs this checkout's `speed.py` on either engine. It reads a function's name, the players and a seed, and
# writes how many decisions were made and the processor time for each.
_TIMER = f"""
import sys, time
sys.path.append({str(THIS.root / "benchmarks")!r})
import speed
for name, players, seed in map(str.split, sys.stdin):
    started = time.process_time()
    decisions = getattr(speed, name)(int(players), int(seed))
    print(decisions, 1e9 * (time.process_time() - started) / decisions, flush=True)
"""

Environment = dict[str, str]


def print_row(name: str, rounds: list[list[float]]) -> None:
    """Each round has this checkout's figure, and then the other's."""
    ours, theirs = map(statistics.median, zip(*rounds, strict=True))
    ratio = median_and_range([own / other for own, other in rounds])
    print(f"| {name} | {ours:.2f} | {theirs:.2f} | {ratio} |", flush=True)


def compare_engines(environments: list[Environment], rounds: int, players: int) -> None:
    def time_in(timer: "subprocess.Popen[str]", function: str, seed: int) -> list[str]:
        print(function, players, seed, file=timer.stdin, flush=True)
        return timer.stdout.readline().split()

    def time_both(function: str) -> list[float]:
        seed = random.getrandbits(62)
        decisions, times = zip(*(time_in(timer, function, seed) for timer in timers), strict=True)
        assert len(set(decisions)) == 1, f"the engines play different games from seed {seed}"
        return [*map(float, times)]

    command = [sys.executable, "-P", "-c", _TIMER]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with ExitStack() as stack:
        timers = [
            stack.enter_context(subprocess.Popen(command, env=os.environ | env, **pipes))
            for env in environments
        ]
        for name, function in ENGINE.items():
            _, *timed = (time_both(function) for _ in range(rounds + 1))
            print_row(name, timed)  # The first round has compiled.


async def compare_servers(clusters: list[Cluster], count: int, rounds: int, seconds: float) -> None:
    crowds: list[tuple[list[LoadedTable], Cluster]] = [([], servers) for servers in clusters]
    for tables, servers in crowds:
        await add_tables(tables, count, servers, MOVES_AHEAD)
    loads = [await asyncio.gather(*(measure(*crowd, seconds) for crowd in crowds)) for _ in range(rounds)]
    for table in (table for tables, _ in crowds for table in tables):
        assert not table.failures, "a move was not answered"
        table.hang_up()
    print_row(f"{clusters[0]}, ms a move", [[1000 * load.cpu_a_move for load in pair] for pair in loads])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    add_other_checkout(parser)
    parser.add_argument("--only", choices=["engine", "sqlite", "postgresql"])
    parser.add_argument("--players", type=int, default=2, help="in the engine's games")
    parser.add_argument("--tables", type=int, default=60)
    parser.add_argument("--rounds", type=int, default=3, help="for a server; the engine has twice as many")
    parser.add_argument("--seconds", type=float, default=4, help="of a server's round")
    options = parser.parse_args()
    environments = [THIS.env, Checkout(options.other, options.cache).env]
    allow_many_sockets()
    print("| Processor time | This checkout | The other | Ratio (least to most) |\n|---|---|---|---|")
    for part in [options.only] if options.only else ["engine", "sqlite", "postgresql"]:
        if part == "engine":
            compare_engines(environments, 2 * options.rounds, options.players)
            continue
        with ExitStack() as stack:
            clusters = [stack.enter_context(cluster(part, env=env)) for env in environments]
            run(compare_servers(clusters, options.tables, options.rounds, options.seconds))


if __name__ == "__main__":
    main()
