"""The application in the test's own process, where days can pass and the server can be restarted."""

from sqlalchemy import text

from architects.app.application import create_app
from architects.server.limits import DAY, HOUR
from architects.tables.metrics import TABLES
from architects.tables.model.draft import Invited, RematchOffered, Reminded
from architects.tables.sql.saving import Saver
from tests.server.local_tables import LocalDevice, LocalTables
from tests.server.players.home_server import PHONE, Browser


class SlowSite:
    """It outlasts the processes that it starts. `news` has the facts that people would be told of."""

    def __init__(self, target, monkeypatch):
        self.target, self.news = target, []
        self._start(1_800_000_000)
        save = Saver.save

        async def noting_news(saver, draft):
            document = await save(saver, draft)
            self.news += [
                fact for fact in draft.facts if isinstance(fact, Reminded | Invited | RematchOffered)
            ]
            return document

        monkeypatch.setattr(Saver, "save", noting_news)

    def _start(self, now):
        # The runner looks only when the test says so.
        self.runner = LocalTables(self.target, now, requests_per_minute=10**6, slow_check_seconds=10**4)
        self.runner.features.background_study.catch_up = lambda player: None
        self.app, self.clock = create_app(self.runner.features), self.runner.clock

    def close(self):
        self.runner.__exit__()

    def restart(self, hours_down=0):
        now = self.clock.now() + hours_down * HOUR
        self.close()
        self._start(now)
        self.run_due()

    def run_due(self):
        self.runner.run(self.runner.service.slow_runner.run_due())

    def let_pass(self, days=0, hours=0):
        """The server runs all the while."""
        end = self.clock.now() + days * DAY + hours * HOUR
        while (left := end - self.clock.now()) > 0:
            soonest = self.sql("SELECT MIN(wake_at) FROM tables")[0][0] or end
            self.clock.skip(min(left, max(1, soonest - self.clock.now())))
            self.run_due()

    def sql(self, statement, **values):
        def execute(connection):
            result = connection.execute(text(statement), values)
            return result.all() if result.returns_rows else None

        return self.runner.run(self.runner.database.run(execute))

    def sweep(self):
        context = self.runner.features.context
        for sweep in context.sweeps:
            self.runner.run(
                context.database.run(lambda it, sweep=sweep: sweep(self.clock.reading(), context.limits, it))
            )

    @property
    def rooms(self):
        """How many are in memory. Right only once this process has loaded one."""
        return TABLES.collect()[0].samples[0].value

    @property
    def reminders(self):
        return self.news.count(Reminded())

    def player(self, name):
        return Friend(self, name, **Browser(self, PHONE, None).call("/players", {"name": name}))

    def game(self, *names, **settings):
        """A friend for each name, at a game that has begun. The first is its host, and is to move."""
        host, *others = map(self.player, names)
        host.open(start_with=len(names), **settings)
        for friend in others:
            friend.sit(host.table)
        return host, *others


class Friend:
    """A player's phone. `table` is the one that they last opened or joined."""

    def __init__(self, site, name, player, token, key, table=None):
        self.site, self.name, self.player, self.token, self.key = site, name, player, token, key
        self.table = table

    def call(self, path, body=None):
        return Browser(self.site, PHONE, self.token).call(path, body)

    def open(self, *bots, **settings):
        seats = [{"name": self.name}, *({"bot": bot} for bot in bots)]
        wanted = {"seats": seats, "settings": {"days": 2, "pace": "instant", **settings}}
        self.table = self.call("/tables", wanted)["table"]
        return self.table

    def sit(self, table, **fields):
        self.table = table
        self.call(f"/tables/{table}/seats", {"name": self.name, **fields})

    def on_a_new_phone(self):
        signed = self.call("/players/sign-in", {"name": self.name, "key": self.key})
        return Friend(self.site, self.name, self.player, signed["token"], self.key, self.table)

    def connect(self):
        device = LocalDevice(self.site.runner, self.table)
        device.holder = self.player
        return device.connect()

    def command(self, kind, **fields):
        self.call(f"/tables/{self.table}/commands", {"type": kind, **fields})

    @property
    def state(self):
        return self.call(f"/tables/{self.table}")

    @property
    def home(self):
        return self.call("/me/tables")

    @property
    def listed(self):
        """This table on the home page. Unlike `state`, it loads no room."""
        return next((each for each in self.home["tables"] if each["id"] == self.table), None)

    @property
    def hours_left(self):
        return round((self.listed["deadline"] - self.home["now"]) / HOUR, 1)

    @property
    def seat(self):
        state = self.state
        return state["table"]["seats"][state["you"]["seats"][0]]

    def move(self):
        """Returns False if there is no move to make."""
        game = self.state["game"]
        if moves := game["view"]["moves"]:
            self.command("move", game=game["id"], step=game["step"], move=moves[0])
        return bool(moves)

    def play_turn(self):
        assert self.move()
        while self.move():
            pass

    def vote(self, rematch):
        self.command("vote", game=self.state["table"]["games"][-1], rematch=rematch)


def finish(*friends):
    """Each has a bot play for them."""
    for friend in friends:
        friend.command("cover", seat_id=friend.seat["id"], on=True)
    assert friends[0].listed["status"] == "finished"
    friends[0].site.clock.skip(1)
    return friends
