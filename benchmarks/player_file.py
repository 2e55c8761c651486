"""Exports, imports, merges and deletes a player while others play: python -m benchmarks.player_file"""

import argparse
import asyncio
import json
import sqlite3
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from random import Random
from typing import TypeVar

import psutil

from benchmarks.profile import fill, play
from tests.support.client import open_table, play_out
from tests.support.player_device import PlayerDevice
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


def give_each_game_a_table(server: Server, mei: PlayerDevice) -> None:
    """As if each had been played on this server. The tables are copies of one real game's."""
    real = mei.open_table({"name": "Mei"}, {"bot": "easy"}, start=True).connect()
    names = {"table": real.table, "game": play_out(real)["game"]["id"], "player": mei.player}
    real.disconnect()
    statements = [
        """INSERT INTO tables (id, version, document, has_played, updated_at)
           SELECT games.id, 1, replace(replace(document, :table, games.id), :game, games.id), 1, updated_at
           FROM games, tables WHERE games.table_id = '' AND tables.id = :table""",
        "INSERT INTO players_tables SELECT :player, id, 0 FROM games WHERE table_id = ''",
        """UPDATE games SET table_id = id, summary = (SELECT summary FROM games WHERE id = :game)
           WHERE table_id = ''""",
    ]
    with closing(sqlite3.connect(server.db, timeout=30)) as connection, connection:
        for statement in statements:
            connection.execute(statement, names)


def measure(database: Path, made: dict[str, str], count: int) -> None:
    def send(who: PlayerDevice, route: str, body: bytes | None = None, status: int = 200) -> bytes:
        headers = {"Authorization": f"Bearer {who.token}", "Content-Type": "application/json"}
        answer = who.server.http.request(
            "GET" if body is None else "POST",
            f"/api/v1/me/{route}",
            content=body,
            headers=headers,
            timeout=600,
        )
        assert answer.status_code == status, answer.text[:200]
        return answer.content

    def row(name: str, who: PlayerDevice, route: str, body: bytes | None = None, status: int = 200) -> bytes:
        answer, figures = beside_a_game(who.server, lambda: send(who, route, body, status))
        print(f"{count:5,} games  {name:14}{figures}", flush=True)
        return answer

    with Server(db=database, **_PLENTY) as server:
        mei, twin = PlayerDevice(server, made["player"], made["token"]), PlayerDevice.new(server)
        file = row("export", mei, "export")
        print(f"{'':13}({len(file) / 1e6:.1f} MB)")
        give_each_game_a_table(server, mei)
        row("merge", twin, "merge", json.dumps({"token": mei.token}).encode())
        row("delete", twin, "delete", json.dumps({"player": twin.player}).encode())
    with Server(**_PLENTY) as server:
        mei = PlayerDevice.new(server)
        row("cut off", mei, "import", file[:-9], 400)
        for name in ("import", "import again"):
            row(name, mei, "import", file)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, nargs="+", default=[50, 500, 5000])
    parser.add_argument("--different", type=int, default=20, help="how many games are played and reviewed")
    options = parser.parse_args()
    played = play(options.different, Random(1))
    print(f"{'':28}{'Seconds':>8}{'Slowest move (ms)':>19}{'More memory (MB)':>18}")
    with tempfile.TemporaryDirectory() as folder:
        for count in options.games:
            database = Path(folder) / f"{count}.db"
            measure(database, asyncio.run(fill(database, count, played)), count)


if __name__ == "__main__":
    main()
