"""Requests to a real server on the same computer, until the whole answer has come."""

import asyncio
import json
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from benchmarks import profile
from benchmarks.club import club_with
from benchmarks.waits.bench import SEATS, Bench, Timing, Timings, timed
from tests.entering import entries_of
from tests.support.client import call, open_table, play_out, review_lines
from tests.support.club import ClubDevice
from tests.support.player_device import PlayerDevice
from tests.support.server import Server


def _get(server: Server, route: str, token: str | None = None, body: bytes | None = None) -> bytes:
    """Unlike `call`, it spends no time on JSON."""
    headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
    method = "GET" if body is None else "POST"
    answer = server.http.request(method, f"/api/v1{route}", content=body, headers=headers, timeout=600)
    return answer.raise_for_status().content


def _asker(server: Server, size: str, token: str | None = None) -> Callable[..., Timing]:
    def ask(wait: str, route: str, body: Any = None) -> Timing:
        sent = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        return timed(wait, size, partial(_get, server, route, token, sent), server)

    return ask


def tables(bench: Bench) -> Timings:
    server = bench.server
    for seats in SEATS:
        size, bots = f"{seats} seats", [{"bot": "expert"}] * (seats - 1)
        yield timed("Opening a table", size, partial(open_table, server, "Mei", *bots), server)
        mei = open_table(server, "Mei", *bots, start=True).connect()
        ask = _asker(server, size, mei.token)
        for _ in range(8):
            mei.wait_for_turn()
            yield ask("A hint", f"/tables/{mei.table}/hint")
            yield timed("A move", size, mei.move, server)
            yield timed("The `expert` bots' answers", size, mei.wait_for_turn, server)
        play_out(mei)
        mei.disconnect()
        yield ask("A slow game's recap", f"/tables/{mei.table}/recap")


def _review(server: Server, game: str) -> None:
    assert "review" in review_lines(server, game)[-1]


def study(bench: Bench) -> Timings:
    server = bench.server
    for seats in SEATS:
        size, record = f"{seats} seats", bench.record(seats)
        ask = _asker(server, size, PlayerDevice.new(server).token)
        yield ask("Uploading a record", "/replays", bench.record(seats))
        game = call(server, "/replays", record)["id"]
        yield ask("A replay", f"/replays/{game}")
        for wait in ("A review", "A stored review"):
            yield timed(wait, size, partial(_review, server, game), server)
        yield ask("Puzzles from a reviewed game", "/me/lessons", {"game": game, "seat": 0})
        stops = call(server, f"/replays/{game}")["positions"][:-1]
        yield ask("Playing on from a choice", f"/games/{game}/practice", {"at": len(stops) - 1})
        for stop in bench.dice.sample(stops, 4):
            at = {"position": stop["position"]}
            yield ask("Analysis: a position", "/analysis/position", at)
            yield ask("Analysis: its chances", "/analysis/evaluation", at)
            yield ask("Analysis: a move", "/analysis/move", at | {"move": stop["move"]})
            yield ask("The editor", "/editor/sketch", at)
        entered = {"wonders": record["wonders"], "rules": {}, "entries": entries_of(record)[:-5]}
        yield ask("Entering a game's last cards", "/entry/question", entered)
        yield ask("The score pad", "/score", {"players": [{}] * seats})


def learning(bench: Bench) -> Timings:
    mei = PlayerDevice.new(bench.server)
    ask = _asker(bench.server, "", mei.token)
    yield ask("The guided game", "/guide")
    yield ask("The list of puzzles", "/puzzles")
    yield ask("A puzzle", f"/puzzles/tokens/{bench.dice.randint(1, 9)}")
    yield ask("A challenge", "/challenges/giza-1", {})
    yield ask("A lesson for a room", "/classrooms", {"key": "t" * 32, "seats": 7})
    mei.at(mei.call("/deal/tries", {})["table"]).post("close")
    yield ask("The ten levels play today's deal", "/deal/levels", {})


def _reviewed_games(bench: Bench) -> list[profile.Played]:
    return profile.play(4, Random(bench.dice.random()))


def history(bench: Bench) -> Timings:
    for count in (50, 5000):
        database = bench.folder / f"{bench.dice.getrandbits(32)}.db"
        made = asyncio.run(profile.fill(database, count, bench.once(_reviewed_games)))
        size = f"{count:,} games"
        with bench.new_server(database) as server:
            ask = _asker(server, size, made["token"])
            for wait, route in (*profile.PAGES.items(), ("A player's file", "/me/export")):
                yield ask(wait, route)
            yield ask("A backup", "/computer/backups", {})
            file, twin = _get(server, "/me/export", made["token"]), PlayerDevice.new(server)
            ask = _asker(server, size, twin.token)
            yield ask("Merging two players", "/me/merge", {"token": made["token"]})
            yield ask("Deleting a player", "/me/delete", {"player": twin.player})
        with bench.new_server() as server:
            yield _asker(server, size, PlayerDevice.new(server).token)(
                "Importing a player's file", "/me/import", file
            )


def clubs(bench: Bench) -> Timings:
    server = bench.server
    for people in (20, 200):
        names = [f"Member {number}" for number in range(people)]
        organiser = ClubDevice.found(server).open_evening(names, rounds=3)
        ask, evening = _asker(server, f"{people} people", organiser.token), f"/evenings/{organiser.evening}"
        listed = "\n".join(f"{number}. {name}" for number, name in enumerate(names, 1))
        yield ask("Reading a sign-up list", f"/clubs/{organiser.club}/lists", {"text": listed})
        for _ in range(2):
            organiser.play_round(lambda _: bench.dice.randint(25, 65))
        yield ask("Pairing a third round", f"{evening}/commands", {"type": "pair"})
        result = {"type": "result", "round": 2, "table": 0, "scores": [30, 40, 50, 60]}
        yield ask("A table's result", f"{evening}/commands", result)
        yield ask("An evening's page", evening)
    for results in (100, 5000):
        club = club_with(results, server)
        ask = _asker(server, f"{results:,} results", club.token)
        yield ask("A club's ladder, first after a start", f"/clubs/{club.club}")
        yield ask("A club's spreadsheet", f"/clubs/{club.club}/results.csv")


STORIES = [tables, study, learning, history, clubs]
