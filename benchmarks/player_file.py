"""Exports and imports a player's file while somebody else plays: python -m benchmarks.player_file"""

import argparse
import asyncio
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from typing import TypeVar

import psutil

from benchmarks.profile import fill, play
from tests.support.client import call, open_table
from tests.support.server import Server

T = TypeVar("T")
_PLENTY = {"requests_per_minute": 10**9, "new_tables_per_minute": 10**9}


def beside_a_game(server: Server, work: Callable[[], T]) -> tuple[T, str]:
    """Runs the work while two people play. Returns its result, and a row of figures."""
    process, slowest = psutil.Process(server.process.pid), 0.0
    table = open_table(server, "Al", "Bo", start=True)
    before = peak = process.memory_info().rss

    def timed() -> tuple[T, float]:
        start = time.perf_counter()
        return work(), time.perf_counter() - start

    with ThreadPoolExecutor(1) as pool:
        working = pool.submit(timed)
        while not working.done():
            if not (game := table.look()["game"])["view"]["moves"]:
                table = open_table(server, "Al", "Bo", start=True)
                continue
            start = time.perf_counter()
            table.post("move", game=game["id"], step=game["step"], move=game["view"]["moves"][0])
            slowest, peak = max(slowest, time.perf_counter() - start), max(peak, process.memory_info().rss)
            time.sleep(0.02)
    result, seconds = working.result()
    return result, f"{seconds:9.2f}{1000 * slowest:19.0f}{(peak - before) / 1e6:18.0f}"


def measure(database: Path, token: str, count: int) -> None:
    def send(server: Server, file: bytes | None, token: str, status: int = 200) -> bytes:
        method, route = ("GET", "export") if file is None else ("POST", "import")
        headers = {"Authorization": f"Bearer {token}"}
        answer = server.http.request(
            method, f"/api/v1/me/{route}", content=file, headers=headers, timeout=600
        )
        assert answer.status_code == status, answer.text[:200]
        return answer.content

    with Server(db=database, **_PLENTY) as server:
        file, figures = beside_a_game(server, lambda: send(server, None, token))
    size = f"{count:5,} games, {len(file) / 1e6:4.1f} MB"
    print(f"{size}  {'export':14}{figures}")
    with Server(**_PLENTY) as server:
        token = call(server, "/players", {})["token"]
        print(
            f"{size}  {'cut off':14}{beside_a_game(server, lambda: send(server, file[:-9], token, 400))[1]}"
        )
        for name in ("import", "import again"):
            print(f"{size}  {name:14}{beside_a_game(server, lambda: send(server, file, token))[1]}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, nargs="+", default=[50, 500, 5000])
    parser.add_argument("--different", type=int, default=20, help="how many games are played and reviewed")
    options = parser.parse_args()
    played = play(options.different, Random(1))
    print(f"{'':37}{'Seconds':>8}{'Slowest move (ms)':>19}{'More memory (MB)':>18}")
    with tempfile.TemporaryDirectory() as folder:
        for count in options.games:
            database = Path(folder) / f"{count}.db"
            measure(database, asyncio.run(fill(database, count, played))["token"], count)


if __name__ == "__main__":
    main()
