"""What notifications cost a move, and how soon they arrive: python -m benchmarks.notifications [--tables 200]

In each slow game, one player takes a turn while the other is away. The push service is on loopback.
"""

import argparse
import statistics
import time

from tests.support.player_device import PlayerDevice
from tests.support.push_service import SILENCE, PushService
from tests.support.server import Server
from tests.support.waiting import wait_until

CASES = ("not subscribed", "the service answers", "the service hangs")


def measure(case: str, tables: int) -> str:
    limits = dict.fromkeys(("requests_per_minute", "new_tables_per_minute", "new_players_per_minute"), 10**6)
    with PushService() as push, Server("--push-service", push.url, **limits) as server:
        games = []
        for _ in range(tables):
            mei, bo = PlayerDevice.new(server, "Mei"), PlayerDevice.new(server, "Bo")
            wanted = {"seats": [{"name": "Mei"}], "settings": {"days": 3, "start_with": 2}}
            games.append((mei, table := f"/tables/{mei.call('/tables', wanted)['table']}"))
            bo.call(f"{table}/seats", {"name": "Bo"})
            if case != "not subscribed":
                push.subscribe(bo)
        if case == "the service hangs":
            push.answers.extend([SILENCE] * 100 * tables)

        seconds = []
        for mei, table in games:
            while moves := (game := mei.call(table)["game"])["view"]["moves"]:
                move = {"type": "move", "game": game["id"], "step": game["step"], "move": moves[0]}
                started = time.perf_counter()
                mei.call(f"{table}/commands", move)
                seconds.append(time.perf_counter() - started)
        ended, arrival = time.perf_counter(), ""
        if case == "the service answers":
            wait_until(lambda: len(push.received) >= tables)
            arrival = f"{(time.perf_counter() - ended) * 1000:.0f}"
    centiles = statistics.quantiles(seconds, n=100)
    return f"| {case} | {centiles[49] * 1000:.1f} | {centiles[94] * 1000:.1f} | {arrival} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=200)
    tables = parser.parse_args().tables
    print("| The other player | A move, median ms | 95th centile | Last move to last arrival, ms |")
    print("|---|---|---|---|")
    for case in CASES:
        print(measure(case, tables), flush=True)


if __name__ == "__main__":
    main()
