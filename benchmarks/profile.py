"""Whether a player's pages slow down as their games grow in number: python -m benchmarks.profile

With `--fill FILE --games N` it only makes a database in which "Mei" has N games, to look at.
"""

import argparse
import asyncio
import tempfile
import time
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from typing import Any, NamedTuple

from sqlalchemy import Connection, insert

from architects import Game, make_bot
from architects.app.application import create_app
from architects.app.features import Features
from architects.coach.review import Review
from architects.coach.review.judging import FinishedGame, judge
from architects.game.replay import Replay
from architects.profiles.model.lesson import Lesson
from architects.profiles.model.result import Kind, Result, finishers_in
from architects.profiles.sql import lessons, results
from architects.server import keys
from architects.server.clock import Clock
from architects.server.context import Context
from architects.server.database.database import Database
from architects.server.json_text import encode
from architects.server.limits import HOUR, Limits
from architects.study.sql.schema import NO_TABLE, games
from tests.support.asgi import AsgiClient

SIZES = (500, 5000)
PAGES = {"The home page": "/me/home", "My page": "/me/page", "The latest games": "/me"}
FRIENDS = [
    "Bo",
    "李奶奶",
    "小明",
    "Alexandra-Konstantina",
    "Dad",
    "王老师",
    *(f"Member {n}" for n in range(40)),
]
KINDS: list[Kind] = ["bots", "bots", "bots", "friends", "club", "box"]
UNLIMITED = Limits(requests_per_minute=10**9, new_tables_per_minute=10**9)


class Played(NamedTuple):
    kind: Kind
    record: dict[str, Any]
    review: dict[str, Any]  # Of seat 0, which is the player's.


def play(count: int, dice: Random) -> list[Played]:
    """Real games and their reviews. The player is a bot that climbs from level 2 to level 9."""
    played = []
    for number in range(count):
        level, kind, size = (
            2 + 8 * number // count,
            dice.choice(KINDS),
            dice.choice([2, 2, 2, 3, 3, 4, 4, 5, 7]),
        )
        levels = [f"level-{each}" for each in (level, *(dice.randint(1, level) for _ in range(size - 1)))]
        bots = [make_bot(name, seed=dice.getrandbits(32)) for name in levels]
        game = Game(size, seed=dice.getrandbits(32))
        while (seat := game.to_move) is not None:
            game.play(bots[seat].choose(game.view(seat)))
        nobody = [None] * (size - 1)
        names = (
            nobody if kind == "bots" else dice.sample(FRIENDS if kind == "club" else FRIENDS[:6], size - 1)
        )
        record = game.record() | {
            "names": ["Mei", *names],
            "bots": [None, *(levels[1:] if kind == "bots" else nobody)],
        }
        finished = FinishedGame(Replay(record))
        played.append(Played(kind, record, Review(finished, judge(finished)).seats[0].to_dict()))
    return played


def store(player: str, count: int, played: list[Played], connection: Connection) -> None:
    """Gives the player `count` reviewed games, nine hours apart. They repeat `played`."""
    rows, gained, studied = [], [], []
    for age in range(count):
        kind, record, review = played[-1 - age % len(played)]
        game, at = keys.new_id(), time.time() - (1 + 9 * age) * HOUR
        rows.append({"id": game, "table_id": NO_TABLE, "finished_at": at, "record": encode(record)})
        gained.append(Result(game=game, finished=at, kind=kind, seats=finishers_in(record), recorded=True))
        studied.append(Lesson(game=game, seat=0, finished=at, **review))
    connection.execute(insert(games), rows)
    results.add(player, gained, connection)
    for start in range(0, count, 500):
        lessons.add(player, studied[start : start + 500], connection)


@asynccontextmanager
async def started(path: Path) -> AsyncIterator[tuple[Any, Database]]:
    with closing(Database(str(path))) as database:
        app = create_app(Features(Context(database, UNLIMITED)))
        async with app.router.lifespan_context(app):
            yield AsgiClient(app), database


async def fill(path: Path, count: int, played: list[Played]) -> dict[str, str]:
    """Returns the new player's id, token and key."""
    async with started(path) as (client, database):
        player: dict[str, str] = await client.call("/players", {"name": "Mei"})
        await database.run(partial(store, player["player"], count, played))
        await database.run_in_steps(partial(results.sweep_totals, Clock().reading(), UNLIMITED))
    return player


async def finish_a_game(client: Any, token: str) -> float:
    """Plays both seats of a game. Returns the seconds that its last move took, which stores the result."""
    opened = await client.call("/tables", {"seats": [{"name": "Mei"}, {"name": "Bo"}], "start": True}, token)
    table, seconds = f"/tables/{opened['table']}", 0.0
    while (game := (await client.call(table, token=token))["game"])["view"]["moves"]:
        move = {"type": "move", "game": game["id"], "step": game["step"], "move": game["view"]["moves"][0]}
        seconds = await timed(client, f"{table}/commands", token, move)
    return seconds


async def timed(client: Any, path: str, token: str, body: object = None) -> float:
    start = time.process_time()
    status, _ = await client.request(path, body, token)
    assert status == 200, path
    return time.process_time() - start


async def compare(folder: Path, played: list[Played], repeats: int) -> None:
    tokens = {size: (await fill(folder / f"{size}.db", size, played))["token"] for size in SIZES}
    times: defaultdict[str, defaultdict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    for _ in range(repeats):
        for name, path in PAGES.items():
            for size, token in tokens.items():  # In turns, so that both sizes meet the same machine.
                async with started(folder / f"{size}.db") as (client, _):
                    times[f"{name}, first after a restart"][size].append(await timed(client, path, token))
                    times[name][size] += [await timed(client, path, token) for _ in range(10)]
                    times["A game's last move"][size].append(await finish_a_game(client, token))
                    times[f"{name}, just after a game"][size].append(await timed(client, path, token))
    for size, token in tokens.items():
        async with started(folder / f"{size}.db") as (client, _):
            for blue in range(repeats):  # A change to an earlier game folds the totals afresh.
                pad = {"players": [{"blue_3": blue % 2}, {}]}
                box = {"game": "0" * 16, "finished": 0, "pad": pad, "seats": [0]}
                times["Correcting an old game"][size].append(await timed(client, "/me/plays", token, box))
    print(f"{'Median ms of processor time':45}{SIZES[0]:>7,}{SIZES[1]:>7,}  Ratio")
    for name, by_size in sorted(times.items()):
        few, many = (1000 * median(by_size[size]) for size in SIZES)
        print(f"{name:45}{few:7.1f}{many:7.1f}{many / few:7.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fill", type=Path, metavar="FILE")
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--different", type=int, default=100, help="how many games are played and reviewed")
    parser.add_argument("--repeats", type=int, default=9)
    options = parser.parse_args()
    played = play(min(options.different, options.games), Random(1))
    if options.fill:
        print(encode(asyncio.run(fill(options.fill, options.games, played))))
        return
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(compare(Path(folder), played, options.repeats))


if __name__ == "__main__":
    main()
