"""Start-up and memory: python -m benchmarks.startup

First a start with an empty cache, beside the starts that follow it; `--first-start` stops there. Then starts
with few and with many games stored.
The stored games are copies of one that two bots play first; 100,000 need about 1 GB of scratch disk.
The two databases take turns, so that the ratio between them holds on a busy machine too.
"""

import argparse
import contextlib
import statistics
import subprocess
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable

import httpx
import psutil

from architects.bots import LEVELS
from tests.support.archive import multiply_games
from tests.support.client import call, is_over, open_table
from tests.support.player_device import PlayerDevice
from tests.support.server import COLD_START_SECONDS, COMMAND, Server
from tests.support.waiting import free_port, wait_until

FEW = 10


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def play_against(server: Server, level: str) -> str:
    """A whole game, with a bot covering the person. Returns the token of the person's player."""
    person = open_table(server, "Mei", {"bot": level}, start=True).connect()
    person.command("cover", seat_id="s1", on=True)
    person.until(is_over)
    person.disconnect()
    return str(PlayerDevice.adopting(person).token)


def start_once(server: Server, token: str) -> dict[str, float]:
    def start() -> None:
        server.start().http.get("/healthz").raise_for_status()

    def home_page() -> None:
        server.http.get("/").raise_for_status()
        assert call(server, "/me/home", token=token)["games"]

    figures = {"Ready (s)": seconds(start)}
    process = psutil.Process(server.process.pid)
    figures["Memory when ready (MB)"] = process.memory_info().rss / 1e6
    play_against(server, LEVELS[-1])
    figures["Memory after a game against the best bot (MB)"] = process.memory_info().rss / 1e6
    figures["Home page and its lists (ms)"] = 1000 * statistics.median(seconds(home_page) for _ in range(50))
    server.stop()
    return figures


def answers(server: Server, path: str) -> bool:
    with contextlib.suppress(httpx.TransportError):
        return server.http.get(path).is_success
    return False


def start_and_play(cache: str, env: dict[str, str] | None = None) -> dict[str, float]:
    """The game is the Play button's, and counts once both bots have answered the first move."""
    figures = {}
    env = (env or {}) | {"ARCHITECTS_CACHE": cache}
    with contextlib.closing(Server(port=free_port(), env=env)) as server:
        server.http.base_url = server.url
        started = time.perf_counter()
        server.launch()
        wait_until(lambda: answers(server, "/"), seconds=COLD_START_SECONDS)
        figures["The page (s)"] = time.perf_counter() - started

        seats = ("Mei", {"bot": "easy"}, {"bot": "normal"})
        person = open_table(server, *seats, start=True, pace="instant").connect()
        person.move()
        person.wait_for_turn()
        figures["A game (s)"] = time.perf_counter() - started
        person.disconnect()

        wait_until(server.is_ready, seconds=COLD_START_SECONDS)
        figures["Every bot and the coach (s)"] = time.perf_counter() - started
        play_against(server, LEVELS[-1])
        process = psutil.Process(server.process.pid)
        held = sum(each.memory_info().rss for each in (process, *process.children(recursive=True)))
        figures["Memory after a game against the best bot (MB)"] = held / 1e6
    return figures


def compare_first_start(rounds: int) -> None:
    with tempfile.TemporaryDirectory() as cache:
        first, *later = (start_and_play(cache) for _ in range(1 + rounds))
    print(f"| | First start | Later, median of {rounds} | Ratio |\n|---|---|---|---|")
    for name, value in first.items():
        usual = statistics.median(figures[name] for figures in later)
        print(f"| {name} | {value:.3g} | {usual:.3g} | {value / usual:.2f} |")
    print(flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--first-start", action="store_true")
    options = parser.parse_args()

    compare_first_start(options.rounds)
    if options.first_start:
        return

    measured: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    with contextlib.ExitStack() as stack:
        prepared = {}
        for count in (FEW, options.games):
            server = stack.enter_context(Server())
            prepared[count] = server, play_against(server, LEVELS[-1])
            server.stop()
            multiply_games(server.db, count)
        for _ in range(options.rounds):
            for count, (server, token) in prepared.items():
                for name, value in start_once(server, token).items():
                    measured[name][count].append(value)

    print(
        f"| Median of {options.rounds} | {FEW} games | {options.games:,} games | Ratio |\n|---|---|---|---|"
    )
    for name, values in measured.items():
        few, many = statistics.median(values[FEW]), statistics.median(values[options.games])
        print(f"| {name} | {few:.3g} | {many:.3g} | {many / few:.2f} |")
    helps = [
        seconds(lambda: subprocess.run([*COMMAND, "--help"], check=True, capture_output=True))
        for _ in range(options.rounds)
    ]
    print(f"\n`architects --help`: {statistics.median(helps):.2f} s")


if __name__ == "__main__":
    main()
