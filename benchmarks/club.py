"""A club on a real server: python -m benchmarks.club ladder|pairing|phones|kills [--db postgresql]

`ladder` reads clubs of 600, 2,000 and 20,000 results. `pairing` times a table's moves while 200 people
are paired. `phones` measures what 200 phones are sent during an evening, and how soon a home page hears of
its turn. `kills` audits evenings during which servers are killed, and exits with status 1 on a fault.
"""

import argparse
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random
from statistics import median, quantiles

import psutil

from architects.clubs.model import evening_commands, rounds
from architects.clubs.model.apply import open_evening
from architects.clubs.model.club import Club
from architects.clubs.model.evening import Evening, EveningTable, Report, Result
from architects.clubs.pairing.advantage import WONDERS
from architects.clubs.sql import saving
from architects.hosting.database.server_database import ServerDatabase
from architects.server import keys
from benchmarks.crowd import Cluster, cluster
from tests.support.client import Device, open_table
from tests.support.club import ClubDevice
from tests.support.crowded_evening import CrowdedEvening
from tests.support.follower import Follower
from tests.support.killed_evenings import KilledEvenings
from tests.support.player_device import PlayerDevice
from tests.support.server import Server

MEMBERS, TABLES, ROUNDS = 60, 5, 4
READINGS = 40


def _seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def _played_evening(evening_id: str, dice: Random, club: Club, _: Evening | None) -> Evening:
    names = [f"Member {number}" for number in dice.sample(range(MEMBERS), 4 * TABLES)]
    evening = open_evening(
        club, evening_id, evening_commands.NewEvening(people=names, rounds=ROUNDS), time.time()
    )
    for _round in range(ROUNDS):
        people = dice.sample(list(evening.people), len(names))
        tables = [
            EveningTable(people=people[n::TABLES], wonders=dice.sample(WONDERS, 4)) for n in range(TABLES)
        ]
        for table in tables:
            table.result = Result(
                report=Report(scores=dice.choices(range(25, 65), k=4), source="member", at=0)
            )
        rounds.add_round(evening, tables)
    return evening


