"""The whole application in the test's own process, with a clock that the test moves, and its players."""

import json

from architects.app.application import create_app
from tests.server.local_tables import LocalTables
from tests.support.asgi import AsgiClient
from tests.support.client import Refused

MONDAY_NOON = 1_799_064_000  # 2027-01-04 12:00 UTC.


class LocalSite(LocalTables):
    def __init__(self, path, start=MONDAY_NOON):
        super().__init__(path, start, requests_per_minute=10**6, new_tables_per_minute=10**6)
        self.client = AsgiClient(create_app(self.features))
        self.answers = []  # Everything that any browser was sent.

    def call(self, path, body=None, token=None):
        status, answer = self.run(self.client.request(path, body, token))
        self.answers.append(answer.decode())
        if status >= 300:
            raise Refused(json.loads(answer)["error"], status)
        return json.loads(answer.splitlines()[-1] if path.endswith("/review") else answer)

    def player(self, name=None):
        made = self.call("/players", {"name": name})
        return LocalPlayer(self, made["player"], made["token"])

    def skip_days(self, days):
        self.clock.offset += days * 86_400


class LocalPlayer:
    def __init__(self, site, player, token):
        self.site, self.player, self.token = site, player, token

    def on(self, site):
        return LocalPlayer(site, self.player, self.token)

    def call(self, path, body=None):
        return self.site.call(path, body, self.token)

    def begin(self, path="/deal/tries", **body):
        self.site.clock.offset += 1  # So that tries have an order.
        return self.call(path, {"pace": "instant", **body})["table"]

    def command(self, table, kind, **fields):
        return self.call(f"/tables/{table}/commands", {"type": kind, **fields})

    def play(self, table, moves=1000, pick=0):
        """Makes so many moves, each the legal one at index `pick`, or else these moves. Returns the game."""
        for move in range(moves) if isinstance(moves, int) else moves:
            game = self.call(f"/tables/{table}")["game"]
            if not (legal := game["view"]["moves"]):
                return game
            move = move if isinstance(move, str) else legal[pick]
            self.command(table, "move", game=game["id"], step=game["step"], move=move)
        return self.call(f"/tables/{table}")["game"]

    def play_deal(self, pick=0):
        return self.play(self.begin(), pick=pick)

    def take_in(self, other):
        self.call("/me/merge", {"token": other.token})

    @property
    def deal(self):
        return self.call("/deal")
