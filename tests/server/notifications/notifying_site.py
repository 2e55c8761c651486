"""The application and its real senders in the test's own process, with a clock that is moved by hand."""

from architects.app.application import create_app
from architects.hosting.notifications.sending import Destinations, sending
from architects.notifications.sql.schema import outbox
from tests.server.local_tables import LocalDevice, LocalTables
from tests.server.profiles.local_site import LocalSite


class NotifyingSite(LocalSite):
    def __init__(self, path, *push_services, chat=None, **limits):
        LocalTables.__init__(self, path, requests_per_minute=10**6, **limits)
        self.app, self.runner = create_app(self.features), self
        self.features.background_study.catch_up = lambda player: None
        destinations = Destinations([service.url for service in push_services], chat)
        self._sending = sending(self.features.notifications, destinations)
        self.run(self._sending.__aenter__())

    def __exit__(self, *_):
        self._runner.run(self._sending.__aexit__(None, None, None))
        super().__exit__()

    def rows(self, table=outbox):
        return self.run(self.database.read(lambda connection: connection.execute(table.select()).all()))

    def skip(self, seconds):
        """Like `wait`, without a timer for each second on the way."""
        self.clock.offset += seconds
        self.wait(self.features.context.limits.outbox_seconds + 1)

    def table_of(self, *players, start=True, bots=(), **settings):
        """The first player's turn comes first. Returns the table's id."""
        seats = [{"name": players[0].name}, *({"bot": bot} for bot in bots)]
        table = players[0].call("/tables", {"seats": seats, "settings": {"pace": "instant", **settings}})[
            "table"
        ]
        for player in players[1:]:
            player.call(f"/tables/{table}/seats", {"name": player.name})
        if start:
            command(players[0], table, "start")
        return table

    def player(self, name=None):
        player = super().player(name)
        player.name = name
        return player

    def page(self, player, table, is_hidden=False):
        """An open page of the player's, at the table."""
        page = LocalDevice(self, table, player.token)
        page.holder, page.is_hidden = player.player, is_hidden
        return page.connect()

    def set_hidden(self, page, is_hidden):
        async def tell():
            (await self.service.room(page.table)).set_hidden(page, is_hidden)

        self.run(tell())


def command(player, table, kind, **fields):
    player.call(f"/tables/{table}/commands", {"type": kind, **fields})


def take_turn(player, table):
    """Makes the first legal move until it is somebody else's turn, and lets no time pass."""
    while moves := (game := player.call(f"/tables/{table}")["game"])["view"]["moves"]:
        command(player, table, "move", game=game["id"], step=game["step"], move=moves[0])


def finish(table, *players):
    """Has bots play for the players, who are given in seat order. Returns the finished game."""
    for seat, player in zip(players[0].call(f"/tables/{table}")["table"]["seats"], players, strict=False):
        command(player, table, "cover", seat_id=seat["id"], on=True)
    game = players[0].call(f"/tables/{table}")["game"]
    assert game["view"]["is_over"]
    return game