def club_with(results: int, server: Server) -> ClubDevice:
    """All in one season, written straight to the database."""
    organiser, dice = ClubDevice.found(server), Random(results)
    database = ServerDatabase(server.db)
    with database.engine.begin() as connection:
        for _ in range(results // (TABLES * ROUNDS)):
            organiser.evening = keys.new_id()
            make = partial(_played_evening, organiser.evening, dice)
            saving.add_evening(organiser.club, organiser.evening, time.time(), 0, make, connection)
    database.close()
    return organiser


def _moves_during(work: Callable[[], object], table: Device) -> tuple[float, list[float]]:
    """The seconds that `work` takes, and those of each move that is made meanwhile."""
    moves = []
    with ThreadPoolExecutor(1) as thread:
        working = thread.submit(_seconds, work)
        while not working.done():
            moves.append(_move(table))
    return working.result(), moves


def _move(table: Device) -> float:
    if not table.moves:
        table.command("rematch")
    time.sleep(0.005)
    return _seconds(table.move)


def ladder(servers: Cluster) -> None:
    table = open_table(servers.servers[0], "A", "B", start=True).connect()
    at_rest = [_move(table) for _ in range(100)]
    usual, slowest = 1000 * median(at_rest), 1000 * max(at_rest)
    print(f"{servers}. At rest a move takes {usual:.0f} ms, and at worst {slowest:.0f}.")
    print(f"Each later reading follows a correction to the newest evening; medians of {READINGS}.\n")
    print(
        "| Results | First reading | A move meanwhile | The slowest | Later: the ladder | A person's page |"
    )
    print("|---|---|---|---|---|---|")
    for results in (600, 2000, 20_000):
        club = club_with(results, servers.servers[0])
        first, moves = _moves_during(club.at_club, table)
        later: dict[str, list[float]] = {"": [], "/people/p1": []}
        for reading in range(READINGS):
            for number, (path, times) in enumerate(later.items()):
                club.command("result", round=0, table=0, scores=[reading, number, 30, 40])
                times.append(_seconds(partial(club.at_club, path)))
        figures = (first, median(moves), max(moves), *map(median, later.values()))
        print(f"| {results:,} | {' | '.join(f'{1000 * each:,.0f} ms' for each in figures)} |")


def pairing(servers: Cluster) -> None:
    server, dice = servers.servers[0], Random(1)
    organiser = ClubDevice.found(server).open_evening(map(str, range(200)), rounds=12)
    table = open_table(server, "A", "B", start=True).connect()
    during, idle, pairings = [], [], []
    for round_ in range(12):
        idle += [_move(table) for _ in range(30)]
        seconds, moves = _moves_during(partial(organiser.command, "pair"), table)
        pairings.append(seconds)
        during += moves
        for number in range(50):
            organiser.command("result", round=round_, table=number, scores=dice.choices(range(25, 65), k=4))
    print(
        f"{servers}. Pairing 200 took {median(pairings):.2f} s a round, and at worst {max(pairings):.2f} s.\n"
    )
    print("| A move's answer | Moves | Median | 99th percentile | Slowest |\n|---|---|---|---|---|")
    for name, times in (("At rest", idle), ("During a pairing", during)):
        figures = (median(times), quantiles(times, n=100, method="inclusive")[98], max(times))
        print(f"| {name} | {len(times)} | {' | '.join(f'{1000 * each:.0f} ms' for each in figures)} |")


def phones(servers: Cluster) -> None:
    server = servers.servers[0]
    process, evening = psutil.Process(server.process.pid), CrowdedEvening(server, 200, rounds=3)
    evening.check_everybody_in()
    print(f"{servers}. 200 phones and an organiser. Each result is sent to all before the next comes.")
    print("Sizes are before compression.\n")
    print("| Round | A result: mean bytes a phone | Most | Server's CPU a result | The whole page |")
    print("|---|---|---|---|---|")
    for number in range(1, 4):
        tables, sizes = evening.pair(), []
        before = sum(process.cpu_times()[:2])
        for at in tables:
            for follower in evening.followers.values():
                follower.heard.clear()
            evening.catch_up(evening.report(at))
            sizes += [len("".join(follower.heard).encode()) for follower in evening.followers.values()]
        cpu = (sum(process.cpu_times()[:2]) - before) / len(tables)
        with evening.phones[0].follow() as newcomer:
            whole = len(newcomer.heard[0].encode())
        print(f"| {number} | {sum(sizes) // len(sizes)} | {max(sizes)} | {1000 * cpu:.0f} ms | {whole} |")
    delays = [1000 * delay for delay in _turn_delays(servers)]
    print(f"\nFrom a move to a home page: median {median(delays):.0f} ms, most {max(delays):.0f} ms.")


def _turn_delays(servers: Cluster) -> Iterator[float]:
    """With several processes, the home page is on another than the move."""
    for _ in range(READINGS):
        mover = open_table(servers.servers[0], "Mei")
        waiting = mover.guest("Bo")
        mover.connect().command("start")
        with Follower(servers.servers[-1], "/me/tables", token=PlayerDevice.adopting(waiting).token) as home:
            while mover.moves:
                started = time.perf_counter()
                mover.move()
            home.until(lambda document: document["tables"][0]["your_turn"])
            yield time.perf_counter() - started
        mover.disconnect()


def kills(servers: Cluster, count: int) -> None:
    evenings = KilledEvenings(servers.servers, people=18)
    faults = evenings.run(count)
    results = sum(len(told) for _, told in evenings.told.values())
    print(f"{servers}: {count} kills; {len(evenings.told)} tables, {results} results acknowledged")
    print(*faults, f"{len(faults)} faults", sep="\n")
    sys.exit(bool(faults))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["ladder", "pairing", "phones", "kills"])
    parser.add_argument("--db", choices=["sqlite", "postgresql"], default="sqlite")
    parser.add_argument("--kills", type=int, default=30)
    asked = parser.parse_args()
    with cluster(asked.db) as running:
        {"ladder": ladder, "pairing": pairing, "phones": phones, "kills": partial(kills, count=asked.kills)}[
            asked.what
        ](running)
