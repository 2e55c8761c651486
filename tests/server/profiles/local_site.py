"""Every route on `LocalTables`, so that each call returns once the bots have moved."""

from functools import partial

from architects.app.application import create_app
from architects.server.clock import ClockReading
from architects.server.limits import DAY
from tests.server.local_tables import LocalTables
from tests.server.players.home_server import PHONE, Browser


class LocalSite(LocalTables):
    """The coach studies nothing in the background, which takes seconds, until `start_studying`."""

    def __init__(self, path):
        super().__init__(path, requests_per_minute=10**6)
        self.app, self.runner = create_app(self.features), self
        self.features.background_study.catch_up = lambda player: None

    def start_studying(self):
        del self.features.background_study.catch_up

    def browser(self, token=None):
        return Browser(self, PHONE, token)

    def player(self, name=None):
        return self.browser().admitted("/players", {"name": name})

    def write(self, work, *arguments):
        return self.run(self.database.run(partial(work, *arguments)))

    def sweep(self):
        """As it would be in 40 days, when uploads have expired."""
        context, later = self.features.context, ClockReading(self.clock.now() + 40 * DAY, DAY)
        for sweep in context.sweeps:
            self.run(self.database.run_in_steps(partial(sweep, later, context.limits)))


def open_table(player, *seats, start=True):
    """A seat is a person's name or a dict. Returns the table's path."""
    seats = [{"name": seat} if isinstance(seat, str) else seat for seat in seats]
    body = {"seats": seats, "settings": {"pace": "instant"}, "start": start}
    return f"/tables/{player.call('/tables', body)['table']}"


def play_out(table, *players):
    """Each makes their first legal move. Returns the game as the first of them last saw it."""
    while not (last := players[0].call(table)["game"])["view"]["is_over"]:
        for player in players:
            game = last if player is players[0] else player.call(table)["game"]
            if moves := game["view"]["moves"]:
                move = {"type": "move", "game": game["id"], "step": game["step"], "move": moves[0]}
                player.call(f"{table}/commands", move)
                break
    players[0].server.wait(1)  # So that the next game is a later one.
    return last


def play_a_bot(player):
    return play_out(open_table(player, {}, {"bot": "easy"}), player)


def listed(player, *fields):
    return [tuple(game[field] for field in fields) for game in player.call("/me")["games"]]
