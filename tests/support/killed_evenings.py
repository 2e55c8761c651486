"""Plays club evenings while servers are killed at random moments, and audits what they acknowledged."""

import itertools
import random
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import httpx

from tests.support.client import Refused, call
from tests.support.club import names_at
from tests.support.waiting import wait_until

ROUNDS = 3


class KilledEvenings:
    """A request is sent again until it is answered, to any of the servers, and never after that."""

    def __init__(self, servers, people):
        self.servers, self.names = servers, [f"P{number}" for number in range(people)]
        self._progress = 0.0  # Mostly results, so that the kills fall among them.
        self.told = {}  # By evening, round and table: its names, and each result that was acknowledged.
        self._ending = False
        founded = self._ask("/clubs", {"name": "Club"})
        self._club, self._token = founded["club"], founded["token"]

    def run(self, kills):
        """Returns the faults."""
        with ThreadPoolExecutor(1) as thread:
            playing = thread.submit(self._play)
            try:
                for _ in range(kills):
                    due = self._progress + random.uniform(1, 12)
                    wait_until(
                        lambda due=due: self._progress >= due or playing.done(), "the evening to go on"
                    )
                    time.sleep(random.uniform(0, 0.02))
                    random.choice(self.servers).restart()
            finally:
                self._ending = True
            playing.result()
        return self._audit()

    def _ask(self, path, body=None, token=None):
        def answer():
            try:
                return call(random.choice(self.servers), path, body, token)
            except (httpx.TransportError, Refused) as error:
                if isinstance(error, Refused) and error.status != 503:
                    raise
                return None

        answered = wait_until(answer, f"an answer from {path}", 400)
        self._progress += 1 if body and "scores" in body else 0.05
        return answered

    def _play(self):
        for number in itertools.count():
            options = {
                "rounds": ROUNDS,
                "table_size": 2,
                "boxes": len(self.names) // 2 - 1,
                "key": f"{number:32}",
            }
            evening = (
                "/evenings/" + self._ask(f"/clubs/{self._club}/evenings", options, self._token)["evening"]
            )
            phones = {
                name: self._ask(f"{evening}/checkins", {"name": name, "key": name.ljust(32)})["token"]
                for name in self.names
            }
            for round_ in range(ROUNDS):
                for command in ({"type": "pair", "round": round_}, {"type": "start"}):
                    self._ask(f"{evening}/commands", command, self._token)
                tables = self._ask(evening)["rounds"][round_]["tables"]
                with ThreadPoolExecutor(len(tables)) as threads:
                    list(
                        threads.map(
                            partial(self._play_table, evening, round_, phones), itertools.count(), tables
                        )
                    )
                boxes = {"type": "settings", "settings": {"boxes": len(tables)}}  # Phones are slow to play.
                self._ask(f"{evening}/commands", boxes, self._token)
                if self._ending:
                    return

    def _play_table(self, evening, round_, phones, number, table):
        names, told = names_at(table), []
        self.told[evening, round_, number] = (names, told)
        if table["mode"] == "phone":
            told.append(
                self._play_on_phones([self._ask(f"{evening}/seat", {}, phones[name]) for name in names])
            )
            return
        for kind, token in (("report", phones[names[0]]), ("result", self._token)):
            scores = [random.randint(20, 60), 30 + len(told)]
            command = {"type": kind, "round": round_, "table": number, "scores": scores}
            self._ask(f"{evening}/commands", command, token)
            told.append(scores)

    def _play_on_phones(self, seats):
        table, to_move = f"/tables/{seats[0]['table']}", 0
        while not (game := self._ask(table, token=seats[to_move]["token"])["game"])["view"]["is_over"]:
            if game["view"]["moves"]:
                move = {
                    "type": "move",
                    "game": game["id"],
                    "step": game["step"],
                    "move": game["view"]["moves"][0],
                }
                self._ask(f"{table}/commands", move, seats[to_move]["token"])
            to_move = game["view"]["to_move"]
        return [player["score"]["total"] for player in game["view"]["players"]]

    def _audit(self):
        faults, games = [], Counter()
        for evening in {evening for evening, _, _ in self.told}:
            for round_, paired in enumerate(self._ask(evening)["rounds"]):
                for number, table in enumerate(paired["tables"]):
                    result = table["result"]
                    reports = [*result["earlier"], result, *result["disputes"]] if result else []
                    kept = (names_at(table), [report["scores"] for report in reports])
                    if kept != (told := self.told.get((evening, round_, number))):
                        faults.append(f"{evening}, round {round_}, table {number}: told {told}, kept {kept}")
        for names, _ in self.told.values():
            games.update(names)
        ladder = {row["name"]: row["games"] for row in self._ask(f"/clubs/{self._club}")["ladder"]}
        return faults if ladder == games else [*faults, f"{dict(games)} were played, the ladder has {ladder}"]
