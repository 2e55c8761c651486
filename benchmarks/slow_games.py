"""What waiting slow games cost an idle server: python -m benchmarks.slow_games [--games 1000,10000]

A real server is started on each database, and all are watched over the same seconds.
"""

import argparse
import asyncio
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path

import psutil

from architects.app.features import Features
from architects.server.context import Context
from architects.server.database.database import Database
from architects.server.limits import Limits
from architects.tables.model.commands import MOST_DAYS, NewSeat, NewSettings, NewTable, SitDown
from tests.support.server import Server

OPENED_AT_ONCE = 100
SETTLING_SECONDS = 10
TARGET_RATIO = 2


async def fill(path: Path, count: int) -> None:
    """Each game has three people on devices of their own, and waits for the first."""
    with closing(Database(str(path))) as database:
        features = Features(Context(database, Limits(tables_in_memory=count)))

        async def begin(number: int) -> None:
            settings = NewSettings(days=1 + number % MOST_DAYS, start_with=3)
            opened = await features.tables.open(NewTable(seats=[NewSeat(name="Mei")], settings=settings))
            for name in ("Bo", "Al"):
                await features.tables.sit(opened.table, None, SitDown(name=name))
            assert (await features.tables.room(opened.table)).table.deadline

        async with features.tables:
            for start in range(0, count, OPENED_AT_ONCE):
                await asyncio.gather(*map(begin, range(start, min(count, start + OPENED_AT_ONCE))))


def watch(servers: dict[int, Server], seconds: int) -> bool:
    """Returns whether the targets are met."""
    processes = {count: psutil.Process(server.process.pid) for count, server in servers.items()}
    time.sleep(SETTLING_SECONDS)
    before = {count: sum(process.cpu_times()[:2]) for count, process in processes.items()}
    time.sleep(seconds)
    used = {count: sum(process.cpu_times()[:2]) - before[count] for count, process in processes.items()}
    rooms = {count: server.metric("architects_tables_in_memory") for count, server in servers.items()}
    print("| Waiting games | Rooms in memory | Processor, ms a minute | MB |\n|---|---|---|---|")
    for count, process in processes.items():
        megabytes = process.memory_info().rss / 1e6
        print(f"| {count:,} | {rooms[count]:.0f} | {used[count] * 60_000 / seconds:.0f} | {megabytes:.0f} |")
    ratio = used[max(used)] / used[min(used)]
    print(f"Ratio of processor time: {ratio:.2f}, where the target is at most {TARGET_RATIO}")
    return ratio <= TARGET_RATIO and not any(rooms.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", default="1000,10000")
    parser.add_argument("--seconds", type=int, default=180)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, ExitStack() as running:
        paths = {int(count): Path(folder, f"{count}.db") for count in options.games.split(",")}
        for count, path in paths.items():
            asyncio.run(fill(path, count))
        servers = {count: running.enter_context(Server(db=path)) for count, path in paths.items()}
        raise SystemExit(not watch(servers, options.seconds))


if __name__ == "__main__":
    main()
